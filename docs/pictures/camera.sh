# shellcheck shell=bash
# Sourced by make.sh. Starts the app, works it by its keys, and photographs and films it.

declare -rA themes=([light]=1 [dark]=2)
# The guides' pictures have two pixels for each of the window's, which the app's manual relies on.
readonly guide_scale=2
declare -ri frame_ms=100

work=$(mktemp -d)
readonly work
app=
window=
camera=
declare -i cursor_x=0 cursor_y=0

stop() {
    [[ -n $app ]] || return 0
    kill "$app"
    wait "$app" || true
    app=
}
trap 'cut_filming; stop; rm -rf "$work"' EXIT

# launch THEME SCALE WIDTH HEIGHT ARGS...: starts the app afresh, with nothing stored.
launch() {
    local -ri theme=${themes[$1]} scale=$2 width=$3 height=$4
    shift 4
    stop
    local -r home=$work/home
    rm -rf "$home"
    mkdir -p "$home/gridcade"
    printf '[window]\ntheme=%s\n[sharing]\nwasAskedForName=true\n' "$theme" >"$home/gridcade/settings.ini"
    # The pointer waits in a far corner, where it lights nothing up. No installed Golly adds to the library.
    xdotool mousemove 9999 9999
    HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_DATA_DIRS=$home LANG=C.UTF-8 \
        QT_FONT_DPI=96 QT_SCALE_FACTOR=$scale build/bin/gridcade --no-sound -geometry "${width}x$height+0+0" "$@" &
    app=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --all --pid "$app" --name Gridcade)
    xdotool windowactivate --sync "$window" sleep 1
    cursor_x=0
    cursor_y=0
}

start_for_guide() {
    launch light "$guide_scale" 1024 640 "$@"
}

keys() {
    xdotool key --delay 200 "$@"
}

# repeat COUNT KEY
repeat() {
    (($1 <= 0)) || xdotool key --repeat "$1" --repeat-delay 25 "$2"
}

# enter TEXT: types it into the field that has the focus.
enter() {
    xdotool type --delay 30 "$1"
    xdotool sleep 0.3 key Return sleep 0.3
}

# run_command NAME: finds a command by its name, as a player can.
run_command() {
    xdotool key ctrl+shift+p sleep 0.7
    enter "$1"
    sleep 0.5
}

# go_to X Y [MODIFIER]: moves the editor's cursor, which starts at 0 0. With "shift+" it paints on the way.
go_to() {
    local -ri x=$1 y=$2
    local -r held=${3:-}
    repeat $((x - cursor_x)) "${held}Right"
    repeat $((cursor_x - x)) "${held}Left"
    repeat $((y - cursor_y)) "${held}Down"
    repeat $((cursor_y - y)) "${held}Up"
    cursor_x=$x
    cursor_y=$y
}

# save_picture PATH OPTIONS...: flat art loses little in 256 colours, and takes a third of the room.
save_picture() {
    local -r path=$1
    shift
    convert "$work/window.ppm" "$@" +repage +dither -colors 256 -strip -define png:compression-level=9 "PNG8:$path"
}

photograph() {
    sleep 0.5
    import -silent -window "$window" -depth 8 "$work/window.ppm"
}

# part_of_window WIDTH HEIGHT LEFT BOTTOM: prints a crop. It is measured up from the window's bottom edge, so
# that it does not move when the bars at the top change.
part_of_window() {
    echo "$(($1 * guide_scale))x$(($2 * guide_scale))+$(($3 * guide_scale))+$(($4 * guide_scale))"
}

# guide_picture NAME WIDTH HEIGHT LEFT BOTTOM
guide_picture() {
    photograph
    save_picture "docs/guides/pictures/$1.png" -gravity SouthWest -crop "$(part_of_window "${@:2}")" -resize '1200x>'
}

# thumbnail NAME WIDTH HEIGHT LEFT BOTTOM: cuts a picture for the contents out of the last photograph.
thumbnail() {
    save_picture "docs/guides/pictures/$1.png" -gravity SouthWest -crop "$(part_of_window "${@:2}")" -resize 264x
}

readme_picture() {
    photograph
    save_picture "docs/pictures/$1.png"
}

# start_filming [SPEED]: takes frames in the background until cut_filming. At a speed of 2 the film runs twice
# as fast as the app did. The frames' names sort in the order in which they were taken.
start_filming() {
    local -ri interval_ms=$((frame_ms * ${1:-1}))
    touch "$work/filming"
    while [[ -e $work/filming ]]; do
        sleep "${interval_ms}e-3" &
        import -silent -window "$window" -depth 8 "$work/frame-$(date +%s%N).ppm"
        wait
    done &
    camera=$!
}

cut_filming() {
    rm -f "$work/filming"
    [[ -z $camera ]] || wait "$camera"
    camera=
}

# save_film PATH
save_film() {
    img2webp -loop 0 -kmax 0 -lossy -q 62 -m 3 -d "$frame_ms" "$work"/frame-*.ppm -o "$1"
    rm "$work"/frame-*.ppm
}
