# shellcheck shell=bash
# Sourced by the scripts. Gives them the project's root, its packages and a way to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# Builds a target into build/. Any further arguments go to CMake.
build() {
  local target=$1
  shift
  cmake -S "$root" --preset default --log-level=WARNING "$@" >/dev/null
  cmake --build "$root/build" --target "$target" >&2
}
