# shellcheck shell=bash
# Sourced after build.sh by the scripts that need the Godot add-on.

# shellcheck disable=SC2154
godot_interface=$root/build/godot-interface

# Builds the add-on's and the demo's zip files, and a target. Any further arguments go to CMake.
build_godot() {
  ensure_packages "${build_packages[@]}"
  if [[ ! -f $godot_interface/gdextension_interface.h ]]; then
    mkdir -p "$godot_interface"
    (cd "$godot_interface" && "$root/scripts/lib/godot4" --headless --dump-gdextension-interface >&2)
  fi
  build "$@" -DMOTE_GODOT_INTERFACE="$godot_interface"
  build mote_godot_demo
}
