# shellcheck shell=bash
# The benchmarks. lint_rust and lint_c check their default build and their C.

need_bench_tools() {
  need g++ librecast-dev
  need_dotnet
}

# Compiles and lints the peers and the host programs. Speed is never a test, so nothing is timed.
lint_benches() {
  need_bench_tools
  need clang-tidy
  local crate=(--manifest-path benches/Cargo.toml --features peers) box2d
  cargo clippy "${crate[@]}" -- -D warnings
  box2d=$(cargo metadata --format-version 1 "${crate[@]}" | grep -o '/[^"]*/boxdd-sys[^/"]*/Cargo.toml')
  git ls-files -z 'benches/*.cpp' |
    xargs -0 -I{} -P2 clang-tidy --quiet --header-filter=benches/ {} -- -std=c++17 -Iinclude \
      -isystem /usr/include/recastnavigation -isystem "${box2d%/*}/third-party/box2d/include"
  DOTNET_CLI_TELEMETRY_OPTOUT=true DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=true \
    "$DOTNET_ROOT/dotnet" build benches/hosts -c Release --disable-build-servers --nologo
}

# Not a check, so it runs only by name: renews every figure in docs/performance.md.
measure() {
  need_bench_tools
  cargo run --release --manifest-path benches/Cargo.toml --features peers -- report
}

steps+=(lint_benches)
