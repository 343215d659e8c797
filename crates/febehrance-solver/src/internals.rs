//! What this workspace's trainer and benchmarks need. None of it is promised to stay.

pub use crate::search::trace::{Trace, trace_beam};
use crate::state::{Child, MoveGenerator, Position};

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

/// The successors as the search makes them, with no check of `position`. The public ones are timed against these.
#[inline]
pub fn trusted_successors(generator: &mut MoveGenerator, position: Position) -> impl Iterator<Item = Position> {
    generator.children_of(position.pieces()).iter().map(move |&child: &Child| position.after_trusted(child))
}
