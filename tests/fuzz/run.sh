#!/usr/bin/env bash
# Run by ./dev fuzz, from the project's root, once build-fuzz is built. Usage: run.sh [SECONDS] [TARGET]
set -euo pipefail
shopt -s nullglob

readonly formats=tests/data/formats saves=tests/data/saves life=tests/data/life own=tests/fuzz/seeds
readonly reading=tests/data/reading tiled=tests/data/tiled
# Each target's way into readers.cpp, and then its seeds.
declare -rA targets=(
    [life-level]="file $formats/*/*.life.json resources/levels/life/* $own/*.life.json"
    [board]="file $formats/*/*.daleks.json resources/levels/daleks/* $reading/*.json"
    [town]="file $formats/*/*.town.json resources/levels/lemonade/*"
    [pack]="file $formats/*/*.pack.json"
    [recovery]="recovery $formats/*/*.recovery.json"
    [saved-game]="file $saves/*/*.game.json"
    [result]="file tests/data/results/*/*.json"
    [summer]="summer $saves/*/*.summer.json"
    # A high score is stored as a replay.
    [replay]="file $saves/*/*.replay.json $saves/*/chase.game.json"
    [line]="line $formats/*/*.txt $formats/*/*.daleks.json $formats/*/*.pack.json"
    [png]="file $formats/*/*.png"
    [tiled]="file $formats/*/*.tmj $own/*.tmj $tiled/*.tmj $tiled/*.json"
    [tmx]="file $tiled/*.tmx"
    [tileset]="tileset $own/*.tsx $own/*.tsj $tiled/*.tsx"
    [template]="tileset $own/*.tx $own/*.tj $tiled/*.tx"
    [search-results]="search $formats/*/*.jsonl"
    [gzip]="file $life/*.gz"
    [rle]="pattern $life/*.rle $life/*.txt $own/*.txt $reading/*.rle $reading/*.txt"
    [macrocell]="pattern $life/*.mc $own/*.mc"
    [plaintext]="pattern $life/*.cells $reading/*.cells"
    [dblife]="pattern $reading/*.l"
    [life-105-106]="pattern $life/*.lif $reading/*.lif $own/*.life"
    [mcell]="pattern $own/*.mcl $reading/*.mcl"
    [rule]="rule $own/*.rule"
    [table]="table resources/rules/*.rule $own/*.table"
    [zip]="file $own/*.zip"
)

readonly seconds=${1:-600}
mapfile -t names < <(printf '%s\n' "${!targets[@]}" | sort)
if [[ ! $seconds =~ ^[1-9][0-9]*$ || (-n ${2:-} && ! -v targets[$2]) ]]; then
    echo "Usage: ./dev fuzz [SECONDS] [TARGET]. The targets are: ${names[*]}" >&2
    exit 2
fi
[[ -z ${2:-} ]] || names=("$2")

# Prints one line, and fails on a finding.
fuzz() {
    local -r name=$1 folder=build-fuzz/runs/$1
    local way patterns
    read -r way patterns <<<"${targets[$name]}"
    mkdir -p "$folder/corpus"
    # shellcheck disable=SC2086 # The patterns are meant to expand.
    cp --parents $patterns "$folder/corpus"
    # Life may rightly take 2 GB, which ASan multiplies.
    if GRIDCADE_FUZZ=$way UBSAN_OPTIONS=print_stacktrace=1 build-fuzz/bin/fuzz_readers "$folder/corpus" \
        -max_total_time="$seconds" -timeout=120 -rss_limit_mb=8192 -dict=tests/fuzz/words.dict \
        -artifact_prefix="$folder/" 2>"$folder/log"; then
        echo "$name: $(tail -n 1 "$folder/log")"
    else
        echo "$name: FAILED. The input and the log are in $folder."
        return 1
    fi
}

failures=0
for name in "${names[@]}"; do
    fuzz "$name" || failures=$((failures + 1))
done
((failures == 0))
