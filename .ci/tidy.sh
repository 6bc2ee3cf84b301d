#!/usr/bin/env bash
# clang-tidy on every translation unit of the build. Usage, after ./run test: tidy.sh [PATTERN of the files to check]
set -euo pipefail
units=$(sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/compile_commands.json | sort -u)

# A source file that no unit holds would escape the check.
for file in $(git ls-files '*.cpp' '*.c'); do
    grep -qF "$PWD/$file" <(echo "$units" && cat $(grep Unity <<<"$units")) || { echo "no target has $file" && exit 1; }
done

# The static analyser takes three times as long as all other checks. These units lead it through the whole library.
analysed='tests/determinism/determinism.cpp|c/watermove.cpp|fuzz/bsp.cpp'
grep -E "${1:-.}" <<<"$units" | while read -r unit; do
    [[ $unit =~ $analysed ]] && echo "$unit" || echo "$unit --checks=-clang-analyzer-*"
done | xargs -P "$(nproc)" -L 1 clang-tidy-19 -p build --quiet --config-file=.clang-tidy 2> >(grep -v 'warnings\? generated' >&2)
