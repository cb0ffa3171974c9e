#!/usr/bin/env bash
# Plays the SDL2 example on an X display: moves right, shoots until something dies, and quits.
set -euo pipefail
log=$(mktemp)
SDL_VIDEODRIVER=x11 "$1" >"$log" &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm "$log"' EXIT

window=$(timeout 60 xdotool search --sync --onlyvisible --name 'enemy-ai: wave')
xdotool windowfocus --sync "$window" keydown d keydown space
timeout 60 xdotool search --sync --name ', [1-9][0-9]* kills' >/dev/null
xdotool keyup d keyup space key Escape
wait "$game"

cat "$log"
read -r x _ < <(sed 's/.* at //' "$log")
# It starts at 480.
((x > 500)) || { echo "the ship did not move right" >&2 && exit 1; }
