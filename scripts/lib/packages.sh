# shellcheck shell=bash
# What Mote needs, by its Debian and Ubuntu package names, and how to get it.
# shellcheck disable=SC2034  # The lists are for the scripts that source this file.

build_packages=(
  g++ cmake ninja-build pkg-config python3-glad
  libassimp-dev libcli11-dev libegl-dev libexpected-dev libfmt-dev libfontconfig-dev libgl-dev
  libglfw3-dev libglm-dev libimgui-dev libopenal-dev libopenexr-dev libopengl-dev libpng-dev libsndfile1-dev
  libboost-dev libopenvdb-dev libtbb-dev
  libsquish-dev libstb-dev libtinyexr-dev libtinyobjloader-dev libutf8proc-dev libutfcpp-dev nlohmann-json3-dev voro++-dev zlib1g-dev
  glslang-dev libspirv-cross-c-shared-dev libvulkan-dev mesa-vulkan-drivers spirv-tools
  fonts-font-awesome fonts-inter libegl-mesa0 libgl1-mesa-dri libglx-mesa0
)
test_packages=(
  libgmock-dev libgtest-dev libmimalloc-dev python3-jsonschema xauth xclip xdotool xvfb
  blender desktop-file-utils dpkg-dev ffmpeg file git godot3 locales glslang-tools vulkan-validationlayers
)
lint_packages=(clang-format clang-tidy flake8 git glslang-tools mypy shellcheck)
fuzz_packages=(clang libclang-rt-dev)
bench_packages=(godot3 xauth xvfb)
platform_packages=(unzip)
header_packages=(
  libcli11-dev libexpected-dev libglm-dev libtinyobjloader-dev libutfcpp-dev libvulkan-dev nlohmann-json3-dev spirv-headers
)
windows_packages=("${header_packages[@]}" dpkg-dev g++-mingw-w64-x86-64-posix nsis)
web_header_packages=(
  libexpected-dev libfast-float-dev libfmt-dev libglm-dev libstb-dev libtinyobjloader-dev libutfcpp-dev nlohmann-json3-dev
)
web_test_packages=(chromium)
wine_packages=(fonts-wqy-microhei wine wine64)
# These come from Debian unstable, into a folder of their own.
godot4_packages=(
  godot godot-template-release mesa-vulkan-drivers vulkan-validationlayers libvulkan1
  libfontconfig1 libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
)

is_debian_like() {
  command -v apt-get >/dev/null && grep -Eq '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release
}

is_installed() {
  # A name can also be one that another package provides, as pkgconf does pkg-config.
  dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides},\n' |
    grep -E "^installed( .*,)? ${1//+/\\+}( \(|,)" >/dev/null
}

# Installs whichever of its arguments are missing. On other systems it lists them and carries on.
ensure_packages() {
  if ! is_debian_like; then
    echo "This is not Debian or Ubuntu. Mote needs your system's equivalents of:" >&2
    printf '  %s\n' "$@" >&2
    return
  fi

  local package missing=() as_root=()
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and there is no sudo. As root, run:" >&2
      echo "  apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# Usage: install_from_conda_forge PREFIX PACKAGE
# It does nothing if the prefix is there.
install_from_conda_forge() {
  [[ ! -d $1/conda-meta ]] || return 0
  command -v micromamba >/dev/null || {
    echo "Install micromamba first, from conda-forge." >&2
    exit 1
  }
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge --override-channels "$2" >&2
}

# Usage: copy_headers PREFIX PACKAGE...
# Libraries that are only headers are the same on every system, so a cross build takes Debian's.
copy_headers() {
  mkdir -p "$1"
  dpkg-query --listfiles "${@:2}" | sed -nE 's#^/usr/(include/.+|share/cmake/.+)#\1#p' |
    tar --create --no-recursion --directory /usr --files-from - | tar --extract --directory "$1"
}

# Installs what a folder's package-lock.json lists, unless that has been done since it changed.
install_node_packages() {
  command -v npm >/dev/null || ensure_packages nodejs npm
  if [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]]; then
    npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund >&2
  fi
}
