# Sourced by ./run and .ci/run.

basics=(g++ make cmake libglm-dev libcli11-dev libfmt-dev)
test_packages=(doctest-dev librapidcheck-dev)
sandbox_packages=(pkg-config libsdl2-dev libimgui-dev libgl-dev libgl1-mesa-dri)

# Installs those of the named Debian packages that are missing, and says so. Elsewhere CMake names what it lacks.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "watermove: installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
