//! The assignment cost, alone and with cohesion. Both serve every variant.

use fearless_simd::prelude::*;
use grid_core::Square;

use super::{
    parent::{Params, Parent, specialised},
    score::Score,
    scorer::{Heuristic, Scorer},
    spanning,
};
use crate::{
    kernel::simd::{LANES, Lanes},
    rules::Puzzle,
    state::Child,
};

/// The least total distance over all ways to give each piece a goal of its own, by the Hungarian method.
///
/// It is no lower bound, since one chain of jumps can cover a long distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Assignment;

/// The [`Assignment`] cost plus a multiple of the weight of a minimum spanning tree over the pieces, in which all the
/// goals are one more node. It pays for gathering before travelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cohesion {
    weight: u8,
}

impl Cohesion {
    /// Counts the tree `weight` times. The default is 4.
    pub const fn weighted(weight: u8) -> Self {
        Self { weight }
    }
}

impl Default for Cohesion {
    fn default() -> Self {
        Self::weighted(4)
    }
}

impl Heuristic for Assignment {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Box::new(ClassicScorer::new(puzzle, 0))
    }
}

impl Heuristic for Cohesion {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Box::new(ClassicScorer::new(puzzle, self.weight))
    }
}

struct ClassicScorer {
    parent: Parent,
    weight: i32,
}

impl ClassicScorer {
    fn new(puzzle: &Puzzle, weight: u8) -> Self {
        Self { parent: Parent::new(puzzle), weight: weight.into() }
    }

    #[inline(always)]
    fn score_on<S: Simd, const N: usize>(&self, simd: S, params: Params, children: &[Child], scores: &mut [Score]) {
        for (children, scores) in children.chunks(LANES).zip(scores.chunks_mut(LANES)) {
            let batch = self.parent.batch::<S, N>(simd, params, children);
            // A path that visits all 256 cells has 255 steps and no spanning tree is longer, so the sum fits a byte.
            let mut tree = Lanes::splat(simd, 0);
            if self.weight != 0 {
                for &edge in &spanning::piece_trees(&self.parent, &batch).with_goals[..params.pieces] {
                    tree += edge;
                }
            }
            let total = self.parent.assignment();
            let changes = batch.assignment_change.to_array();
            let trees = tree.cast_unsigned().to_array();
            for (lane, score) in (0..LANES).zip(scores) {
                *score = Score(total + i32::from(changes[lane]) + self.weight * i32::from(trees[lane]));
            }
        }
    }
}

impl Scorer for ClassicScorer {
    fn prepare(&mut self, parent: &[Square]) {
        self.parent.prepare(parent);
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        specialised!(self.parent, |simd, params, N| self.score_on::<_, N>(simd, params, children, scores));
    }
}
