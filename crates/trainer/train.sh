#!/usr/bin/env bash
# Fits one network of the `Learned` heuristic from nothing, and writes it into the solver's sources.
# Each generation solves new puzzles with the weights of the one before.
set -euo pipefail
game=${1:?usage: crates/trainer/train.sh contest|four|six|eight}
cd "$(dirname "$0")/../.."
cargo build --release -p trainer
work=target/training/$game
mkdir -p "$work"
cp target/release/train "$work"
cd "$work"

./train sample 0.groups --game "$game" --seed 1000000 --count 1500 --width 150
./train fit 0.groups --steps 1200 --output 0.weights

./train sample 1.groups --game "$game" --seed 1100000 --count 4000 --width 100 --weights 0.weights
./train fit {0,1}.groups --steps 2500 --output 1.weights

./train sample 2.groups --game "$game" --seed 1200000 --count 7800 --width 250 --weights 1.weights
./train fit {0,1,2}.groups --steps 10000 --output 2.weights

cp 2.weights "$OLDPWD/crates/febehrance-solver/src/heuristic/learned/networks/$game.bin"
