#!/usr/bin/env bash
# The examples build and pass outside the checkout, by each way to get the library. Usage, after ./run test: packages.sh TOOLS
set -euo pipefail
source .ci/compilers.sh "$1"
export Jolt_DIR=$1/jolt/lib/cmake/Jolt
{
    printf "bash tests/package/consume.sh %s '$PWD' '$PWD/build' >/dev/null\n" install add_subdirectory FetchContent
    printf "bash tests/package/consume.sh install '$PWD' '$PWD/build' %s >/dev/null\n" own_movement quake_style bullet jolt
} | in_parallel
echo "the quick start builds through install, add_subdirectory and FetchContent, and each port passes when copied out"
