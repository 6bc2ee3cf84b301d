#!/usr/bin/env bash
# Times the same calls from C, Mono and .NET, on one Release build of the library.
# Usage, after .ci/csharp.sh: bench.sh TOOLS
set -euo pipefail
out=build/csharp
cmake -S . -B build/shared -DBUILD_SHARED_LIBS=ON -DWATERMOVE_EXAMPLES=OFF -DWATERMOVE_TESTS=OFF -DCMAKE_BUILD_TYPE=Release >/dev/null
cmake --build build/shared --target watermove_c >/dev/null
gcc -std=c99 -O2 -Iinclude tests/csharp/bench.c -Lbuild/shared -lwatermove_c -lm -o $out/bench
export LD_LIBRARY_PATH=$PWD/build/shared
echo C && $out/bench
echo Mono && mono $out/tests.exe bench
echo .NET && "$1/dotnet/lib/dotnet/dotnet" $out/tests.dll bench
