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

# Runs clang-tidy on the targets whose build folders match a pattern. Any further arguments go to CMake.
tidy() {
  local pattern=$1
  shift
  # Most of its time goes on the system's headers, so it takes the files in bundles that share them,
  # and parses only the templates that are used.
  cmake -S "$root" -B "$root/build/lint" --preset default --log-level=WARNING -DCMAKE_UNITY_BUILD=ON "$@" >/dev/null
  cmake --build "$root/build/lint" --target mote_module_keys >/dev/null
  sed -n 's/^ *"file": "\(.*\.cxx\)".*/\1/p' "$root/build/lint/compile_commands.json" | grep -E "$pattern" | sort -u |
    xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p "$root/build/lint" --config-file="$root/.clang-tidy" --quiet \
      --extra-arg=-fdelayed-template-parsing 2>&1 |
    sed '/warnings\? generated\.$/d'
}
