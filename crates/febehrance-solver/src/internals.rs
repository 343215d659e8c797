//! What this workspace's benchmarks, fuzz targets and trainer need. None of it is promised to stay.

use std::num::NonZeroUsize;

use grid_core::{Bitboard, Square};

use crate::{
    heuristic::Heuristic,
    rules::{Move, Puzzle},
    search::{Beam, BeamOptions},
    state::{self, Child, Position},
    work::{Budget, StopSignal, ThreadPool},
};

/// The network of the `Learned` heuristic, as the trainer needs it.
pub mod network {
    pub use crate::heuristic::learned::{
        features::{ASSIGNMENT, COHESION, features_of},
        file::{NetworkFileError, encode},
        layout::*,
        view::{View, ViewSquare},
        weights::Weights,
    };
}

/// The search's move generator.
#[derive(Debug)]
pub struct MoveGenerator(state::MoveGenerator);

impl MoveGenerator {
    /// For the board and directions of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(state::MoveGenerator::new(puzzle))
    }

    /// Each position one move away, once.
    pub fn children(&mut self, pieces: &[Square]) -> &[Child] {
        self.0.children(pieces)
    }

    /// The move that leads from one position to another, if any.
    pub fn move_between(&self, before: Bitboard, after: Bitboard) -> Option<Move> {
        self.0.move_between(before, after)
    }

    /// The children as whole positions.
    pub fn neighbours(&mut self, position: Bitboard) -> Vec<Bitboard> {
        let parent = Position::new(position);
        self.children(parent.pieces()).iter().map(|&child| parent.after(child).occupied()).collect()
    }
}

/// Everything that one beam kept.
#[derive(Debug)]
pub struct Trace {
    /// The positions at each depth, from the start.
    pub layers: Vec<Vec<Bitboard>>,
    /// Whether the goals are one move from the last layer.
    pub arrived: bool,
}

/// Runs one beam on this thread.
pub fn trace_beam(puzzle: &Puzzle, heuristic: &dyn Heuristic, width: usize, max_moves: usize) -> Trace {
    let pool = ThreadPool::new(NonZeroUsize::MIN);
    let options = BeamOptions { max_moves, max_width: width, budget: Budget::default(), tie_seed: 0 };
    let mut layers = Vec::new();
    let observe = |layer: &[Position]| layers.push(layer.iter().map(Position::occupied).collect());
    let arrived =
        Beam::new(*puzzle, heuristic, &pool).run(options, &pool, &StopSignal::default(), observe).route.is_some();
    Trace { layers, arrived }
}
