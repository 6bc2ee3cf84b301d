#!/usr/bin/env bash
# The pinned hash, and NaN caught, with every compiler, flag and configuration of glm that games use.
# Usage: platforms.sh TOOLS [PATTERN of the builds to run]
set -euo pipefail
source .ci/compilers.sh "$1"
pattern=${2:-.} determinism="-Itests/support tests/determinism/determinism.cpp"

fast="-O2 -ffast-math -mavx2 -mfma" # linking with it also sets flush-to-zero
clang=clang++-19 clang_fast="clang++-19 $fast"
confirmed="-ffp-contract=on -DWATERMOVE_FP_CONTRACT_ON -Wno-overriding-option"
aligned="-DGLM_FORCE_INTRINSICS -DGLM_FORCE_DEFAULT_ALIGNED_GENTYPES"
in_emscripten="micromamba run -p $1/emscripten"

# Both a header of the host's own, and one that holds the library.
printf '#include <%s>\n' cmath vector glm/glm.hpp >$out/host.hpp
printf '#include <watermove/%s.hpp>\n' simulator immersion worlds/brush_world >$out/library.hpp
echo '#pragma GCC target("avx2,fma")' >$out/pragmas.hpp
g++ $fast $flags $old_glm -x c++-header $out/host.hpp -o $out/host.hpp.gch
g++ $fast $flags $old_glm -x c++-header $out/library.hpp -o $out/library.hpp.gch
$clang_fast $flags $new_glm -x c++-header $out/library.hpp -o $out/library.pch

# NAME | RUNNER | COMPILER AND FLAGS
grep -E "$pattern" <<BUILDS | xargs -P "$(nproc)" -I{} bash -c '
    IFS="|" read -r name runner compile <<<"{}"
    program=$0/${name// /}
    $compile $1 -o $program && result=$($runner $program) && status=0 || status=1
    echo "$name ${result:-FAILED} ($SECONDS s)"
    exit $status' $out "$flags $determinism"
gcc-O0                   | env | g++ -O0 $old_glm
gcc-O3                   | env | g++ -O3 $new_glm
gcc-fma                  | env | g++ -O2 -mavx2 -mfma $new_glm
gcc-fast                 | env | g++ $fast -O3 $new_glm
gcc-Ofast-lto            | env | g++ -Ofast -flto=auto -march=native $old_glm
gcc-fast-but-finite      | env | g++ -O2 -ffast-math -fno-finite-math-only $old_glm
gcc-fast-hosts-pch       | env | g++ $fast $old_glm -Winvalid-pch -include $out/host.hpp
gcc-fast-our-pch         | env | g++ $fast $old_glm -Winvalid-pch -include $out/library.hpp
gcc-hosts-pragmas        | env | g++ -O2 $old_glm -include $out/pragmas.hpp
gcc-flush-to-zero        | env | g++ -O1 $old_glm $(g++ -print-file-name=crtfastmath.o)
gcc-glm-intrinsics       | env | g++ -O1 $new_glm -DGLM_FORCE_INTRINSICS
gcc-glm-avx2-aligned     | env | g++ $fast $old_glm -DGLM_FORCE_AVX2 -DGLM_FORCE_DEFAULT_ALIGNED_GENTYPES
gcc-glm-aligned          | env | g++ -O1 $new_glm $aligned
gcc-glm-ctor-init        | env | g++ -O1 $old_glm -DGLM_FORCE_CTOR_INIT
clang-O0                 | env | $clang -O0 $new_glm
clang-O3                 | env | $clang -O3 $old_glm
clang-fma                | env | clang++-19 -O3 -march=native -ffp-contract=fast $new_glm
clang-fast               | env | $clang_fast -O3 $old_glm
clang-fast-our-pch       | env | $clang_fast $new_glm -include-pch $out/library.pch
clang-glm-avx2-aligned   | env | $clang_fast $new_glm -DGLM_FORCE_AVX2 -DGLM_FORCE_DEFAULT_ALIGNED_GENTYPES
clang-glm-aligned        | env | $clang -O1 $old_glm $aligned
clang-libc++             | env | $clang -O2 -stdlib=libc++ $new_glm -DGLM_FORCE_CTOR_INIT
clang14-fast             | env | clang++-14 $fast $old_glm
32-bit                   | qemu-i386 | i686-linux-gnu-g++ -O2 -msse2 -mfpmath=sse -static $old_glm
aarch64                  | qemu-aarch64 | aarch64-linux-gnu-g++ -O2 -static $old_glm
clang-aarch64            | qemu-aarch64 | $clang $arm64 -O2 -static $old_glm
clang-aarch64-fast       | qemu-aarch64 | $clang $arm64 -O2 -ffast-math $confirmed -static $old_glm
clang14-aarch64          | qemu-aarch64 | clang++-14 $arm64 -O2 -static $old_glm
clang-arm32              | qemu-arm | $clang $arm32 -mfpu=neon-vfpv4 -O2 -static $old_glm
windows.exe              | env WINEPREFIX=$1/wine WINEDEBUG=-all wine | $mingw -O2 -static -include windows.h $new_glm
wasm.js                  | $in_emscripten node | $in_emscripten em++ -O2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB $new_glm
BUILDS
