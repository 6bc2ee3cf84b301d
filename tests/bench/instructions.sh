#!/usr/bin/env bash
# Instructions a tick, as the difference between two callgrind runs. Usage: instructions.sh PROGRAM [--player-move] RECORDING...
set -euo pipefail
bench=("$1" bench)
shift
[[ $1 != --* ]] || { bench+=("$1") && shift; }
count() { valgrind --tool=callgrind --callgrind-out-file=/dev/null "${bench[@]}" --repeat "$1" "$2" 2>&1 | awk '/Collected/ { print $NF }'; }
for file in "$@"; do
    ticks=$(($(grep -vc '^#' "$file") - 2))
    echo "$((($(count 11 "$file") - $(count 1 "$file")) / 10 / ticks)) $(basename "$file" .csv)"
done | awk '{ printf "%6d  %s\n", $1, $2; sum += $1 } END { printf "%6.0f  mean\n", sum / NR }'
