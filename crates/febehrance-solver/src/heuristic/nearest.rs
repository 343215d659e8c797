//! The distance from each piece to its nearest goal.

use std::array;

use grid_core::Square;

use super::{
    score::Score,
    scorer::{Heuristic, Scorer},
};
use crate::{rules::Puzzle, state::Child};

/// The distance from each piece to its nearest goal, summed. The cheapest heuristic, and the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NearestGoal;

struct NearestScorer {
    nearest: [u8; Square::COUNT],
    /// The parent's sum without each piece, for any index that a child can hold.
    without: [i32; 256],
}

/// The distance from each square to its nearest goal.
pub(super) fn nearest_goals(puzzle: &Puzzle) -> [u8; Square::COUNT] {
    array::from_fn(|index| {
        puzzle.goals().iter().map(|goal| puzzle.distance(Square::from_index(index as u8), goal)).min().unwrap_or(0)
    })
}

impl Heuristic for NearestGoal {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Box::new(NearestScorer { nearest: nearest_goals(puzzle), without: [0; 256] })
    }
}

impl Scorer for NearestScorer {
    fn prepare(&mut self, parent: &[Square]) {
        let distance = |piece: &Square| i32::from(self.nearest[piece.index()]);
        let total: i32 = parent.iter().map(distance).sum();
        self.without.iter_mut().zip(parent).for_each(|(rest, piece)| *rest = total - distance(piece));
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        for (child, score) in children.iter().zip(scores) {
            *score = Score(self.without[child.piece()] + i32::from(self.nearest[child.to().index()]));
        }
    }
}
