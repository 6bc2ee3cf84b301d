#!/usr/bin/env bash
# The headers compile in any game's build, and take nothing from it. Usage: headers.sh TOOLS
set -euo pipefail
source .ci/compilers.sh "$1"
everything=tests/package/rules_alone.cpp
find include -name '*.hpp' -printf '#include <%P>\n' >$out/all.hpp

alone() { find include -name '*.hpp' -printf '%P\n' | xargs -P "$(nproc)" -I{} sh -c "echo '#include <{}>' | $* $flags -fsyntax-only -x c++ -"; }
alone g++ "$old_glm"
alone clang++-19 -stdlib=libc++ "$new_glm"
echo "every header compiles alone"

together() { "$@" $flags -include $out/all.hpp -fsyntax-only $everything; }
for glm in "$old_glm" "$new_glm"; do
    for config in INTRINSICS "AVX2 -mavx2" CTOR_INIT XYZW_ONLY EXPLICIT_CTOR "INTRINSICS -DGLM_FORCE_SWIZZLE"; do
        together g++ $glm -DGLM_FORCE_$config &
        together clang++-19 $glm -DGLM_FORCE_$config -DGLM_FORCE_ALIGNED_GENTYPES
        wait $!
    done
done
together clang++-14 $old_glm
echo "and all together, however glm is configured"

# libstdc++ takes back Windows.h's min and max, and Microsoft's library does not, so they are put back.
{
    grep -rhE '^#include <([a-z_.]+|glm/.*)>' include | sort -u | sed '1i #include <windows.h>'
    printf '#define %s(...) a_macro_of_the_host\n' min max check verify ensure
    echo '#define PI (3.1415926535897932f)'
} >$out/macros.hpp
together $mingw $old_glm -include $out/macros.hpp
echo "and after the macros of Windows and Unreal"

for compiler in g++ clang++-19; do
    $compiler $flags $old_glm -fno-exceptions -fno-rtti -c $everything -o $out/rules_alone.o
done
echo "the rules need no exceptions or RTTI"

# These are defined outside the exact region, and so would compute with the host's flags.
g++ $flags $old_glm -include $out/all.hpp -fkeep-inline-functions -w -c $everything -o $out/kept.o
if nm $out/kept.o | grep -E '_ZN3glm(pl|mi|ml|dv|ng)If|_ZN3glm3vecILi3Ef[^ ]*EE(pL|mI|mL|dV)I' | c++filt | grep .; then exit 1; fi
if grep -rnE 'std::(abs|sqrt|floor|ceil|round|fmod|isnan|isinf|isfinite|lerp)\b' include; then exit 1; fi
echo "no arithmetic is glm's or the standard library's"

for compiler in g++ clang++-19; do bash tests/package/host_flags.sh "$PWD" $compiler >/dev/null; done
echo "linking the target leaves the host's code as it was"

if i686-linux-gnu-g++ $flags $old_glm -fsyntax-only $everything 2>$out/x87.log; then exit 1; fi
grep -q 'x87 arithmetic' $out/x87.log
echo "x87 is refused"

clang++-19 -stdlib=libc++ $flags $new_glm -Itests/support -Iexamples/common -DWATERMOVE_RECORDINGS='"tests/recordings"' \
    -DWATERMOVE_MORE_RECORDINGS='""' tests/main.cpp tests/io/*.cpp -o $out/io
$out/io --minimal
echo "io/ reads alike with libc++"
