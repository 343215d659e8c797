//! A small network, fitted to tell the positions of short solutions from the others that a beam holds.
//!
//! A child differs from its parent in one piece, so each of the other eight sums of [`design`] changes by one vector.
//! All arithmetic is in integers that wrap, so the order of the additions never changes a score.

pub mod design;
pub(crate) mod features;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

use design::{CHANNELS, PIECES, Spot, View};
use fearless_simd::{i16x32, i32x16, prelude::*};
use features::{Packed, Summariser};
use grid_core::Square;
use weights::{BUILT_IN, GROUP, Vector, Weights};

use super::{Child, Cohesion, Heuristic, Score, Scorer};
use crate::{
    Puzzle, Variant,
    simd::{LANES, vectorised},
};

/// The default heuristic: the assignment cost, three spanning trees and the surroundings of each piece and goal,
/// weighed by a small network that was fitted on generated puzzles.
///
/// The network knows nine pieces in four directions. Any other variant is ranked by [`Cohesion`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Learned;

impl Heuristic for Learned {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        BUILT_IN.scorer(puzzle)
    }
}

impl Heuristic for Weights {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        if puzzle.variant() == Variant::CONTEST {
            Box::new(LearnedScorer::new(self, puzzle))
        } else {
            Cohesion::DEFAULT.scorer(puzzle)
        }
    }
}

struct LearnedScorer<'w> {
    weights: &'w Weights,
    summariser: Summariser,
    spots: [Spot; Square::COUNT],
    /// For each square, the sum of its [`View::scenery`].
    scenery: Box<[Vector; Square::COUNT]>,
    /// Where the parent's pieces are, and their sums.
    pieces: [Spot; PIECES],
    sums: [Vector; PIECES],
}

/// A parent without the piece that moves.
struct Rest<S: Simd> {
    mover: usize,
    /// The pieces that stay.
    spots: [Spot; PIECES - 1],
    /// Minus their sums. Clipping `sum + change` at zero gives `sum + max(change, -sum)`.
    floors: [i16x32<S>; PIECES - 1],
    /// Their sums added.
    total: i16x32<S>,
}

impl<'w> LearnedScorer<'w> {
    fn new(weights: &'w Weights, puzzle: &Puzzle) -> Self {
        let view = View::of(puzzle);
        let mut scenery = Box::new([Vector::ZERO; Square::COUNT]);
        for square in puzzle.squares() {
            let sum = &mut scenery[square.index()].0;
            for vector in view.scenery(square) {
                sum.iter_mut().zip(weights.vectors[vector].0).for_each(|(sum, part)| *sum = sum.wrapping_add(part));
            }
        }
        let spots = std::array::from_fn(|index| view.spot(Square::from_index(index as u8)));
        Self {
            weights,
            summariser: Summariser::new(puzzle),
            spots,
            scenery,
            pieces: [Spot::default(); _],
            sums: [Vector::ZERO; _],
        }
    }

    #[inline(always)]
    fn add_up<S: Simd>(&mut self, simd: S) {
        let squares = self.summariser.family.pieces();
        self.pieces = std::array::from_fn(|piece| self.spots[squares[piece].index()]);
        for ((sum, square), viewer) in self.sums.iter_mut().zip(squares).zip(self.pieces) {
            let mut total = self.scenery[square.index()].load(simd) - self.weights.sees(simd, viewer, viewer);
            for other in self.pieces {
                total += self.weights.sees(simd, viewer, other);
            }
            sum.0 = total.to_array();
        }
    }

    #[inline(always)]
    fn lift<S: Simd>(&self, simd: S, mover: usize, rest: &mut Rest<S>) {
        let from = self.pieces[mover % PIECES];
        (rest.mover, rest.total) = (mover, i16x32::splat(simd, 0));
        for index in 0..PIECES - 1 {
            let piece = index + usize::from(index >= mover);
            rest.spots[index] = self.pieces[piece];
            rest.floors[index] = self.weights.sees(simd, self.pieces[piece], from) - self.sums[piece].load(simd);
            rest.total -= rest.floors[index];
        }
    }

    #[inline(always)]
    fn pool<S: Simd>(&self, simd: S, rest: &Rest<S>, to: Square) -> i16x32<S> {
        let landing = self.spots[to.index()];
        let (mut pool, mut own) = (rest.total, self.scenery[to.index()].load(simd));
        for (&piece, &floor) in rest.spots.iter().zip(&rest.floors) {
            pool += self.weights.sees(simd, piece, landing).max(floor);
            own += self.weights.sees(simd, landing, piece);
        }
        pool + own.max(0)
    }

    #[inline(always)]
    fn score_on<S: Simd>(&self, simd: S, children: &[Child], scores: &mut [Score]) {
        let zero = i16x32::splat(simd, 0);
        let mut rest = Rest { mover: usize::MAX, spots: [Spot::default(); _], floors: [zero; _], total: zero };
        let mut packed: Packed = [[0; _]; _];
        let mut pools = [[0; CHANNELS / 2]; LANES];
        scores.fill(Score::DROP);
        // The last lane is left to the parent.
        for (children, scores) in children.chunks(LANES - 1).zip(scores.chunks_mut(LANES - 1)) {
            let features = self.summariser.features(simd, children);
            features::pack(&features, &mut packed);
            let mut waiting = features::promising(&features) & ((1 << children.len().min(scores.len())) - 1);
            let (mut lanes, count) = ([0; LANES], waiting.count_ones() as usize);
            for (lane, pool) in lanes.iter_mut().zip(&mut pools).take(count) {
                *lane = waiting.trailing_zeros() as u8;
                waiting &= waiting - 1;
                let child = children[usize::from(*lane)];
                if child.piece() != rest.mover {
                    self.lift(simd, child.piece(), &mut rest);
                }
                *pool = self.pool(simd, &rest, child.to()).bitcast::<i32x16<S>>().to_array();
            }
            let groups = pools.as_chunks().0.iter().zip(lanes.as_chunks().0);
            for ((pools, group), real) in groups.zip(lanes[..count].chunks(GROUP)) {
                for (&lane, value) in real.iter().zip(self.weights.units(simd, pools, &packed, group)) {
                    scores[usize::from(lane)] = Score(value);
                }
            }
        }
    }
}

impl Scorer for LearnedScorer<'_> {
    fn prepare(&mut self, parent: &[Square]) {
        self.summariser.family.prepare(parent);
        vectorised!(self.summariser.family.back_end(), simd => self.add_up(simd));
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        vectorised!(self.summariser.family.back_end(), simd => self.score_on(simd, children, scores));
    }
}
