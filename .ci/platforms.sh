#!/usr/bin/env bash
# Each header alone, and the pinned hash, with every compiler that we can run. Usage: platforms.sh TOOLS
set -euo pipefail
tools=$1 out=build/platforms
mkdir -p $out/debian
ln -sfn /usr/include/glm $out/debian/glm # a cross compiler must not see the rest of /usr/include
old_glm="-isystem $out/debian" new_glm="-isystem $tools/newer/include"
flags="-std=c++20 -ffp-contract=off -Wall -Wextra -Wconversion -Wshadow -Werror -Iinclude"
mingw=x86_64-w64-mingw32-g++-posix

# libstdc++ takes back Windows.h's min and max, and Microsoft's library does not, so they are put back.
{
    grep -rhE '^#include <([a-z_]+|glm/.*)>' include | sort -u | sed '1i #include <windows.h>'
    printf '#define min(a, b) windows_min\n#define max(a, b) windows_max\n'
} >$out/windows_first.hpp

alone() { find include -name '*.hpp' -printf '%P\n' | xargs -P "$(nproc)" -I{} sh -c "echo '#include <{}>' | $* $flags -fsyntax-only -x c++ -"; }
alone g++ "$old_glm"
alone clang++-19 "$new_glm"
alone $mingw "$new_glm" -include windows.h
find include -name '*.hpp' -printf '#include <%P>\n' | $mingw $flags $old_glm -include $out/windows_first.hpp -fsyntax-only -x c++ -
echo "every header compiles alone"

for compiler in g++ clang++-19; do
    $compiler $flags $old_glm -fno-exceptions -fno-rtti -c tests/package/rules_alone.cpp -o $out/rules_alone.o
done
echo "the rules need no exceptions or RTTI"

# Usage: check_hash NAME RUNNER COMPILER FLAGS...
check_hash() {
    "${@:3}" $flags -Itests/support tests/determinism/determinism.cpp -o "$out/$1"
    printf '%-20s' "$1"
    $2 "$out/$1"
}
check_hash gcc-O0 env g++ -O0 $old_glm
check_hash gcc-O3 env g++ -O3 $old_glm
check_hash gcc-native env g++ -O3 -march=native $new_glm
check_hash clang-O0 env clang++-19 -O0 $new_glm
check_hash clang-O3 env clang++-19 -O3 $old_glm
check_hash clang-native env clang++-19 -O3 -march=native $new_glm
check_hash aarch64 qemu-aarch64 aarch64-linux-gnu-g++ -O3 -static $old_glm
in_emscripten="micromamba run -p $tools/emscripten"
check_hash wasm.js "$in_emscripten node" $in_emscripten em++ -O2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB $new_glm
$mingw -O2 $flags $new_glm -include windows.h -Itests/support -c tests/determinism/determinism.cpp -o $out/windows.o
