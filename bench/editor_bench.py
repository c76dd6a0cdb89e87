"""Times the gaps between the editor's frames during edits. bench/editor runs it on a screen."""

import json
import math
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

EFFECT = {
    "format": "mote",
    "version": 2,
    "duration": 3600,
    "module_files": ["lift.glsl"],
    "camera": {"position": [0, 2, 9], "target": [0, 1, 0]},
    "emitters": [{
        "spawn": [{"type": "rate", "rate": 200}],
        "shape": {"type": "mesh_surface"},
        "initial": {"lifetime": 2, "speed": 1, "size": 0.1},
        "modules": [{"type": "lift"}],
        "renderers": [{"type": "billboard", "blend": "alpha"}],
    }],
}


def lift_module(acceleration: str) -> str:
    header = {"id": "lift", "stage": "force", "description": "", "parameters": []}
    return (f"/* {json.dumps(header)} */\n"
            f"Force apply(Parameters self, Particle p) {{ return accelerate({acceleration}); }}\n")


def png_file(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    ramp = bytes(range(256)) * (side // 64 + 1)
    rows = b"".join(b"\0" + ramp[y % 256:][:4 * side] for y in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def hills_file(side: int) -> str:
    lines = [f"v {x / side} {0.1 * math.sin(16 * x / side)} {z / side}"
             for z in range(side + 1) for x in range(side + 1)]
    firsts = (z * (side + 1) + x + 1 for z in range(side) for x in range(side))
    lines += [f"f {first} {first + side + 1} {first + side + 2} {first + 1}" for first in firsts]
    return "\n".join(lines)


class Frame(NamedTuple):
    """The first line of the file that editor/shell/automation.hpp describes, and its time."""
    number: int
    syncs: int
    resting: int
    waited: float
    seconds: float


class Editor:
    def __init__(self, mote: str, folder: Path) -> None:
        self.controls = folder / "controls"
        self.frames: list[Frame] = []
        settings = {"XDG_CONFIG_HOME": folder / "settings", "MOTE_AUTOMATION_FILE": self.controls,
                    "MESA_SHADER_CACHE_DIR": folder / "cache",
                    "__GL_SHADER_DISK_CACHE_PATH": folder / "cache"}
        self.process = subprocess.Popen(
            [mote, "effect.json", "--allow-modules"], cwd=folder,
            env=os.environ | {name: str(path) for name, path in settings.items()})
        threading.Thread(target=self.watch, daemon=True).start()

    def watch(self) -> None:
        while self.process.poll() is None:
            time.sleep(0.004)
            if self.controls.exists():
                with self.controls.open() as file:
                    number, syncs, resting, waited = file.readline().split()
                    frame = Frame(int(number), int(syncs), int(resting), float(waited),
                                  os.fstat(file.fileno()).st_mtime)
                if not self.frames or self.frames[-1].number != frame.number:
                    self.frames.append(frame)

    def wait_until(self, done: Callable[[], object]) -> None:
        deadline = time.time() + 600
        while not done():
            if self.process.poll() is not None or time.time() > deadline:
                sys.exit("The editor has ended, or does not answer.")
            time.sleep(0.01)

    def send(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], check=True)

    def sync(self) -> None:
        """Waits until all input has been handled, and all that it asked for has loaded."""
        syncs = self.frames[-1].syncs
        self.send("key", "Pause")
        self.wait_until(lambda: self.frames[-1].syncs > syncs)

    def box_of(self, control: str) -> list[int]:
        self.sync()
        lines = [line for line in self.controls.read_text().splitlines() if line.endswith(control)]
        return [int(word) for word in lines[-1].split()[:4]] if lines else []

    def point_at(self, control: str) -> None:
        """Scrolls the inspector to the control if necessary."""
        for scrolls in range(20):
            if box := self.box_of(control):
                self.send("mousemove", (box[0] + box[2]) // 2, (box[1] + box[3]) // 2)
                return
            self.send("mousemove", self.box_of("right splitter")[2] + 20, 400, "click",
                      "--delay", 0, "--repeat", *((5, 5) if scrolls else (30, 4)))
        sys.exit(f"The editor shows no {control}.")

    def type_in(self, control: str, text: str) -> None:
        self.point_at(control)
        self.send("click", 1, "key", "ctrl+a", "type", text)

    def search(self, text: str) -> None:
        self.send("key", "ctrl+p", "type", text)

    def gaps(self, start: int) -> list[float]:
        """Returns the times between frames. A window that waits for input is not being held."""
        frames = self.frames[start:]
        return [(later.seconds - earlier.seconds - (later.waited - earlier.waited))
                / (later.number - earlier.number) for earlier, later in zip(frames, frames[1:])]

    def usual_gap(self) -> float:
        start = len(self.frames)
        self.wait_until(lambda: len(self.frames) > start + 15)
        return statistics.median(self.gaps(start))

    def measure(self, name: str, action: Callable[[], object], plays_on: bool = True) -> None:
        self.sync()
        drawing = self.usual_gap()
        start = len(self.frames) - 1
        action()
        self.sync()
        if plays_on:
            # Some programs first run only when a later emitter spawns.
            end = time.time() + 3
            self.wait_until(lambda: self.frames[-1].seconds > end)
            drawing = max(drawing, self.usual_gap())
        else:
            self.wait_until(lambda: self.frames[-1].resting)
        longest = max(self.gaps(start))
        print(f"| {name} | {1000 * longest:.0f} | {1000 * drawing:.0f} "
              f"| {1000 * max(longest - drawing, 0):.0f} |", flush=True)


def studio_actions(editor: Editor) -> None:
    def press(keys: str) -> Callable[[], None]:
        return lambda: editor.send("key", keys)

    editor.measure("open a new tab", press("ctrl+n"))
    editor.measure("show the presets", press("ctrl+shift+n"))
    editor.send("key", "Escape", "ctrl+t")
    editor.point_at("Smoke/tile")
    editor.measure("add a template", lambda: editor.send("click", 1))
    editor.measure("compare with the saved file", press("v"))
    editor.send("key", "v", "ctrl+l")
    editor.sync()
    editor.send("type", "part.json")
    editor.measure("link an effect", press("Return"))
    editor.measure("go to another tab", press("ctrl+Prior"))
    editor.point_at("/Library")
    editor.measure("show a library of 2,000 files", lambda: editor.send("click", 1))
    editor.measure("search it", lambda: editor.type_in("library/search", "art 19"))
    editor.point_at("/Emitters")
    editor.send("click", 1)


def run(editor: Editor, folder: Path) -> None:
    def enter() -> None:
        editor.send("key", "Return")

    def drag() -> None:
        editor.send("mousedown", 1, *["mousemove_relative", 3, 0, "sleep", 0.05] * 20, "mouseup", 1)

    def change_module() -> None:
        (folder / "lift.glsl").write_text(lift_module("UP * sin(p.position.y)"))
        time.sleep(1)

    def open_variations() -> None:
        editor.send("key", "space")
        editor.sync()
        editor.wait_until(lambda: editor.frames[-1].resting)
        editor.send("key", "ctrl+g")

    editor.wait_until(lambda: editor.frames)
    editor.send("mousemove", 600, 10)
    print("| action | longest gap, ms | usual frame, ms | held, ms |\n| --- | --- | --- | --- |")
    editor.point_at("rate/rate/0/number")
    editor.measure("drag a value", drag)
    editor.point_at("rate/rate/menu")
    editor.send("click", 1)
    editor.point_at("/Random in a range")
    editor.measure("make a value vary", lambda: editor.send("click", 1))
    editor.search("turbulence")
    editor.measure("add a module", enter)
    editor.measure("reload a module file", change_module)
    editor.type_in("texture/path", "large.png")
    editor.measure("choose a 4096×4096 texture", enter)
    editor.type_in("mesh/path", "large.obj")
    editor.measure("choose a mesh of 500,000 triangles", enter)
    for view in ("overdraw", "bounds"):
        editor.search(view)
        editor.measure(f"show {view}", enter)
    editor.send("key", "ctrl+s")
    studio_actions(editor)
    for preset in ("lightning", "fire", "fireworks"):
        editor.search(preset)
        editor.measure(f"open `{preset}`", enter)
    editor.measure("show variations", open_variations, plays_on=False)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "cache").mkdir()
        (folder / "effect.json").write_text(json.dumps(EFFECT))
        (folder / "lift.glsl").write_text(lift_module("UP"))
        (folder / "large.png").write_bytes(png_file(4096))
        (folder / "large.obj").write_text(hills_file(500))
        part = json.loads(json.dumps(EFFECT))
        part["emitters"][0]["modules"] = part["module_files"] = []
        (folder / "part.json").write_text(json.dumps(part))
        (folder / "art").mkdir()
        small = png_file(256)
        for index in range(1900):
            (folder / "art" / f"{index}.png").write_bytes(small)
        for index in range(100):
            (folder / f"part_{index}.json").write_text(json.dumps(part))
        editor = Editor(sys.argv[1], folder)
        try:
            run(editor, folder)
        finally:
            editor.process.kill()
            editor.process.wait()


if __name__ == "__main__":
    main()
