# shellcheck shell=bash

need_godot() {
  need patchelf
  .ci/get-godot.sh "$ENEMY_AI_CACHE/godot"
  export GODOT=$ENEMY_AI_CACHE/godot/godot GODOT_TEMPLATE=$ENEMY_AI_CACHE/godot/godot-template-release
}

test_godot() {
  need gcc libc6-dev xvfb xauth libgl1 libgl1-mesa-dri libglx-mesa0 \
    libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
  need_godot
  cargo xtask test godot
}

# Godot itself refuses untyped declarations, in test_godot.
lint_godot() {
  local tools=$ENEMY_AI_CACHE/gdtoolkit manifest=bindings/godot/Cargo.toml
  if [[ ! -x $tools/bin/gdlint ]]; then
    need python3-venv
    python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet gdtoolkit==4.5.0
  fi
  git ls-files -z '*.gd' | xargs -0 "$tools/bin/gdlint"
  git ls-files -z '*.gd' | xargs -0 "$tools/bin/gdformat" --check
  cargo fmt --manifest-path "$manifest" --check
  # In release, to share the generated engine classes with the tests' build.
  cargo clippy --manifest-path "$manifest" --release --all-features -- -D warnings
}

steps+=(test_godot lint_godot)
