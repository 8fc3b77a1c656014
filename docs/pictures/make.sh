#!/usr/bin/env bash
# Run by ./dev pictures, from the project's root and on a display of its own. Plays the scenes that it is given,
# or all of them. Each guide's scene makes the same moves as the guide tells its reader to.
set -euo pipefail
# shellcheck source=docs/pictures/camera.sh
source docs/pictures/camera.sh

readonly -a scenes=(life scrapyard lemonade editor readme film)

scene_life() {
    start_for_guide --game life --seed 7
    guide_picture life-soup 600 240 0 22
    thumbnail life-small 400 250 160 120
    run_command 'next unsolved challenge'
    keys d Right d Down d
    guide_picture life-three-cells 420 290 160 178
    keys question
    guide_picture life-why 420 290 160 178
    keys question Return
    sleep 3
    keys Return
    sleep 1
    keys question
    guide_picture life-lonely 600 250 68 195
}

scene_scrapyard() {
    start_for_guide --game daleks --seed 1
    run_command 'All ways to play'
    guide_picture scrapyard-ways 1024 478 0 60
    keys Return
    sleep 1
    guide_picture scrapyard-head-on 900 336 124 214
    thumbnail scrapyard-small 368 230 184 250
    keys Up
    sleep 0.5
    keys p Up
    guide_picture scrapyard-look 420 240 158 305
    keys Up
    sleep 2
    keys Return
    sleep 1
    keys p Down
    guide_picture scrapyard-scrap 420 360 158 185
}

scene_lemonade() {
    start_for_guide :/levels/lemonade/maple-street.town.json --seed 1
    keys Return b b
    guide_picture lemonade-morning 1024 565 0 22
    thumbnail lemonade-small 264 165 230 250
    keys Return 3
    sleep 11
    keys space
    guide_picture lemonade-day 736 520 0 22
    keys 4
    sleep 4
    guide_picture lemonade-paper 736 340 0 145
    keys Return b b ctrl+minus ctrl+minus Return 3
    sleep 15
    keys space a
    sleep 3
    guide_picture lemonade-call 340 280 102 240

    start_for_guide --game lemonade
    keys Return
    run_command "summer's map"
    guide_picture lemonade-map 724 500 0 30
}

# paint NAME: takes that ground or object from the palette of a town.
paint() {
    keys ctrl+f
    enter "$1"
}

# drag X Y X Y: uses a tool that takes one press to start and one to finish.
drag() {
    # The cursor stops at the town's edge, so it takes the way through the middle.
    go_to "$cursor_x" 0
    go_to "$1" "$2"
    keys space
    go_to "$3" "$4"
    keys space
}

lay_streets() {
    paint water
    keys period
    go_to 4 -9
    go_to 4 13 shift+
    keys comma a
    drag -13 0 13 0
    drag -4 -13 -4 9
}

build_houses() {
    keys j
    drag -11 0 11 0
    drag -4 -11 -4 8
    paint stand
    keys b
    go_to -4 2
    go_to -2 2
    keys space
}

scene_editor() {
    launch light "$guide_scale" 1080 640 --game daleks --edit
    keys space Next
    go_to -3 2
    keys space
    go_to 3 2
    keys space
    sleep 2
    guide_picture editor-board 1080 565 0 22

    start_for_guide --game lemonade --edit
    lay_streets
    keys r
    guide_picture editor-streets 690 440 46 30
    build_houses
    keys r
    guide_picture editor-town 690 440 46 30
    thumbnail editor-small 264 165 230 200

    start_for_guide --game life --edit
    keys alt+l
    enter gosper
    keys Return Escape ctrl+j
    sleep 0.5
    enter 90
    keys alt+l
    enter 'eater 1'
    go_to 14 14
    keys q
    sleep 2
    keys ctrl+Down ctrl+Down
    # The field guide's news of a glider has to go first.
    sleep 4
    guide_picture editor-eater 690 430 44 70
}

scene_readme() {
    launch dark 1 1280 800 --game life --seed 7
    # The greeting over the board has to go first.
    sleep 4
    readme_picture life

    launch dark 1 1280 800 :/levels/daleks/clocking-off.daleks.json
    readme_picture scrapyard

    launch light 1 1280 800 :/levels/lemonade/school-square.town.json --seed 1
    keys Return b b b Return 3
    sleep 15
    keys 1
    sleep 3
    readme_picture lemonade

    launch light 1 1280 800 :/levels/lemonade/gull-point.town.json --edit
    readme_picture editor
}

scene_film() {
    launch dark 1 1024 640 :/levels/lemonade/gull-point.town.json --seed 1
    keys Return b b b Return 3
    sleep 10
    keys 1
    start_filming
    keys a c
    sleep 5
    cut_filming

    local -r puzzle=levels/daleks/the-keep.daleks.json
    local moves
    moves=$(build/bin/gridcade-cli daleks solve "resources/$puzzle" | grep -oP '"moves": "\K[^"]+')
    launch dark 1 1024 640 ":/$puzzle"
    start_filming
    xdotool sleep 0.4 type --delay 800 "$moves"
    sleep 1.5
    cut_filming

    launch dark 1 1024 640 :/levels/life/glider-gun.life.json
    keys Return
    start_filming
    sleep 3.5
    cut_filming

    launch dark 1 1024 640 --game lemonade --edit
    start_filming 2
    lay_streets
    build_houses
    sleep 2
    cut_filming
    save_film docs/pictures/film.webp
}

(($# > 0)) || set -- "${scenes[@]}"
for scene in "$@"; do
    if [[ " ${scenes[*]} " != *" $scene "* ]]; then
        echo "There is no scene called $scene. The scenes are: ${scenes[*]}." >&2
        exit 2
    fi
done
mkdir -p docs/guides/pictures
for scene in "$@"; do
    echo "Playing the scene $scene."
    "scene_$scene"
done
