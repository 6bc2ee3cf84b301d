#!/usr/bin/env bash
# Packs the addon, whose Linux library has been built, as BUILD/watermove-godot.zip. With mingw it adds the Windows library.
# Usage: pack.sh GODOT BUILD
set -euo pipefail
godot=$1 build=$(realpath "$2")
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../..
addon=$here/project/addons/watermove

rm -rf "$build/godot-zip"
mkdir -p "$build/godot-zip/addons"
cp -r "$addon" "$build/godot-zip/addons"
packed=$build/godot-zip/addons/watermove

if mingw=$(command -v x86_64-w64-mingw32-g++-posix || command -v x86_64-w64-mingw32-g++); then
    # glm gets a folder of its own, because the rest of /usr/include is for Linux.
    windows=$build/godot-windows
    mkdir -p "$windows/glm/include"
    ln -sfn /usr/include/glm "$windows/glm/include/glm"
    echo 'add_library(glm::glm INTERFACE IMPORTED GLOBAL)
target_include_directories(glm::glm INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)' >"$windows/glm/glmConfig.cmake"
    { cmake -S "$here" -B "$windows" -DCMAKE_BUILD_TYPE=Release -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER="$mingw" \
        -Dglm_DIR="$windows/glm" -DWATERMOVE_GODOT="$godot" && cmake --build "$windows" --target godot_addon; } \
        >"$windows/log" 2>&1 || { cat "$windows/log" >&2 && exit 1; }
    cp "$addon/bin/watermove.dll" "$packed/bin"
else
    echo "watermove: mingw is not installed, so the zip has no Windows library" >&2
    rm -f "$packed/bin/watermove.dll"
fi

cp "$root/LICENSE" "$packed"
[[ ! -e /usr/share/doc/libglm-dev/copyright ]] || cp /usr/share/doc/libglm-dev/copyright "$packed/LICENSE-glm"
# The picture and the other pages are not in the zip.
sed -E '/^!\[/,+1d; s|\[([^]]+)\]\(([a-z_]+\.md)[^)]*\)|\1 (docs/\2 in watermove)|g' "$root/docs/godot.md" >"$packed/README.md"
cd "$build/godot-zip"
cmake -E tar cf "$build/watermove-godot.zip" --format=zip addons
echo "$build/watermove-godot.zip holds" $(ls "$packed/bin")
