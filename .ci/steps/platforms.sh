# shellcheck shell=bash
# The same bits on every platform, the ABI guard and the sanitizer.

# Rust with every target, and Zig to link for an old glibc.
need_cross_toolchain() {
  need gcc libc6-dev python3-venv
  export ENEMY_AI_RUST=$ENEMY_AI_CACHE/rust
  [[ -d $ENEMY_AI_RUST/lib/rustlib/aarch64-apple-ios ]] ||
    micromamba create -q -y -p "$ENEMY_AI_RUST" -c conda-forge rust=1.94.0 rust-src=1.94.0 \
      rust-std-{aarch64-unknown-linux-gnu,{aarch64,x86_64}-apple-darwin}=1.94.0 \
      rust-std-{aarch64-apple-ios,wasm32-unknown-unknown}=1.94.0
  local zig=$ENEMY_AI_CACHE/zig
  if [[ ! -x $zig/bin/cargo-zigbuild ]]; then
    python3 -m venv "$zig"
    "$zig/bin/pip" install -q cargo-zigbuild==0.24.1 ziglang==0.15.2
  fi
  # cargo-zigbuild finds Zig as a module of the first Python on the PATH.
  PATH=$zig/bin:$PATH
}

need_emulators() {
  need qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64-win32 wine wine64
  command -v node >/dev/null || need nodejs
}

platforms() (
  need_cross_toolchain
  need_emulators
  cargo xtask test platforms
)

steps+=(platforms)
