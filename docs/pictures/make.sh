#!/usr/bin/env bash
# Run by ./dev pictures, from the project's root and on a display of its own. Plays the app and photographs it.
set -euo pipefail

home=$(mktemp -d)
app=
trap '[[ -z $app ]] || kill "$app"; rm -rf "$home"' EXIT

# start THEME ARGS...: 1 is light and 2 is dark.
start() {
    mkdir -p "$home/gridcade"
    printf '[window]\ntheme=%s\n' "$1" >"$home/gridcade/settings.ini"
    shift
    XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home LANG=C.UTF-8 build/bin/gridcade --no-sound "$@" &
    app=$!
    window=$(xdotool search --sync --onlyvisible --all --pid "$app" --name Gridcade)
    xdotool windowactivate --sync "$window" sleep 2
}

keys() {
    xdotool key --delay 250 "$@"
}

finish() {
    # Long enough for a message over the board to go.
    sleep 8
    import -window "$window" -strip "docs/pictures/$1.png"
    kill "$app"
    wait "$app" || true
    app=
}

start 2 --game life --seed 7
finish life

start 2 resources/levels/daleks/the-keep.daleks.json
finish scrapyard

start 1 resources/levels/lemonade/school-square.town.json --seed 1
keys b b b Return 3
sleep 15
keys 1
finish lemonade

start 1 resources/levels/lemonade/gull-point.town.json --edit
finish editor
