#!/usr/bin/env bash
# The C# binding under Mono and .NET. Usage, after ./run test: csharp.sh TOOLS
set -euo pipefail
export DOTNET_ROOT=$1/dotnet/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=0 PATH=$1/dotnet/lib/dotnet:$PATH LC_ALL=C.UTF-8
out=$PWD/build/csharp scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
mkdir -p "$out"
mcs="mcs -warnaserror -warn:4 -optimize -r:System.Numerics.dll"
sources=(examples/csharp/Watermove.cs tests/csharp/*.cs)

# The example, outside the checkout, as its README builds it. The tests use its native library too.
mkdir "$scratch/game" && git ls-files examples/csharp | xargs cp -t "$scratch/game"
cmake --install build --prefix "$scratch/prefix" >/dev/null
cmake -S "$scratch/game" -B "$scratch/game/build" -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_CXX_FLAGS=-O1 >/dev/null
cmake --build "$scratch/game/build" >/dev/null &
native_build=$!

cmake --build build --target csharp_same_bits >/dev/null
build/tests/csharp/csharp_same_bits >"$out/bits_in_cpp" || { echo "the run in C++ does not climb out" && exit 1; }
$mcs "${sources[@]}" -out:"$out/tests.exe"
dotnet "$DOTNET_ROOT"/sdk/*/Roslyn/bincore/csc.dll -nologo -langversion:7 -warnaserror -warn:9 -optimize \
    $(printf -- '-r:%s ' "$DOTNET_ROOT"/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll) "${sources[@]}" -out:"$out/tests.dll"
wait $native_build

# The page shows the example's program, and then what it prints.
block() { awk -v start="\`\`\`$1" -v nth="${2:-1}" '/^```$/ && inside { exit } inside; $0 == start && !--nth { inside = 1 }' docs/csharp.md; }
diff <(block csharp) examples/csharp/Program.cs
(cd "$scratch/game" && $mcs ./*.cs -out:pool.exe && LD_LIBRARY_PATH=build mono pool.exe) | diff <(block text) -
block csharp 2 >"$scratch/Sea.cs" && $mcs "$scratch/Sea.cs" examples/csharp/Watermove.cs -out:"$scratch/sea.exe"
LD_LIBRARY_PATH=$scratch/game/build mono "$scratch/sea.exe" | diff <(block text 2) -
# With no JIT, a callback works only if it could be compiled ahead of time.
mkdir "$scratch/aot" && cp "$scratch/game/pool.exe" /usr/lib/mono/4.5/{mscorlib,System.Numerics}.dll "$scratch/aot"
MONO_PATH=$scratch/aot mono --aot=full "$scratch"/aot/* >/dev/null
MONO_PATH=$scratch/aot LD_LIBRARY_PATH=$scratch/game/build mono --full-aot "$scratch/aot/pool.exe" | diff <(block text) -
# The only package source is an empty folder, so nothing can be downloaded.
mkdir "$scratch/no_packages"
(cd "$scratch/game" && dotnet build --source "$scratch/no_packages" --disable-build-servers -o bin) >"$out/log" || { cat "$out/log" && exit 1; }
dotnet "$scratch/game/bin/Pool.dll" | diff <(block text) -
cp "$scratch/game/bin/Pool.runtimeconfig.json" "$out/tests.runtimeconfig.json"
echo "the example builds outside the checkout, and prints what docs/csharp.md says, also without a JIT"

mkdir "$scratch/other"
gcc -shared -x c - -o "$scratch/other/libwatermove_c.so" <<<'unsigned watermove_version(void) { return 1; }'
export LD_LIBRARY_PATH=$scratch/game/build
for tests in "mono $out/tests.exe" "dotnet $out/tests.dll"; do
    $tests tests
    $tests layout include/watermove/watermove.h | g++ -std=c++20 -Iinclude -fsyntax-only -x c++ -
    $tests bits | cmp - "$out/bits_in_cpp"
    refusal=$(LD_LIBRARY_PATH=$scratch/other $tests bits 2>&1) && exit 1
    grep -q 'but watermove_c has version 1\.' <<<"$refusal"
    echo "${tests%% *}: the layout is the header's, the bits are those of C++, and another version is refused"
done
