# shellcheck shell=bash
# The C++, C#, Unity and Unreal bindings.

need_dotnet() {
  local prefix=$ENEMY_AI_CACHE/dotnet
  export DOTNET_ROOT=$prefix/lib/dotnet
  [[ -x $DOTNET_ROOT/dotnet ]] ||
    micromamba create -y -q -p "$prefix" -c conda-forge dotnet-sdk=8.0.408 dotnet=8.0.408
}

bindings() {
  cargo xtask bindings --check
}

cpp() {
  need g++ pkg-config libsdl2-dev xvfb xauth xdotool
  cargo xtask test cpp
}

lint_cpp() {
  need clang-tidy libsdl2-dev
  git ls-files -z 'tests/cpp/*.cpp' 'examples/cpp/*.cpp' ':!tests/cpp/unreal' |
    xargs -0 -I{} -P2 clang-tidy --quiet --header-filter='(enemy_ai.hpp|examples/cpp/)' {} \
      -- -std=c++17 -Iinclude -isystem /usr/include/SDL2

  # The engine's headers are empty, since the stand-ins come first. Blueprints need public members.
  local engine=target/lint/unreal plugin=bindings/unreal/EnemyAi/Source/EnemyAi
  sed -n "s|^#include \"\(.*\)\"|$engine/\1|p" "$plugin"/*/* | xargs -n1 install -D /dev/null
  git ls-files -z "$plugin/*.cpp" 'tests/cpp/unreal/*.cpp' |
    xargs -0 -I{} -P2 clang-tidy --quiet --header-filter="$plugin" \
      --checks=-misc-non-private-member-variables-in-classes {} -- -std=c++17 -Iinclude \
      -I"$plugin/Public" -I"$engine" -include tests/cpp/unreal/stand_ins.hpp
}

# The builds run .NET's analyzers, with warnings as errors.
csharp() {
  need gcc libc6-dev
  need_dotnet
  # Debian's Mono cannot run code that indexes a ReadOnlySpan.
  local prefix=$ENEMY_AI_CACHE/mono
  [[ -x $prefix/bin/mono ]] || micromamba create -y -q -p "$prefix" -c conda-forge mono=6.12
  MONO=$prefix/bin/mono cargo xtask test csharp
}

steps+=(bindings cpp lint_cpp csharp)
