#!/usr/bin/env bash
# Unpacks Godot 4 and its release template from Debian 14 into the folder $1, as `godot` and
# `godot-template-release`. It needs patchelf, and leaves the system's own packages alone.
set -euo pipefail
folder=$(realpath -m "$1")
[[ -x $folder/godot ]] && exit
state=$folder/apt
mkdir -p "$state"/{lists/partial,cache/archives/partial,empty} "$folder/root"
: >"$state/status"

mirror=$(awk '/^URIs:/ { print $2; exit }' /etc/apt/sources.list.d/debian.sources)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror forky main" >"$state/sources.list"
apt=(apt-get -qq -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts="$state/empty"
  -o Dir::State::lists="$state/lists" -o Dir::State::status="$state/status"
  -o Dir::State::extended_states="$state/extended" -o Dir::Cache="$state/cache")
"${apt[@]}" update
"${apt[@]}" -y --download-only --no-install-recommends install godot godot-template-release
for package in "$state"/cache/archives/*.deb; do dpkg-deb -x "$package" "$folder/root"; done
rm -r "$state"

# The programs need that release's loader and libraries. `godot` comes last, as the mark of success.
libraries=$folder/root/usr/lib/x86_64-linux-gnu
patchelf --remove-rpath "$(realpath "$libraries/libpulse.so.0")"
for program in godot-template-release godot; do
  patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" --force-rpath \
    --set-rpath "$libraries:$libraries/pulseaudio" --output "$folder/$program" "$folder/root/usr/bin/$program"
  chmod +x "$folder/$program"
done
