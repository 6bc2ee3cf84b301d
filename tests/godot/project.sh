# Sourced by the scripts beside it, with the zip as their first argument.
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$tests/../..
zip=$(realpath "$1")
godot=$(bash "$root/examples/godot/find_godot.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# The editor's own settings stay as they are.
export XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data

# Usage: new_project FOLDER. It holds the addon, and the scripts of docs/godot.md in from_docs/.
new_project() {
    mkdir -p "$1/from_docs"
    touch "$1/project.godot"
    (cd "$1" && cmake -E tar xf "$zip")
    awk -v to="$1/from_docs" '/^<!-- .*\.gd -->$/ { name = $2 } /^```$/ { file = "" } file { print >>file }
        /^```gdscript$/ { if (!name) exit 1; file = to "/" name; name = "" }' "$root/docs/godot.md"
}

# Usage: headless PROJECT ARGUMENTS...
headless() { timeout 300 "$godot" --headless --path "$@" 2>&1; }

# Usage: quietly COMMAND... Shows the output only if the command fails or prints an error.
quietly() {
    local log
    log=$("$@") && ! grep -q 'ERROR' <<<"$log" || { echo "$log" && return 1; }
}
