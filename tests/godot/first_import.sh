#!/usr/bin/env bash
# The zip, unpacked into an empty project, loads when the editor first opens, and swims.
# Usage: first_import.sh ZIP FOLDER that holds gdextension_interface.h
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/project.sh"

new_project "$work/editor"
cp "$tests/first_swim.gd" "$work/editor"
quietly headless "$work/editor" --editor --quit-after 300
quietly headless "$work/editor" --fixed-fps 60 -s first_swim.gd
echo "opened in the editor for the first time, the addon loads and swims"

# Godot 4.6 aborts as it exits from a first --import, if that found an extension with any class in it.
new_project "$work/import"
cp "$tests/first_swim.gd" "$work/import"
if ! (headless "$work/import" --import) >/dev/null 2>&1; then
    new_project "$work/control"
    gcc -shared -fPIC -I"$2" -xc "$tests/empty_extension.h" -o "$work/control/addons/watermove/bin/watermove.so"
    if (headless "$work/control" --import) >/dev/null 2>&1; then echo "only our extension aborts the import" && exit 1; fi
    echo "the first --import aborts, as it does with an extension of one empty class"
fi
quietly headless "$work/import" --fixed-fps 60 -s first_swim.gd
quietly headless "$work/import" --import
echo "after the first --import the addon swims, and a second one succeeds"
