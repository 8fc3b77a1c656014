#!/usr/bin/env bash
# Checks what ./dev installs, on a copy whose PATH holds mocks in place of apt, dpkg and sudo.
set -euo pipefail

source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p bin tmp tests/window
cp -r "$source_folder/dev" "$source_folder/.ci" .
cp "$source_folder/tests/window/run-tool.sh" tests/window
for program in awk basename bash cat chmod cp dirname echo env fold grep ln mkdir mktemp mv rm sort touch true xargs; do
    ln -s "$(type -P "$program")" bin
done
for program in apt-config apt-get cmake dpkg dpkg-deb dpkg-query id sudo; do
    ln -s "$source_folder/tests/setup/mock.sh" "bin/$program"
done
echo VERSION_CODENAME=bookworm >debian-12
echo VERSION_CODENAME=trixie >debian-13

failures=0
environment=(env -i "PATH=$work/bin" "TMPDIR=$work/tmp" "OS_RELEASE=$work/debian-12")

# run COMMAND [VARIABLE=VALUE...] keeps what was printed as one line. Unless MOCK_MISSING is given, all is missing.
run() {
    title=$*
    output=$("${environment[@]}" "${@:2}" ./dev "$1" 2>&1 </dev/null | tr -s '\n ' ' ') || true
}

# answer TEXT [VARIABLE=VALUE...] runs ./dev build on a terminal and types the text.
answer() {
    title="build, answering $*"
    output=$(script -qc "$(printf '%q ' "${environment[@]}" "${@:2}") ./dev build" /dev/null <<<"$1" |
        tr -s '\r\n ' ' ') || true
}

fail() {
    printf 'FAIL: ./dev %s\n  %s\n  It printed: %s\n' "$title" "$1" "$output"
    failures=$((failures + 1))
}

# These two take a regular expression.
expect() {
    [[ $output =~ $1 ]] || fail "This is missing: $1"
}

reject() {
    [[ ! $output =~ $1 ]] || fail "This must not be there: $1"
}

# installs PACKAGE... and leaves_out PACKAGE... look at what apt was told to install.
installs() {
    local package
    for package in "$@"; do
        expect "CALL install ([^ W]+ )*$package "
    done
}

leaves_out() {
    local package
    for package in "$@"; do
        reject "CALL install ([^ W]+ )*$package "
    done
}

# The whole plan comes before the password, and apt is forbidden to remove anything.
run play MOCK_MISSING='cmake mold'
expect 'will install: cmake libneeded1 mold CALL sudo CALL install cmake mold WITH .*--no-remove.* CALL cmake'
reject 'CALL sudo.*will install'

run play MOCK_MISSING=
expect '^CALL cmake $'

run play MOCK_MISSING='cmake mold' MOCK_CONFLICTING=mold
expect 'would remove: gnome Installing mold conflicts with keeping: gnome .*nothing was changed'
reject 'CALL|Installing cmake'

run play MOCK_UNKNOWN=mold
expect 'no way to install'
reject CALL

readonly update='Inst libc6 [2.36-1] (2.36-2 Debian:stable [amd64])'
run play MOCK_PLAN="$update"
expect 'will be updated: libc6 CALL sudo'
answer n MOCK_PLAN="$update"
expect 'will be updated: libc6 .*Nothing was changed'
reject CALL
answer y MOCK_PLAN="$update"
expect 'CALL install'
run play MOCK_PLAN=$'The following packages will be DOWNGRADED:\n'"$update"
expect 'older version.* libc6'
reject CALL

# One source that cannot be reached does not stop the rest.
run play MOCK_UPDATE_STATUS=100
expect 'could not be refreshed.*CALL install'

run play MOCK_USER=0
expect 'CALL install'
reject 'CALL sudo'

run play MOCK_MISSING=mold MOCK_SUDO_REFUSES=1
expect 'administrator.*apt-get install --no-remove --no-install-recommends mold $'

mv bin/sudo .
run play MOCK_MISSING=mold
expect 'no sudo here.*apt-get install --no-remove --no-install-recommends mold $'
reject CALL

# The sound server and the window manager need no root, even if installing them would remove the desktop.
run test MOCK_MISSING='openbox pulseaudio' MOCK_CONFLICTING=pulseaudio
expect 'CALL download libneeded1 openbox .*CALL download libneeded1 pulseaudio .*CALL cmake'
reject 'CALL install'
run test MOCK_MISSING='openbox pulseaudio'
expect '^CALL cmake $'
run test MOCK_MISSING=at-spi2-core
expect 'CALL download at-spi2-core libneeded1 .*CALL cmake'
reject 'CALL install'
run test MOCK_MISSING=at-spi2-core
expect '^CALL cmake $'
mv sudo bin

for command in play build test sanitize lint bench fuzz stress soak pictures package; do
    run "$command"
    installs cmake qt6-base-dev
    leaves_out pulseaudio openbox at-spi2-core
    case $command in
    test) installs dbus-daemon golly tiled xvfb pulseaudio-utils qt6-gtk-platformtheme ;;
    sanitize) leaves_out xvfb libpulse-dev pulseaudio-utils qt6-gtk-platformtheme ;;
    bench) leaves_out tiled pulseaudio-utils qt6-gtk-platformtheme ;;
    stress | soak | pictures) leaves_out golly tiled pulseaudio-utils qt6-gtk-platformtheme ;;
    *) leaves_out golly tiled xvfb pulseaudio-utils qt6-gtk-platformtheme ;;
    esac
done

run sounds MOCK_MISSING=fluidsynth MOCK_SUDO_REFUSES=1
expect 'administrator.*--no-install-recommends fluidsynth $'
run test
leaves_out fluidsynth fluid-soundfont-gm

run lint
installs clang-tidy-16 clang-format-16
run lint OS_RELEASE=debian-13
installs clang-tidy clang-format-17
run fuzz OS_RELEASE=debian-13
installs clang libclang-rt-dev
run play
leaves_out qt6-svg-plugins
run play OS_RELEASE=debian-13
installs qt6-svg-plugins

[[ -z $(ls -A tmp) ]] || fail 'Its copies of the package lists were left behind.'
((failures == 0))
