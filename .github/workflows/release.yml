# Builds each platform's libraries on its own system, packs them, and runs the SDK's examples on each
# system. A tag then drafts a release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.94.0

defaults:
  run:
    shell: bash

jobs:
  libraries:
    strategy:
      matrix:
        include:
          - system: ubuntu-24.04
            platforms: linux-x86_64,linux-aarch64,wasm32,android-aarch64
            targets: aarch64-unknown-linux-gnu,wasm32-unknown-unknown,aarch64-linux-android
          - system: windows-2022
            platforms: windows-x86_64
            targets: x86_64-pc-windows-msvc
          - system: macos-15
            platforms: macos,ios
            targets: x86_64-apple-darwin,aarch64-apple-darwin,aarch64-apple-ios
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --component llvm-tools,rust-src --target ${{ matrix.targets }}
      - if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.15.2
          echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      # The runner's image sets ANDROID_NDK_HOME.
      - run: cargo xtask dist --libraries-only --platforms ${{ matrix.platforms }}
      - uses: actions/upload-artifact@v7
        with:
          name: libraries-${{ matrix.system }}
          path: target/libraries
          if-no-files-found: error

  packages:
    needs: libraries
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v8
        with:
          pattern: libraries-*
          path: target/libraries
          merge-multiple: true
      - run: >
          cargo xtask dist --prebuilt
          --platforms linux-x86_64,linux-aarch64,windows-x86_64,macos,ios,wasm32,android-aarch64
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error

  examples:
    needs: packages
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, sdk: linux-x86_64.tar.gz }
          - { system: ubuntu-24.04-arm, sdk: linux-aarch64.tar.gz }
          - { system: windows-2022, sdk: windows-x86_64.zip }
          - { system: macos-15, sdk: macos.tar.gz }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: |
          cmake -E tar xf dist/enemy_ai-*-${{ matrix.sdk }}
          cmake -S enemy_ai-*/examples -B build
          cmake --build build --config Release
          ctest --test-dir build --build-config Release --no-tests=error --output-on-failure

  release:
    if: github.ref_type == 'tag'
    needs: examples
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - name: The tag is the version in Cargo.toml
        run: test -f "dist/enemy-ai-${GITHUB_REF_NAME#v}.crate"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
