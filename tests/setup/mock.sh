#!/usr/bin/env bash
# Stands in for the program that it is linked as, for dev_test.sh. It prints each call that would change the system,
# so that the test sees those in order among the messages of ./dev. The MOCK_ variables describe the system.
set -euo pipefail

name=${0##*/}
packages=()
action=
for argument in "$@"; do
    case $argument in
    -* | *=*) ;;
    update | install | download) action=$argument ;;
    *) packages+=("$argument") ;;
    esac
done

simulate() {
    local package
    for package in "${packages[@]}"; do
        [[ $package != "${MOCK_UNKNOWN:-}" ]] || exit 100
        [[ $package != "${MOCK_CONFLICTING:-}" ]] || echo 'Remv gnome [1:43+1]'
        echo "Inst $package (1.0 Debian:stable [amd64])"
    done
    echo 'Inst libneeded1 (1.0 Debian:stable [amd64]) []'
    echo "${MOCK_PLAN:-}"
}

case $name in
apt-get)
    if [[ $* == *--simulate* ]]; then
        simulate
    elif [[ $action == update ]]; then
        exit "${MOCK_UPDATE_STATUS:-0}"
    else
        echo "CALL $action ${packages[*]} WITH $*" >&2
        [[ $action != download ]] || touch "${packages[@]/%/.deb}"
    fi
    ;;
apt-config) echo "system_lists='$PWD/no-lists/'" ;;
dpkg) echo amd64 ;;
dpkg-query)
    if [[ -v MOCK_MISSING && " $MOCK_MISSING " != *" ${*: -1} "* ]]; then
        echo 'installed amd64'
    else
        echo 'installed i386'
    fi
    ;;
dpkg-deb)
    mkdir -p "$3/usr/bin"
    ln -s "$(type -P true)" "$3/usr/bin/$(basename "$2" .deb)"
    ;;
id) echo "${MOCK_USER:-1000}" ;;
sudo)
    echo 'CALL sudo' >&2
    [[ -z ${MOCK_SUDO_REFUSES:-} ]] || exit 1
    exec "$@"
    ;;
cmake)
    # Failing here ends every command once its packages are there.
    echo 'CALL cmake' >&2
    exit 1
    ;;
esac
