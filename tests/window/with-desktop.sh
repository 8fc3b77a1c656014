#!/usr/bin/env bash
# Runs a command on an X display of its own. Focus only moves between windows under a window manager.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24 -noreset' "$0" --inside "$@"
fi
shift

folder=$(mktemp -d)
XDG_CONFIG_HOME=$folder XDG_CACHE_HOME=$folder openbox --startup "touch $folder/ready" >/dev/null 2>&1 &
manager=$!
trap 'kill "$manager"; rm -rf "$folder"' EXIT
for _ in {1..300}; do
    [[ ! -e $folder/ready ]] || break
    sleep 0.1
done
# With no sound server, which must be no error.
PULSE_SERVER=unix:$folder/absent QT_QPA_PLATFORM=xcb "$@"
