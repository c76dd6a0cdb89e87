# shellcheck shell=bash
# Sourced after build.sh by the scripts that build for Windows with MinGW.

# shellcheck disable=SC2154
windows_recipe=$root/packaging/windows/dependencies
windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/mote-windows
windows_prefix=$windows_cache/prefix
windows_build=$root/build/windows

mingw_headers() {
  echo "$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++"
}

# Unpacks Debian's source packages into $windows_cache/sources. The system's own apt lists stay as they are.
fetch_sources() (
  mkdir -p "$windows_cache"/{apt/lists/partial,sources}
  cd "$windows_cache/apt" || exit
  apt=(apt-get --quiet=2 -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
  # shellcheck disable=SC2016  # These are apt's variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Identifier: Packages' |
    sort -u >sources.list
  "${apt[@]}" update
  for package; do
    [[ ! -d ../sources/$package ]] || continue
    "${apt[@]}" source --only-source --download-only "$package"
    rm -rf unpacked
    dpkg-source --extract "$package"_*.dsc unpacked >/dev/null 2>&1
    mv unpacked "../sources/$package"
  done
)

# Builds the libraries that it is given, or else all, unless they are in the cache. It also gathers their licences.
build_windows_dependencies() {
  ensure_packages "${build_packages[@]}" "${windows_packages[@]}"
  local package sources
  mapfile -t sources < <(sed -n 's/^dependency(\([^ )]*\).*/\1/p' "$windows_recipe/CMakeLists.txt")
  for package in "${sources[@]}"; do
    [[ -d $windows_cache/sources/$package ]] || fetch_sources "${sources[@]}" >&2
  done

  mkdir -p "$windows_prefix"/{lib,licenses}
  copy_headers "$windows_prefix" "${header_packages[@]}"
  for package in "${header_packages[@]}" python3-glad fonts-font-awesome fonts-inter mingw-w64-common gcc-mingw-w64-base; do
    cp "/usr/share/doc/$package/copyright" "$windows_prefix/licenses/$package.txt"
  done
  for package in "${sources[@]}"; do
    cp "$windows_cache/sources/$package/debian/copyright" "$windows_prefix/licenses/$package.txt"
  done
  # Debian's copyright files refer to these.
  cp /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-3,LGPL-2,LGPL-2.1} "$windows_prefix/licenses"

  # GCC 12.2 reads a path's narrow string as Latin-1 (its bug 95048). This copy reads UTF-8, as later versions do.
  mkdir -p "$windows_prefix/include/bits"
  [[ -f $windows_prefix/include/bits/fs_path.h ]] ||
    sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
      "$(mingw_headers)/bits/fs_path.h" >"$windows_prefix/include/bits/fs_path.h"

  # Vulkan's loader comes with a graphics driver, so Mote loads it at the first call and starts without it.
  { echo EXPORTS && sed -n 's/^VKAPI_ATTR .* VKAPI_CALL \(vk[A-Za-z0-9]*\)(.*/\1/p' /usr/include/vulkan/vulkan_core.h; } >"$windows_cache/vulkan-1.def"
  [[ -f $windows_prefix/lib/libvulkan-1.a ]] ||
    (cd "$windows_prefix/lib" && x86_64-w64-mingw32-dlltool -d "$windows_cache/vulkan-1.def" -D vulkan-1.dll -y libvulkan-1.a)

  # The cache is shared by every checkout, so it builds from a copy of the recipe.
  mkdir -p "$windows_cache/recipe"
  cp -pr "$windows_recipe" "$windows_recipe/../mingw.cmake" "$windows_cache/recipe"
  cmake -S "$windows_cache/recipe/dependencies" -B "$windows_cache/build" -G Ninja --log-level=WARNING \
    -DCMAKE_PREFIX_PATH="$windows_prefix" -DSOURCES="$windows_cache/sources" >/dev/null
  CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) cmake --build "$windows_cache/build" --target "${@:-all}" -- -k 0 >&2
}

# Builds a target into build/windows. Any further arguments go to CMake.
build_windows() {
  local target=$1
  shift
  cmake -S "$root" -B "$windows_build" --preset default --log-level=WARNING --toolchain "$windows_recipe/../mingw.cmake" \
    -DCMAKE_PREFIX_PATH="$windows_prefix" -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DMOTE_WARNINGS_AS_ERRORS=ON "$@" >/dev/null
  cmake --build "$windows_build" --target "$target" >&2
}

# Runs clang-tidy on the files that only the Windows build compiles.
tidy_windows() {
  local gcc_headers
  gcc_headers=$(mingw_headers)
  # Clang does not know the assembler's flag, or where Debian keeps MinGW's C++ library.
  mkdir -p "$windows_build/lint"
  sed 's/-Wa,-mbig-obj//' "$windows_build/compile_commands.json" >"$windows_build/lint/compile_commands.json"
  find "$root"/{src,tests}/platform/windows -name '*.cpp' ! -name stb.cpp -print0 |
    xargs -0 -n 1 -P "$(nproc)" clang-tidy -p "$windows_build/lint" --quiet --extra-arg=-Wno-everything \
      --extra-arg=-isystem"$gcc_headers" --extra-arg=-isystem"$gcc_headers/x86_64-w64-mingw32" 2>&1 |
    sed '/warnings\? generated\.$/d'
}
