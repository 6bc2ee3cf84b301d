#!/usr/bin/env bash
# The C interface as its users build it: from C++98, as a 32-bit mod with x87, and from Python and Rust.
# Usage, after ./run test: c.sh TOOLS
set -euo pipefail
source .ci/compilers.sh "$1"
strict="-Wall -Wextra -Wpedantic -Werror -Iinclude"

for compiler in "g++ -std=c++98 -x c++" "clang++-19 -std=c++98 -x c++" "clang-19 -std=c99 -x c"; do
    $compiler $strict -fsyntax-only - <<<'#include <watermove/watermove.h>'
done
echo "the header is C99 and C++98"

# -mrtd makes stdcall the default.
i686-linux-gnu-gcc -std=c99 $strict -mrtd -fsyntax-only tests/c/cdecl.c
echo "calls and callbacks are cdecl whatever the host's default is"

# Debian's bindgen cannot read what a newer libclang gives it.
LIBCLANG_PATH=/usr/lib/llvm-14/lib bindgen include/watermove/watermove.h -o $out/watermove.rs
rustc --crate-type lib -A warnings $out/watermove.rs --out-dir $out
rustc --edition 2021 -D warnings examples/from_c/lake.rs --extern watermove=$out/libwatermove.rlib -L build -l static=watermove_c -o $out/lake_rs
$out/lake_rs | grep 'floats with 0.85 of the body under water'

# gcc links it, so no C++ runtime is there to be used.
i686-linux-gnu-g++ $flags $old_glm -O1 -msse2 -mfpmath=sse -fno-exceptions -c include/watermove/c/watermove.cpp -o $out/c32.o &
bash tests/package/consume.sh install "$PWD" "$PWD/build" from_c -DBUILD_SHARED_LIBS=ON >/dev/null
echo "an installed package serves a project that is all C, and Python"
wait $!
i686-linux-gnu-gcc -std=c99 $strict -O2 -mfpmath=387 -mpreferred-stack-boundary=2 -static -Iexamples/quake_style/stand_in \
    examples/quake_style/{,stand_in/}*.c $out/c32.o -lm -o $out/mod32
qemu-i386 $out/mod32
added_lines() { sed -n 's|^ *\(.*/\* watermove \*/\)$|\1|p' "examples/quake_style/$1"; }
diff <(added_lines README.md) <(added_lines stand_in/pm_shared.c)

# Padded vectors are copied field by field. This is also how docs/c.md builds it without CMake.
g++ $flags $old_glm -fno-exceptions -DGLM_FORCE_INTRINSICS -DGLM_FORCE_DEFAULT_ALIGNED_GENTYPES -c include/watermove/c/watermove.cpp -o $out/padded.o
gcc -std=c99 $strict examples/from_c/lake.c $out/padded.o -lm -o $out/padded
expected=$(build/examples/from_c/from_c_port)
[[ $($out/padded) == "$expected" ]]
echo "glm's padded vectors give the same"
