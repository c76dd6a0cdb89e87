# shellcheck shell=bash
# Sourced after build.sh by the scripts that need the Godot add-on.

# shellcheck disable=SC2154
godot_interface=$root/build/godot-interface
# shellcheck source=scripts/lib/windows.sh
source "$root/scripts/lib/windows.sh"
# shellcheck disable=SC2154
godot_options=(-DMOTE_GODOT_INTERFACE="$godot_interface" -DMOTE_GODOT_WINDOWS_LIBRARY="$windows_build/mote_godot.dll")

# Builds the add-on's and the demo's zip files, and a target. Any further arguments go to CMake.
build_godot() {
  ensure_packages "${build_packages[@]}"
  if [[ ! -f $godot_interface/gdextension_interface.h ]]; then
    mkdir -p "$godot_interface"
    (cd "$godot_interface" && "$root/scripts/lib/godot4" --headless --dump-gdextension-interface >&2)
  fi
  build_windows_dependencies fmtlib libstb utf8proc
  build_windows mote_godot -DMOTE_GODOT_INTERFACE="$godot_interface" -DMOTE_BUILD_PROGRAM=OFF
  build "$@" "${godot_options[@]}"
  build mote_godot_demo
}
