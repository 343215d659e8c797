//! The assignment cost, alone and with cohesion. Both serve every variant.

use fearless_simd::{Level, dispatch, prelude::*};
use grid_core::{Metric, Square};

use super::{Child, Heuristic, Score, Scorer, block::Block, spanning};
use crate::{
    PieceCount, Puzzle, Variant,
    hungarian::Hungarian,
    simd::{self, LANES, Lanes},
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

const CONTEST_PIECES: usize = Variant::CONTEST.pieces().get();

pub(super) struct ClassicScorer {
    level: Level,
    variant: Variant,
    weight: i32,
    goals: Vec<Square>,
    nearest_goal: [i8; Square::COUNT],
    hungarian: Hungarian,
}

impl ClassicScorer {
    pub(super) fn new(puzzle: &Puzzle, weight: u8) -> Self {
        Self {
            level: simd::level(),
            variant: puzzle.variant(),
            weight: weight.into(),
            goals: puzzle.goals().iter().collect(),
            nearest_goal: super::nearest::nearest_goals(puzzle).map(|distance| distance as i8),
            hungarian: Hungarian::new(puzzle, |from, goal| puzzle.distance(from, goal)),
        }
    }

    #[inline(always)]
    fn score_on<S: Simd, const N: usize>(&self, simd: S, count: usize, metric: Metric, children: &[Child], scores: &mut [Score]) {
        let pieces = &self.hungarian.pieces()[..count];
        let mut nearest_goal = [0; N];
        for (distance, piece) in nearest_goal.iter_mut().zip(pieces) {
            *distance = self.nearest_goal[piece.index()];
        }
        for (children, scores) in children.chunks(LANES).zip(scores.chunks_mut(LANES)) {
            let block = Block::new(simd, children);
            let to_goals = block.distances(&self.goals[..count], metric);
            let changes = self.hungarian.changes(simd, block.mover, &to_goals[..count]).to_array();
            // A tree over 20 nodes in the frame is shorter than a comb of 128 cells, so the sum fits a byte.
            let mut tree = Lanes::splat(simd, 0);
            if self.weight != 0 {
                let mut to_goal = to_goals[0];
                for &distance in &to_goals[1..count] {
                    to_goal = to_goal.min(distance);
                }
                let trees = spanning::piece_trees::<S, N>(&block, pieces, &nearest_goal, to_goal, metric);
                for &edge in &trees.with_goals[..count] {
                    tree += edge;
                }
            }
            for ((score, change), tree) in scores.iter_mut().zip(changes).zip(tree.cast_unsigned().to_array()) {
                *score = Score(self.hungarian.total() + i32::from(change) + self.weight * i32::from(tree));
            }
        }
    }
}

impl Scorer for ClassicScorer {
    fn prepare(&mut self, parent: &[Square]) {
        match self.goals.len() {
            CONTEST_PIECES => dispatch!(self.level, simd => self.hungarian.prepare(simd, parent, CONTEST_PIECES)),
            count => dispatch!(self.level, simd => self.hungarian.prepare(simd, parent, count)),
        }
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        // The contest's variant gets a copy of the kernel with its loops unrolled.
        if self.variant == Variant::CONTEST {
            dispatch!(self.level, simd => {
                self.score_on::<_, CONTEST_PIECES>(simd, CONTEST_PIECES, Metric::Manhattan, children, scores);
            });
        } else {
            let (count, metric) = (self.goals.len(), self.variant.connectivity().metric());
            dispatch!(self.level, simd => self.score_on::<_, { PieceCount::MAX }>(simd, count, metric, children, scores));
        }
    }
}
