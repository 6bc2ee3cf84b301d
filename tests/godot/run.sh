#!/usr/bin/env bash
# Runs the tests on the addon's zip, outside the checkout. Usage: run.sh ZIP [SUITE...]
# WATERMOVE_SEED, a whole number, picks other random shores and ticks.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/project.sh"
suites=("${@:2}")
(($# > 1)) || suites=(swimmer shores goldsrc mistakes scenes docs benchmark)

project=$work/tests
new_project "$project"
cp -r "$tests"/* "$root/examples/godot/project/demo" "$project"
mkdir "$project/.godot"
echo res://addons/watermove/watermove.gdextension >"$project/.godot/extension_list.cfg"
quietly headless "$project" --import
quietly headless "$project" -s warnings_as_errors.gd

# Usage: run_suites ENGINE THREADED SUITE...
run_suites() {
    echo "-- $1, on its own thread: $2"
    printf '[physics]\n3d/physics_engine="%s"\n3d/run_on_separate_thread=%s\n' "$1" "$2" >"$project/override.cfg"
    # The suites judge the errors themselves, and some expect them.
    headless "$project" --no-header --fixed-fps 60 -- "${@:3}" >"$work/log" || { cat "$work/log" && exit 1; }
    grep -vE '^(ERROR|WARNING|$| +(at:|GDScript backtrace|\[[0-9]+\]))' "$work/log"
}
for engine in GodotPhysics3D "Jolt Physics"; do
    run_suites "$engine" false "${suites[@]}"
    (($# > 1)) || run_suites "$engine" true docs goldsrc
done
(($# > 1)) && exit

echo "-- the editor"
rm "$project/override.cfg"
headless "$project" --editor --quit-after 3000 res://editor/editor.tscn >"$work/log" || true
grep -E '^[1-9][0-9]* passed, 0 failed' "$work/log" || { cat "$work/log" && exit 1; }
