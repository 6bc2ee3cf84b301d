#!/usr/bin/env bash
# Builds an example outside the project. Usage: consume.sh install|add_subdirectory|FetchContent SOURCE BUILD [PORT [CMAKE OPTIONS]]
set -euo pipefail
way=$1 source=$2 build=$3 example=${4:-quickstart}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$source/examples/$example" game

get_with() { sed -i.bak "s|find_package(watermove CONFIG REQUIRED)|$1|" game/CMakeLists.txt; }
case $way in
install) cmake --install "$build" --prefix prefix ;;
add_subdirectory) get_with "add_subdirectory(\"$source\" watermove)" ;;
FetchContent) get_with "include(FetchContent)\nFetchContent_Declare(watermove SOURCE_DIR \"$source\")\nFetchContent_MakeAvailable(watermove)" ;;
esac

cmake -S game -B out -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:5}"
cmake --build out
[[ ! -e out/libwatermove_c.so ]] || python3 game/lake.py out/libwatermove_c.so | grep 'swims at 200 u/s, at water level 3'
[[ $example == quickstart ]] || { ctest --test-dir out --output-on-failure --no-tests=error; exit; }

out/quickstart | grep 'swimming at 200 u/s'
# Nothing of ours is built along with it.
[[ -z $(find out -name "*watermove_c*.a") ]]
[[ $(grep -c '"file"' out/compile_commands.json) == 1 ]]
