# shellcheck shell=bash
# Shared by the scripts: finds the checkout, installs what is missing and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

# The rows of packages.txt for the given needs.
package_rows() {
    awk -v needs=" $* " 'index(needs, " " $1 " ")' "$root/scripts/packages.txt"
}

probe() {
    case $1 in
    command:*) command -v "${1#command:}" >/dev/null ;;
    module:*)
        local module=${1#module:}
        pkg-config --exists "${module/>=/ >= }" 2>/dev/null
        ;;
    esac
}

apt_install() {
    local as_root=()
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || die "Some packages are missing. As root, run:" \
            "  apt-get update && apt-get install $*"
        as_root=(sudo)
    fi
    echo "Installing missing packages with ${as_root[*]:+sudo }apt-get: $*"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q
        -o DPkg::Lock::Timeout=120 -o Acquire::Retries=3)
    # One unreachable source fails the update, but need not stop the install.
    "${apt[@]}" update </dev/null || true
    "${apt[@]}" install -y --no-install-recommends "$@" </dev/null ||
        die "The packages could not be installed. Teahouse needs Debian 12, Ubuntu 23.04 or later."
}

# require NEED...: installs what is missing on Debian and Ubuntu, and names it elsewhere.
require() {
    local package check what missing=()
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        while read -r _ package _; do
            [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i* ]] ||
                missing+=("$package")
        done < <(package_rows "$@")
        [ ${#missing[@]} -eq 0 ] || apt_install "${missing[@]}"
        missing=()
    fi
    # Debian keeps its games here, off root's path.
    PATH=$PATH:/usr/games
    while read -r _ _ check what; do
        probe "$check" || missing+=("  $what")
    done < <(package_rows "$@")
    [ ${#missing[@]} -eq 0 ] || die "Please install these, then try again:" "${missing[@]}"
}

# configure FOLDER MESON_OPTION...
configure() {
    local folder=$1 log
    shift
    if [ ! -f "$folder/build.ninja" ]; then
        log=$(meson setup "$folder" "$root" "$@" 2>&1) || die "$log"
    fi
}

# build FOLDER MESON_OPTION...
build() {
    configure "$@"
    ninja -C "$1" ${CI:+--quiet}
}
