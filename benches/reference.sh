#!/usr/bin/env bash
# Runs `febehrance solve` with the given flags on each reference puzzle, and prints a Markdown table.
# ONLY is a pattern that picks some of them: ONLY='corner-0[89]' benches/reference.sh --prove --time-limit 60
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --release --bin febehrance

echo '| Puzzle | Reference | Moves | Bound | Gap | Seconds |'
echo '|---|--:|--:|--:|--:|--:|'
tail -n +2 crates/febehrance-solver/src/bench/reference.tsv | grep -E "^(${ONLY:-})" | while IFS=$'\t' read -r name reference _ puzzle; do
    began=$(date +%s%N)
    json=$(target/release/febehrance solve - --json --quiet "$@" <<<"$puzzle")
    field() { sed -E "s/.*\"$1\":([0-9]+).*/\1/" <<<"$json"; }
    echo "$name $reference $(($(date +%s%N) - began)) $(field moves) $(field lower_bound)"
done | awk '
    { printf "| `%s` | %d | %d | %d | %d | %.2f |\n", $1, $2, $4, $5, $4 - $5, $3 / 1e9; known += $2; moves += $4; bound += $5 }
    END { printf "| all | %d | %d | %d | %d | |\n", known, moves, bound, moves - bound }'
