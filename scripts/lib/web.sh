# shellcheck shell=bash
# Sourced after build.sh by the scripts that build for the web with Emscripten.

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/mote-emscripten
# shellcheck disable=SC2154
web_build=$root/build/web

# Runs a command with Emscripten on its path. Debian 12's is too old for C++20's library, so it comes from conda-forge.
with_emscripten() {
  install_from_conda_forge "$web_cache" emscripten=4.0.9
  # The Binaryen that comes with that package lacks an option that Emscripten passes.
  install_from_conda_forge "$web_cache-binaryen" binaryen=121
  PATH=$web_cache/bin:$PATH EM_BINARYEN_ROOT=$web_cache-binaryen "$@"
}

# Builds libmote as WebAssembly.
# shellcheck disable=SC2154
build_wasm() {
  ensure_packages "${build_packages[@]}" "${web_header_packages[@]}"
  local prefix=$web_build/prefix
  copy_headers "$prefix" "${web_header_packages[@]}"
  with_emscripten emcmake "$(command -v cmake)" -S "$root" -B "$web_build" -G Ninja --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_CXX_FLAGS="-isystem '$prefix/include'" \
    -DMOTE_BUILD_PROGRAM=OFF -DMOTE_VULKAN=OFF -DMOTE_INSTALL=OFF -DMOTE_WARNINGS_AS_ERRORS=ON >/dev/null
  with_emscripten "$(command -v cmake)" --build "$web_build" --target mote >&2
}

# Builds the npm package into dist/, and the template of an exported page.
build_web() {
  build_wasm
  local package
  mkdir -p "$web_build/licenses" "$root/dist"
  for package in "${web_header_packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$web_build/licenses/$package.txt"
  done
  cp "$web_cache"/lib/emscripten-*/LICENSE "$web_build/licenses/emscripten.txt"
  cp "$web_cache"/lib/emscripten-*/system/lib/libc/musl/COPYRIGHT "$web_build/licenses/musl.txt"
  cp "$web_cache"/lib/emscripten-*/system/lib/libcxx/LICENSE.TXT "$web_build/licenses/libcxx.txt"
  install_node_packages "$root/src/web"
  (
    cd "$root/src/web" || exit
    node_modules/.bin/esbuild tools/build.ts --bundle --platform=node --format=esm --packages=external --log-level=warning \
      --outfile=generated/build.js
    with_emscripten node generated/build.js "$root" "$web_build" >&2
  )
  npm pack "$web_build/package" --pack-destination "$root/dist" --loglevel=warn >&2
}

# The type check is a part of the build.
lint_web() (
  cd "$root" || exit
  local tools=src/web/node_modules/.bin sources=(src/web tests/web examples/three bench/web_page)
  echo "Prettier and ESLint"
  $tools/prettier --config src/web/prettier.config.js --log-level=warn --check "${sources[@]}"
  $tools/eslint --config src/web/eslint.config.js "${sources[@]}"
  echo "clang-tidy"
  # The files that only this build compiles need nothing of Emscripten's, so they are checked with the usual flags.
  clang-tidy --quiet src/web/*.cpp src/platform/emscripten/*/*.cpp -- -std=c++20 -Isrc -Iinclude -Ibuild/include \
    -isystem build/glad/include -DMOTE_VERSION='""' 2>&1 | sed '/warnings\? generated\.$/d'
)
