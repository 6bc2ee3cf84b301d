#!/usr/bin/env bash
# ASan and UBSan on the tests and the fuzz targets, and TSan on the crowd. Usage, after ./run test: sanitizers.sh TOOLS
set -euo pipefail
tools=$1 out=build/sanitized

cmake -S . -B $out -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=None -DCMAKE_PREFIX_PATH="$tools/newer" \
    -DCMAKE_CXX_FLAGS="-O1 -DWATERMOVE_STEP_THROUGH -Werror -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all" >/dev/null
cmake --build $out --parallel "$(nproc)" --target unit_tests watermove_properties >/dev/null
printf '%s\n' $out/tests/properties/watermove_properties $out/tests/{core,immersion,io,worlds}_tests | xargs -P "$(nproc)" -n 1 env

printf '%s\n' world bsp recording | xargs -P "$(nproc)" -I{} tests/fuzz/run.sh {} -seed=1 -runs=300 -verbosity=0 -print_funcs=0

cmake -S . -B $out-threads -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-fsanitize=thread -DWATERMOVE_TESTS=OFF >/dev/null
cmake --build $out-threads --target crowd >/dev/null
TSAN_OPTIONS=halt_on_error=1 $out-threads/examples/crowd/crowd build/tests/basins.bsp
