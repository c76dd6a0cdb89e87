#include "editor/editor_driver.hpp"

#include "core/files.hpp"
#include "effect/io/effect_file.hpp"
#include "export/writers/image_writer.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <sstream>
#include <thread>

namespace mote::test {

float brightest(const Image& image) {
    float most = 0;
    for (const glm::vec4& pixel : image.pixels) {
        most = std::max({most, pixel.r, pixel.g, pixel.b});
    }
    return most;
}

void EditorDriver::TearDown() {
    static_cast<void>(folder.run("kill -9 $(cat pid)"));
}

std::string EditorDriver::run_on_display(const std::string& command) {
    const char* display = std::getenv("DISPLAY");
    if (display == nullptr) {
        throw std::runtime_error{"run this suite through ctest, which gives it a screen"};
    }
    const auto outcome = folder.run(fmt::format("export DISPLAY={}; {}", display, command));
    if (outcome.status != 0) {
        throw std::runtime_error{command + "\n" + outcome.err + folder.read("log")};
    }
    return outcome.out;
}

void EditorDriver::await(const std::string& what, const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    for (const auto end = std::chrono::steady_clock::now() + 120s; !done();) {
        if (std::chrono::steady_clock::now() > end || (!folder.read("status").empty() && !done())) {
            throw std::runtime_error{"gave up waiting for " + what + "\n" + folder.read("log")};
        }
        std::this_thread::sleep_for(10ms);
    }
}

void EditorDriver::launch(const std::string& arguments, const std::string& program) {
    run_on_display(fmt::format("rm -f status controls; export XDG_CONFIG_HOME=\"$PWD/settings\" "
                               "MOTE_AUTOMATION_FILE=controls;"
                               "({} {} & echo $! >pid; wait $!; echo $? >status) >log 2>&1 &",
                               program, arguments));
    await("the window", [&] { return frames_drawn() > 0; });
    xdotool("mousemove 600 10");
}

void EditorDriver::open(const std::string& effect_text) {
    folder.write("a.json", effect_text);
    launch("a.json");
    fill("timeline/seconds", "0.5");
}

std::string EditorDriver::await_exit() {
    await("it to end", [&] { return !folder.read("status").empty(); });
    return folder.read("status");
}

void EditorDriver::crash() {
    run_on_display("kill -9 $(cat pid)");
    await_exit();
}

void EditorDriver::crash_once_autosaved(int count, const std::string& text) {
    sync_input();
    folder.write("wanted", text);
    await("the autosaves", [&] {
        return folder.run("grep -lFf wanted settings/mote/recovery/*/effect.json | wc -l").out ==
               fmt::format("{}\n", count);
    });
    crash();
}

void EditorDriver::quit() {
    keys("ctrl+q");
    EXPECT_EQ(await_exit(), "0\n") << folder.read("log");
}

glm::ivec3 EditorDriver::state() const {
    glm::ivec3 numbers{0};
    std::istringstream{folder.read("controls")} >> numbers.x >> numbers.y >> numbers.z;
    return numbers;
}

int EditorDriver::frames_drawn() const {
    return state().x;
}

void EditorDriver::sync_input() {
    const int syncs = state().y;
    keys("Pause");
    await("an answer", [&] { return state().y > syncs; });
}

void EditorDriver::await_idle() {
    sync_input();
    await("it to rest", [&] { return state().z == 1; });
}

std::optional<glm::ivec4> EditorDriver::find(const std::string& control) const {
    std::istringstream lines{folder.read("controls")};
    std::optional<glm::ivec4> last;
    for (std::string line; std::getline(lines, line);) {
        if (glm::ivec4 box{0}; line.ends_with(control)) {
            std::istringstream{line} >> box.x >> box.y >> box.z >> box.w;
            last = box;
        }
    }
    return last;
}

bool EditorDriver::shows(const std::string& control) {
    sync_input();
    return find(control).has_value();
}

glm::ivec2 EditorDriver::position_of(const std::string& control) {
    for (int scrolls = 0; !shows(control); ++scrolls) {
        if (scrolls == 10) {
            throw std::runtime_error{"there is no " + control + " in\n" + folder.read("controls")};
        }
        const glm::ivec4 edge = find("right splitter").value();
        xdotool(fmt::format("mousemove {} 400 click --delay 0 --repeat {}", edge.z + 20,
                            scrolls == 0 ? "30 4" : "5 5"));
    }
    const glm::ivec4 box = find(control).value();
    return {(box.x + box.z) / 2, (box.y + box.w) / 2};
}

void EditorDriver::click(const std::string& control, int button) {
    ++clicks;
    const glm::ivec2 position = position_of(control);
    xdotool(fmt::format("mousemove {} {} click --delay 0 {}", position.x, position.y, button));
}

void EditorDriver::drag(glm::ivec2 from, glm::ivec2 by) {
    const auto to = [](glm::ivec2 position) {
        return fmt::format("mousemove {} {} ", position.x, position.y);
    };
    xdotool(to(from) + "mousedown 1 " + to(from + by / 2));
    sync_input();
    xdotool(to(from + by));
    sync_input();
    xdotool("mouseup 1");
}

void EditorDriver::drag_onto(const std::string& control, const std::string& target) {
    const glm::ivec2 from = position_of(control);
    xdotool(fmt::format("mousemove {0} {1} mousedown 1 mousemove {2} {1}", from.x, from.y,
                        from.x + 12));
    const glm::ivec2 to = position_of(target);
    xdotool(fmt::format("mousemove {} {}", to.x, to.y));
    sync_input();
    xdotool("mouseup 1");
}

void EditorDriver::type(const std::string& text) {
    folder.write("typed", text);
    xdotool("type --file typed");
}

void EditorDriver::enter(const std::string& text) {
    type(text);
    keys("Return");
}

void EditorDriver::fill(const std::string& control, const std::string& text) {
    click(control);
    enter(text);
}

void EditorDriver::fill(const std::string& field, std::initializer_list<double> components) {
    for (int index = 0; const double number : components) {
        fill(fmt::format("{}/{}/number", field, index++), fmt::format("{}", number));
    }
}

void EditorDriver::add(const std::string& section, const std::string& module) {
    click("jump/" + section);
    click(section + "/\uF067 Add");
    enter(module);
}

std::string EditorDriver::title() {
    sync_input();
    return run_on_display("xdotool search --onlyvisible --class Mote getwindowname");
}

Effect EditorDriver::saved(const std::string& file) {
    keys("ctrl+s");
    sync_input();
    return load_effect(folder / file).value();
}

Image EditorDriver::screen(const std::string& control, int inset) {
    await_idle();
    return screen_now(control, inset);
}

/// Xvfb keeps its screen in a file of the working folder, in XWD's format.
Image EditorDriver::screen_now(const std::string& control, int inset) const {
    const std::string bytes = read_file("Xvfb_screen0", 1U << 26U).value();
    const auto byte = [&](int at) {
        return static_cast<unsigned char>(bytes.at(static_cast<std::size_t>(at)));
    };
    const auto header = [&](int word) { return byte(4 * word + 2) << 8U | byte(4 * word + 3); };
    const auto linear = [&](int at) { return srgb_to_linear(static_cast<float>(byte(at)) / 255); };
    const int start = header(0) + 12 * header(19);
    const glm::ivec4 box =
        (control.empty() ? glm::ivec4{0, 0, header(4), header(5)} : find(control).value()) +
        glm::ivec4{inset, inset, -inset, -inset};
    Image image{{box.z - box.x, box.w - box.y}, {}};
    for (int y = box.y; y < box.w; ++y) {
        for (int x = box.x; x < box.z; ++x) {
            const int at = start + y * header(12) + 4 * x;
            image.pixels.emplace_back(linear(at + 2), linear(at + 1), linear(at), 1);
        }
    }
    return image;
}

void EditorDriver::save_screenshot(const std::string& name) {
    if (std::getenv("MOTE_UPDATE_DOCS") != nullptr) {
        xdotool("mousemove 600 10");
        ASSERT_TRUE(save_image(screen(), ImageFormat::Png,
                               MOTE_SOURCE_DIR "/docs/images/" + name + ".png"));
    }
}

} // namespace mote::test
