#!/usr/bin/env bash
# Runs a command on an X display of its own. Focus only moves between windows under a window manager.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 ${GRIDCADE_SCREEN:-1400x900}x24 -noreset" \
        "$0" --inside "$@"
fi
shift

# The caller's own desktop must not choose the dialogs, show the windows or keep their settings.
unset WAYLAND_DISPLAY SESSION_MANAGER XDG_CURRENT_DESKTOP DESKTOP_SESSION GNOME_DESKTOP_SESSION_ID KDE_FULL_SESSION
export XDG_SESSION_TYPE=x11 GDK_BACKEND=x11 GSETTINGS_BACKEND=memory GTK_USE_PORTAL=0 NO_AT_BRIDGE=1

folder=$(mktemp -d)
XDG_CONFIG_HOME=$folder XDG_CACHE_HOME=$folder "$(dirname "$0")/run-tool.sh" \
    openbox --startup "touch $folder/ready" >"$folder/log" 2>&1 &
manager=$!
trap 'kill "$manager"; rm -rf "$folder"' EXIT
for _ in {1..300}; do
    [[ ! -e $folder/ready ]] || break
    sleep 0.1
done
if [[ ! -e $folder/ready ]]; then
    echo "Openbox did not start. ./dev test fetches it." >&2
    cat "$folder/log" >&2
    exit 1
fi
# With no sound server, which must be no error.
PULSE_SERVER=unix:$folder/absent QT_QPA_PLATFORM=xcb "$@"
