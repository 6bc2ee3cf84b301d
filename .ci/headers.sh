#!/usr/bin/env bash
# The headers compile in any game's build. Usage: headers.sh TOOLS
set -euo pipefail
source .ci/compilers.sh "$1"
everything=tests/package/rules_alone.cpp

find include -name '*.hpp' -printf '%P\n' | while read -r header; do
    for compiler in "g++ $old_glm" "clang++-19 -stdlib=libc++ $new_glm"; do
        echo "echo '#include <$header>' | $compiler $flags -fsyntax-only -x c++ -"
    done
done | in_parallel
echo "every header compiles alone"

together="$flags -include $out/all.hpp -fsyntax-only $everything"
{
    for glm in "$old_glm" "$new_glm"; do
        for config in INTRINSICS "AVX2 -mavx2" CTOR_INIT XYZW_ONLY EXPLICIT_CTOR "INTRINSICS -DGLM_FORCE_SWIZZLE"; do
            echo "g++ $glm -DGLM_FORCE_$config $together"
            echo "clang++-19 $glm -DGLM_FORCE_$config -DGLM_FORCE_ALIGNED_GENTYPES $together"
        done
    done
    echo "clang++-14 $old_glm $together"
} | in_parallel
echo "and all together, however glm is configured"

# libstdc++ takes back Windows.h's min and max, and Microsoft's library does not, so they are put back.
{
    sed '1i #include <windows.h>' $out/not_ours.hpp
    printf '#define %s(...) a_macro_of_the_host\n' min max check verify ensure
    echo '#define PI (3.1415926535897932f)'
} >$out/macros.hpp
$mingw $old_glm -include $out/macros.hpp $together
echo "and after the macros of Windows and Unreal"

printf "%s $flags $old_glm -fno-exceptions -fno-rtti -c $everything -o /dev/null\n" g++ clang++-19 | in_parallel
echo "the rules need no exceptions or RTTI"

# These are defined outside the exact region, and so would compute with the host's flags.
g++ $flags $old_glm -include $out/all.hpp -fkeep-inline-functions -w -c $everything -o $out/kept.o
if nm $out/kept.o | grep -E '_ZN3glm(pl|mi|ml|dv|ng)If|_ZN3glm3vecILi3Ef[^ ]*EE(pL|mI|mL|dV)I' | c++filt | grep .; then exit 1; fi
if grep -rnE 'std::(abs|sqrt|floor|ceil|round|fmod|isnan|isinf|isfinite|lerp)\b' include; then exit 1; fi
echo "no arithmetic is glm's or the standard library's"

clang++-19 -stdlib=libc++ $flags $new_glm -Itests/support -Iexamples/programs/scenes -DWATERMOVE_RECORDINGS='"tests/recordings"' \
    -DWATERMOVE_MORE_RECORDINGS='""' tests/main.cpp build/tests/CMakeFiles/io_tests.dir/Unity/*.cxx -o $out/io
$out/io --minimal
echo "io/ reads alike with libc++"
