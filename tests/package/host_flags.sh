#!/usr/bin/env bash
# Linking the target changes nothing in the host's own code. Usage: host_flags.sh SOURCE COMPILER
set -euo pipefail
source=$1
export CXX=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cat >host.cpp <<'END'
#include <watermove/water_move.hpp>
extern "C" float own(float a, float b, float c) { return a * b + c; }
END
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES CXX)
add_subdirectory("$source" watermove)
add_compile_options(-O2 -mfma -Werror)
foreach(host usual fast strict)
  add_library(\${host} STATIC host.cpp)
  target_link_libraries(\${host} PRIVATE watermove::watermove)
endforeach()
target_compile_options(fast PRIVATE -ffast-math)
target_compile_options(strict PRIVATE -ffp-contract=off)
END
cmake -S . -B out -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
cmake --build out

fused() { objdump -d "out/lib$1.a" | grep -c vfmadd || true; }
[[ $(fused usual) == 1 && $(fused fast) == 1 && $(fused strict) == 0 ]]
[[ $CXX != *clang* ]] || grep -q -- '-ffast-math.*-ffp-contract=on' out/compile_commands.json
