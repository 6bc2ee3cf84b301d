#!/usr/bin/env bash
# Fuzzes one reader under ASan and UBSan, after ./run test. The corpus and any crash stay in build/fuzz/.
# Usage: tests/fuzz/run.sh world|bsp|recording [libFuzzer options, such as -max_total_time=600]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
target=$1 out=build/fuzz/$1
mkdir -p "$out/corpus"
case $target in
world) cp tests/recordings/worlds/*.world "$out/corpus" && echo 'lava 0 0 0 9 9 9 flow 1 2 3' >"$out/corpus/flow" ;;
bsp) cp build/tests/basins.bsp "$out/corpus" ;;
recording) for name in ledge_30_50ms tuned_vars jump_cap_hl belt_jump; do head -n 24 tests/recordings/*/"$name.csv" >"$out/corpus/$name"; done ;;
esac
"${CXX:-clang++-19}" -std=c++20 -O1 -g -DWATERMOVE_STEP_THROUGH -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer,address,undefined \
    -fno-sanitize-recover=all -Iinclude "tests/fuzz/$target.cpp" -o "$out/fuzzer"
"$out/fuzzer" -timeout=20 -artifact_prefix="$out/" "${@:2}" "$out/corpus"
