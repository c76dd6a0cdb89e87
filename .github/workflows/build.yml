name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: cpack
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/*.deb

  # The packages that are released for Windows, tested under Wine.
  windows-mingw:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes git ca-certificates zstd
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/mote-windows
          key: mingw-${{ hashFiles('packaging/windows/dependencies/**', 'packaging/windows/mingw.cmake') }}
      - run: scripts/platforms windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/

  # vcpkg has no port for the editor's fonts.
  fonts:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: |
          apt-get update && apt-get install --yes fonts-font-awesome fonts-inter
          mkdir fonts
          cp /usr/share/fonts/opentype/inter/Inter-Regular.otf /usr/share/fonts/opentype/inter/Inter-SemiBold.otf fonts
          cp /usr/share/fonts/truetype/font-awesome/fontawesome-webfont.ttf fonts
          for package in fonts-font-awesome fonts-inter; do
            cp "/usr/share/doc/$package/copyright" "fonts/$package.txt"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: fonts
          path: fonts/

  windows-msvc:
    needs: fonts
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: fonts
          path: build/fonts
      - uses: actions/cache@v4
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: vcpkg-${{ hashFiles('vcpkg.json') }}
      - run: pip install glad2 && choco install nsis --yes && echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      # Without CMAKE_BUILD_TYPE, find_library would choose vcpkg's debug libraries.
      - run: >
          cmake -B build --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DCMAKE_CONFIGURATION_TYPES=Release -DCMAKE_BUILD_TYPE=Release -DX_VCPKG_APPLOCAL_DEPS_INSTALL=ON
          -DMOTE_BUILD_TESTS=ON -DMOTE_FONT_FOLDERS="$GITHUB_WORKSPACE/build/fonts"
      - run: cmake --build build --config Release --parallel
      # The runner has no OpenGL 4.5, which the other suites need.
      - run: ctest --test-dir build --build-config Release --output-on-failure --tests-regex '^unit$'
      - run: cmake --build build --config Release --target mote_windows_packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows-msvc
          path: dist/
