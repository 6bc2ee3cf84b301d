#!/usr/bin/env bash
# Including the headers changes nothing in a game's own code, and a build that cannot be exact is refused.
# Usage: host.sh TOOLS
set -euo pipefail
source .ci/compilers.sh "$1"

# Usage: prints_the_same NAME RUNNER COMPILER...
prints_the_same() {
    local program=build/platforms/host-$1 compile=("${@:3}" -std=c++20 -Iinclude -w tests/package/host.cpp)
    "${compile[@]}" -o "$program-without"
    grep -v '/c/' build/platforms/all.hpp >"$program.hpp"
    "${compile[@]}" -include "$program.hpp" -o "$program-with"
    diff <($2 "$program-without") <($2 "$program-with")
    $2 "$program-with" | grep -q 'a sum of dvec3'
}
export -f prints_the_same
in_parallel <<END
prints_the_same gcc env g++ -O0
prints_the_same gcc-fma env g++ -O2 -mfma
prints_the_same gcc-fast env g++ -O2 -mfma -ffast-math
prints_the_same clang-fma env clang++-19 -O2 -mfma
prints_the_same clang-unfused env clang++-19 -O2 -mfma -ffp-contract=off -stdlib=libc++
prints_the_same clang-fast env clang++-19 -O2 -mfma -ffast-math
prints_the_same clang-arm64 qemu-aarch64 clang++-19 $arm64 -O2 -static $old_glm
prints_the_same clang14-arm64 qemu-aarch64 clang++-14 $arm64 -O2 -static $old_glm
prints_the_same clang-arm32 qemu-arm clang++-19 $arm32 -mfpu=neon-vfpv4 -O2 -static $old_glm
prints_the_same clang-arm32-unfused qemu-arm clang++-19 $arm32 -mfpu=neon-vfpv4 -ffp-contract=off -O2 -static $old_glm
END
echo "a host's file prints the same with and without the headers"

# A C header such as <math.h> would bring overloads of its own.
if grep -E '\.h>' $out/not_ours.hpp | grep -v '<stdint.h>'; then exit 1; fi
cat $out/not_ours.hpp $out/all.hpp >$out/both.hpp
declared() {
    clang++-19 $flags -w -fsyntax-only -fno-color-diagnostics -Xclang -ast-dump "$1" | grep -E '^[|`]-' | sed -E 's/^..|0x[0-9a-f]+//g'
    clang++-19 $flags -w -E -dM "$1" | sort
}
declared $out/not_ours.hpp >$out/not_ours.txt &
declared $out/both.hpp >$out/both.txt
wait $!
diff $out/not_ours.txt $out/both.txt | grep '^>' >$out/added.txt || true
grep -q 'NamespaceDecl.* watermove$' $out/added.txt
if grep -vE '^> (NamespaceDecl.* watermove|#define WATERMOVE_.*|LinkageSpecDecl .*watermove\.h:.*)$' $out/added.txt; then exit 1; fi
echo "the headers declare only namespace watermove, the C interface and WATERMOVE_ macros"

for compiler in g++ clang++-19; do
    copies=$($compiler $flags -O2 -S -o - -x c++ - <<'END' | grep -c '# my query'
#include <watermove/immersion.hpp>
#include <watermove/player_move.hpp>
using namespace watermove;
struct Mine {
    Trace trace(glm::vec3, glm::vec3, Hull) const { asm volatile("# my query"); return {}; }
    Contents contents(glm::vec3) const;
};
struct MyWater {
    immersion::Sample sample(glm::vec3, double) const { asm volatile("# my query"); return {}; }
};
void move(Player& player, const Command& command) { player_move(player, command, Mine{}); }
void swim(immersion::Swimmer& swimmer, const immersion::Command& command) { (void)immersion::step(swimmer, immersion::Feet{}, command, MyWater{}, immersion::Settings{}); }
END
    )
    ((copies == 2))
done
echo "each of a host's callbacks is compiled once"

bash tests/package/host_flags.sh "$PWD" >/dev/null
echo "linking the CMake target adds no compiler option"

refused() { [[ $(! "${@:2}" $flags $old_glm -fsyntax-only -x c++ - 2>&1 <<<'#include <watermove/immersion/mode.hpp>') == *"$1"* ]]; }
refused 'x87 arithmetic' i686-linux-gnu-g++
for fast in -ffast-math -funsafe-math-optimizations '-ffast-math -fno-finite-math-only'; do
    refused '-DWATERMOVE_FP_CONTRACT_ON' clang++-19 $arm64 $fast
    refused 'cannot give the same bits' clang++-19 $arm32 $fast
done
refused 'cannot give the same bits' clang++-14 $arm64 -ffast-math
echo "x87, and fast math that clang cannot turn off, are refused"
