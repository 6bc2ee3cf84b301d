#!/usr/bin/env bash
# Packs the Godot addon, and tests the zip in the real Godot. Usage: godot.sh TOOLS
set -euo pipefail
source cmake/apt.sh
install_missing "${basics[@]}" g++-mingw-w64-x86-64-posix xvfb xauth libgl1 libgl1-mesa-dri
GODOT=$(bash examples/godot/find_godot.sh "$1/godot")
export GODOT

./run godot-zip
bash tests/godot/first_import.sh build/watermove-godot.zip build/examples/godot
bash tests/godot/run.sh build/watermove-godot.zip

# The demo starts with no import, and its shader compiles, which needs a renderer.
log=$(timeout 100 xvfb-run -a ./run godot --audio-driver Dummy --resolution 320x180 --quit-after 5 2>&1)
if grep -A3 ERROR <<<"$log"; then exit 1; fi

# There is no Godot for Windows here. The library must at least export its entry and need only what Windows has.
dll=$(x86_64-w64-mingw32-objdump -p build/godot-zip/addons/watermove/bin/watermove.dll)
grep -q '\] watermove_start$' <<<"$dll"
if grep 'DLL Name' <<<"$dll" | grep -viE 'kernel32|msvcrt'; then exit 1; fi
