#!/usr/bin/env bash
# Prints the path of a Godot 4: $GODOT, else the one on the path, else one that it fetches on Debian.
# Usage: find_godot.sh [FOLDER to keep a fetched Godot in]
set -euo pipefail
if [[ -n ${GODOT:-} ]]; then
    command -v "$GODOT" || { echo "watermove: GODOT is '$GODOT', which is not a program" >&2 && exit 1; }
    exit
fi
command -v godot && exit

home=${1:-${XDG_CACHE_HOME:-$HOME/.cache}/watermove/godot}
[[ -x $home/godot ]] && echo "$home/godot" && exit

archive() {
    source /etc/os-release && [[ $ID == debian ]] &&
        apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $VERSION_CODENAME" | sed -n 1p
}
if [[ -z $(archive 2>/dev/null) ]]; then
    echo "watermove: no Godot found. Install Godot 4.6 or later, and set GODOT to the program." >&2
    exit 1
fi

# Only Debian's unstable suite has Godot 4, and it needs a newer C library. So it is unpacked, and nothing is installed.
echo "watermove: fetching Godot (160 MB) into $home" >&2
mkdir -p "$home"/apt/{lists/partial,cache/archives/partial}
home=$(cd "$home" && pwd)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(archive) sid main" >"$home/apt/sources.list"
: >"$home/apt/status"
apt=(apt-get -qq -o Dir::Etc::sourcelist="$home/apt/sources.list" -o Dir::Etc::sourceparts=- -o Dir::State::lists="$home/apt/lists"
    -o Dir::Cache="$home/apt/cache" -o Dir::State::status="$home/apt/status" -o Debug::NoLocking=true
    -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update >&2
"${apt[@]}" install -y --download-only --no-install-recommends godot >&2
for package in "$home"/apt/cache/archives/*.deb; do dpkg -x "$package" "$home/root"; done
rm -r "$home/apt"

libraries=$(dirname "$home"/root/usr/lib/*-linux-gnu*/libc.so.6)
printf '#!/usr/bin/env bash\nexec %q --library-path %q %q "$@"\n' \
    "$(echo "$libraries"/ld-linux*.so.?)" "$libraries:$libraries/pulseaudio" "$home/root/usr/bin/godot" >"$home/godot"
chmod +x "$home/godot"
echo "$home/godot"
