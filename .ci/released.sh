#!/usr/bin/env bash
# The snippets and the examples of the last release build unchanged against today's headers, and the examples still pass.
set -euo pipefail
release=c73c8d1 out=build/released
rm -rf $out && mkdir -p $out
git archive $release README.md docs examples | tar -x -C $out
compile="g++ -std=c++20 -Wall -Wextra -Werror -Iinclude"

awk -v out=$out '/^```$/ { file = "" } file { print >file } /^```cpp$/ { file = out "/snippet_" ++count ".cpp" }' $out/README.md $out/docs/*.md
ls $out/snippet_*.cpp | xargs -P "$(nproc)" -n 1 $compile -fsyntax-only
echo "$(ls $out/snippet_*.cpp | wc -l) snippets compile"

printf '%s\n' quickstart own_movement quake_style |
    xargs -P "$(nproc)" -I{} sh -c "$compile $out/examples/{}/*.cpp -o $out/{} && $out/{}"
