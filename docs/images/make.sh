#!/bin/sh
# Draws the pictures in this folder again, with the arena example.
set -eu
cd "$(dirname "$0")"

arena() {
    cargo run --quiet --example arena -- "$@"
}

for type in orb charger shooter turret mortar gunner field sniper racer chaser; do
    arena --strip "$type" --output "$type.png"
done
arena --roster ../../examples/starter_roster.toml --ship-radius 12 --seed 2 \
    --strip spitfire,pinwheel,reaper,stomper,lancer,warden --output attacks.png
arena --seed 21 --count 20 --seconds 8.3 --width 640 --output arena.gif
