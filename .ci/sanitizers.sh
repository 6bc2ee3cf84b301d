#!/usr/bin/env bash
# ASan and UBSan on the tests and the fuzz targets, and TSan on the crowd. Usage, after ./run test: sanitizers.sh TOOLS
set -euo pipefail
tools=$1 out=build/sanitized

cmake -S . -B $out -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=None -DCMAKE_PREFIX_PATH="$tools/newer" \
    -DCMAKE_CXX_FLAGS="-O1 -Werror -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all" >/dev/null
cmake --build $out --parallel "$(nproc)" --target watermove_tests watermove_properties >/dev/null
$out/tests/watermove_tests
$out/tests/properties/watermove_properties

for target in world bsp recording; do
    tests/fuzz/run.sh $target -seed=1 -runs=300 -verbosity=0
done

# oneTBB's own headers are left out: they are ordered by its library, which is not instrumented.
echo 'src:*/oneapi/tbb/*' >$out/not_ours.txt
clang++-19 -std=c++20 -O2 -g -ffp-contract=off -fsanitize=thread -fsanitize-ignorelist=$out/not_ours.txt -Iinclude \
    examples/crowd/crowd.cpp -ltbb -o $out/crowd
TSAN_OPTIONS=halt_on_error=1 $out/crowd build/tests/basins.bsp
