# shellcheck shell=bash
# The packages, tried as a new user would, and the workflow that releases them.

# To save time, only with the libraries that the platforms step needs too, and without the Godot
# addon, which has a step of its own. `.ci/run dist_in_full` leaves nothing out.
dist() (
  # Link-time optimization leaves a core idle, which can build the addon for its step meanwhile.
  nice cargo xtask godot --build &
  trap wait EXIT
  need_dist_tools
  cargo xtask dist --test --platforms linux-x86_64,linux-aarch64,windows-x86_64,wasm32 \
    --packages sdk,nuget,unity,unreal,crate
)

dist_in_full() (
  need_dist_tools
  need_godot
  cargo xtask test dist
)

need_dist_tools() {
  need_cross_toolchain
  need_emulators
  need_dotnet
  need g++ cmake make pkg-config libsdl2-dev zip unzip
}

lint_workflows() {
  local tools=$ENEMY_AI_CACHE/actionlint
  [[ -x $tools/bin/actionlint ]] || micromamba create -q -y -p "$tools" -c conda-forge actionlint
  "$tools/bin/actionlint"
}

lint_javascript() {
  local tools=$ENEMY_AI_CACHE/biome
  [[ -x $tools/bin/biome ]] || micromamba create -q -y -p "$tools" -c conda-forge biome
  git ls-files -z '*.mjs' | xargs -0 "$tools/bin/biome" lint --error-on-warnings
}

steps+=(dist lint_workflows lint_javascript)
