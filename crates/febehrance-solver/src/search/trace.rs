//! One beam whose layers are all kept, for timing heuristics and for fitting networks.

#![cfg_attr(not(feature = "_internals"), allow(unreachable_pub, reason = "the trainer reaches these"))]

use std::num::NonZeroUsize;

use super::beam::{Beam, BeamOptions};
use crate::{
    heuristic::Heuristic,
    rules::Puzzle,
    state::Position,
    work::{Budget, StopSignal, ThreadPool},
};

/// Everything that one beam kept.
#[derive(Debug)]
pub struct Trace {
    /// The positions at each depth, from the start.
    pub layers: Vec<Vec<Position>>,
    /// Whether the goals are one move from the last layer.
    #[cfg_attr(not(feature = "_internals"), allow(dead_code, reason = "the trainer reads it"))]
    pub arrived: bool,
}

/// Runs one beam on this thread.
pub fn trace_beam(puzzle: &Puzzle, heuristic: &dyn Heuristic, width: usize, max_moves: usize) -> Trace {
    let pool = ThreadPool::new(NonZeroUsize::MIN);
    let options = BeamOptions { max_moves, max_width: width, budget: Budget::default(), tie_seed: 0 };
    let mut layers = Vec::new();
    let observe = |layer: &[Position]| layers.push(layer.to_vec());
    let arrived =
        Beam::new(*puzzle, heuristic, &pool).run(options, &pool, &StopSignal::default(), observe).route.is_some();
    Trace { layers, arrived }
}
