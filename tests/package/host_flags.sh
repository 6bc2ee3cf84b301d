#!/usr/bin/env bash
# Linking the target adds no compiler option, and refuses what it can see would give other bits.
# Usage: host_flags.sh SOURCE
set -euo pipefail
source=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo '#include <watermove/immersion/mode.hpp>' >host.cpp
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES CXX)
add_subdirectory("$source" watermove)
add_library(lockstep INTERFACE)
target_compile_options(lockstep INTERFACE -ffp-contract=off)
add_library(fusing INTERFACE)
target_compile_options(fusing INTERFACE -ffp-contract=fast)
foreach(host usual strict fused)
  add_library(\${host} OBJECT host.cpp)
endforeach()
target_link_libraries(usual PRIVATE watermove::watermove)
target_link_libraries(strict PRIVATE lockstep watermove::watermove)
target_link_libraries(fused PRIVATE watermove::watermove fusing)
END
configure() { cmake -S . -B "$1" -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}"; }
options_of() { grep "command.*/$2.dir/" "$1/compile_commands.json" | grep -oE ' -[fm][^ ]*' | xargs; }
is_refused() { [[ $(cmake --build "$1" --target "$2" 2>&1) == *'cannot give the same bits'* ]]; }

arm=(-DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_COMPILER_TARGET=aarch64-linux-gnu -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
configure gcc -DCMAKE_CXX_COMPILER=g++
configure clang -DCMAKE_CXX_COMPILER=clang++-19
configure arm "${arm[@]}"
for build in gcc clang arm; do
    [[ "$(options_of $build usual)|$(options_of $build strict)|$(options_of $build fused)" == '|-ffp-contract=off|-ffp-contract=fast' ]]
    cmake --build $build --target usual strict
done
cmake --build gcc --target fused
cmake --build clang --target fused
is_refused arm fused
configure arm -DCMAKE_CXX_FLAGS_RELEASE=-ffp-contract=fast
is_refused arm usual
