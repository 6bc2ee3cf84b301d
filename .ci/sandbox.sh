#!/usr/bin/env bash
# Drives the sandbox with real key presses. Usage, under xvfb-run: sandbox.sh BUILD
set -euo pipefail
build=$(realpath "$1")
scratch=$(mktemp -d)
cd "$scratch"
"$build/sandbox" &
sandbox=$!
trap 'kill $sandbox; rm -rf "$scratch"' EXIT
timeout 60 xdotool search --sync --name 'watermove sandbox' mousemove --window %1 600 400

# Swims at a bank, until a saved recording holds a waterjump.
for _ in $(seq 20); do
    xdotool key 2 keydown w sleep 3 keyup w key F5 sleep 1
    if awk -F, '$22 == 2000 { found = 1 } END { exit !found }' sandbox-*.csv; then
        "$build/watermove" verify sandbox-*.csv
        exit
    fi
done
echo "the sandbox saved no waterjump" >&2
exit 1
