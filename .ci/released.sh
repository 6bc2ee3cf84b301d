#!/usr/bin/env bash
# The snippets and the examples of the last release build unchanged against today's headers, and the examples still pass.
# Usage, after ./run test: released.sh
set -euo pipefail
release=f917e4e out=build/released
rm -rf $out && mkdir -p $out
git archive $release README.md docs examples | tar -x -C $out
strict="-Wall -Wextra -Werror -Iinclude"

awk -v out=$out '/^```$/ { file = "" } file { print >file } /^```cpp$/ { file = out "/snippet_" ++count ".cpp" }' $out/README.md $out/docs/*.md
ls $out/snippet_*.cpp | xargs -P "$(nproc)" -n 1 g++ -std=c++20 $strict -fsyntax-only
echo "$(ls $out/snippet_*.cpp | wc -l) snippets compile"

for example in quickstart own_movement; do g++ -std=c++20 $strict $out/examples/$example/*.cpp -o $out/$example; done
for example in quake_style from_c; do gcc -std=c99 $strict $out/examples/$example/*.c build/libwatermove_c.a -lm -o $out/$example; done
for example in quickstart own_movement quake_style from_c; do $out/$example; done
