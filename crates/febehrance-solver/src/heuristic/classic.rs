//! The assignment cost, alone and with cohesion. Both serve every variant.

use fearless_simd::prelude::*;
use grid_core::Square;

use super::{
    Child, Heuristic, Score, Scorer,
    family::{Family, Shape, by_shape},
    spanning,
};
use crate::{
    Puzzle,
    simd::{LANES, Lanes},
};

/// The least total distance over all ways to give each piece a goal of its own, by the Hungarian method.
///
/// It is no lower bound, since one chain of jumps can cover a long distance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assignment;

/// The [`Assignment`] cost plus a multiple of the weight of a minimum spanning tree over the pieces, in which all the
/// goals are one more node. It pays for gathering before travelling.
#[derive(Clone, Copy, Debug)]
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
    family: Family,
    weight: i32,
}

impl ClassicScorer {
    fn new(puzzle: &Puzzle, weight: u8) -> Self {
        Self { family: Family::new(puzzle), weight: weight.into() }
    }

    #[inline(always)]
    fn score_on<S: Simd, const N: usize>(&self, simd: S, shape: Shape, children: &[Child], scores: &mut [Score]) {
        for (children, scores) in children.chunks(LANES).zip(scores.chunks_mut(LANES)) {
            let block = self.family.block::<S, N>(simd, shape, children);
            // A tree over 20 nodes in the frame is shorter than a comb of 128 cells, so the sum fits a byte.
            let mut tree = Lanes::splat(simd, 0);
            if self.weight != 0 {
                for &edge in &spanning::piece_trees(&self.family, &block).with_goals[..shape.pieces] {
                    tree += edge;
                }
            }
            let total = self.family.assignment();
            let (changes, trees) = (block.assignment_change.to_array(), tree.cast_unsigned().to_array());
            for (lane, score) in (0..LANES).zip(scores) {
                *score = Score(total + i32::from(changes[lane]) + self.weight * i32::from(trees[lane]));
            }
        }
    }
}

impl Scorer for ClassicScorer {
    fn prepare(&mut self, parent: &[Square]) {
        self.family.prepare(parent);
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        by_shape!(self.family, |simd, shape, N| self.score_on::<_, N>(simd, shape, children, scores));
    }
}
