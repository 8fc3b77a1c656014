#!/usr/bin/env bash
# Runs a program that ./dev has unpacked into build/tools, or else the system's own. Usage: run-tool.sh PROGRAM [ARGS]
set -euo pipefail
shopt -s nullglob

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
package=$1
if [[ $1 == at-spi2-registryd ]]; then
    package=at-spi2-core
    export PATH=$root/build/tools/$package/usr/libexec:$PATH:/usr/libexec
fi
readonly folder=$root/build/tools/$package

if [[ -d $folder ]]; then
    export PATH=$folder/usr/bin:$PATH
    export XDG_DATA_DIRS=$folder/usr/share:/usr/share XDG_CONFIG_DIRS=$folder/etc/xdg
    for libraries in "$folder"/usr/lib/*-linux-*/{,pulseaudio/}; do
        export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    done
    for modules in "$folder"/usr/lib/pulse-*/modules; do
        export PULSE_DLPATH=$modules LD_LIBRARY_PATH=$modules${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    done
fi
exec "$@"
