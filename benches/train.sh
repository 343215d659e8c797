#!/usr/bin/env bash
# Fits the network of the `Learned` heuristic from nothing, and writes it into the solver's sources.
# Each generation solves new puzzles with the weights of the one before.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release -p grid-benches --bin train
train=target/release/train
work=target/training
mkdir -p $work

$train sample $work/0.groups --seed 1000000 --count 1500 --width 150
$train fit $work/0.groups --steps 1200 --output $work/0.weights

$train sample $work/1.groups --seed 1100000 --count 4000 --width 100 --weights $work/0.weights
$train fit $work/{0,1}.groups --steps 2500 --output $work/1.weights

$train sample $work/2.groups --seed 1200000 --count 7800 --width 250 --weights $work/1.weights
$train fit $work/{0,1,2}.groups --steps 10000 --output $work/2.weights

cp $work/2.weights crates/febehrance-solver/src/heuristic/learned/weights.bin
