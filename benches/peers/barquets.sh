#!/usr/bin/env bash
# Times `barquets` against the plain C++ solution beside this script, on the same file of shots.
# Usage: benches/peers/barquets.sh target/release/barquets [SHOTS]      Needs g++ and GNU time.
set -euo pipefail

barquets=${1:?give the path of a release build of barquets}
shots=${2:-10000000}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

g++ -O2 -o "$scratch/peer" "$(dirname "$0")/barquets.cpp"
"$barquets" generate --seed 1 --shots "$shots" >"$scratch/game" 2>/dev/null

# measure NAME PROGRAM OUTPUT: prints a row, and leaves the time in $nanoseconds.
measure() {
    local start
    start=$(date +%s%N)
    env time -f %M -o "$scratch/memory" "$2" <"$scratch/game" >"$3"
    nanoseconds=$(($(date +%s%N) - start))
    printf '  %-9s %6d ms %6d ns a shot %6d KiB\n' \
        "$1" $((nanoseconds / 1000000)) $((nanoseconds / shots)) "$(<"$scratch/memory")"
}

# compare OUR_OUTPUT PEER_OUTPUT
compare() {
    measure barquets "$barquets" "$1"
    local ours=$nanoseconds
    measure C++ "$scratch/peer" "$2"
    awk "BEGIN { printf \"  %.1f times as fast\n\", $nanoseconds / $ours }"
}

echo "To /dev/null:"
compare /dev/null /dev/null
echo "To a file:"
compare "$scratch/ours" "$scratch/theirs"
cmp "$scratch/ours" "$scratch/theirs"
echo "The outputs are identical."
