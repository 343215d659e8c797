//! A small network, fitted to tell the positions of short solutions from the others that a beam holds.
//!
//! A child differs from its parent in one piece, so each of the other sums of [`design`] changes by one vector.
//! All arithmetic is in integers that wrap, so the order of the additions never changes a score.

pub mod design;
pub(crate) mod features;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

use design::{CHANNELS, Spot, View};
use fearless_simd::{i16x32, i32x16, prelude::*};
use features::{Packed, Summariser};
use grid_core::Square;
use weights::{GROUP, Vector, Weights};

use super::{
    Child, Heuristic, Score, Scorer,
    family::{Shape, by_shape},
};
use crate::{PieceCount, Puzzle, simd::LANES};

/// The default heuristic: the assignment cost, three spanning trees and the surroundings of each piece and goal,
/// weighed by a small network that was fitted on generated puzzles.
///
/// One network is for the contest's variant, and one for each set of directions takes any number of pieces.
#[derive(Clone, Copy, Debug, Default)]
pub struct Learned;

impl Heuristic for Learned {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Weights::of(puzzle.variant()).scorer(puzzle)
    }
}

impl Heuristic for Weights {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Box::new(LearnedScorer::new(self, puzzle))
    }
}

struct LearnedScorer<'w> {
    weights: &'w Weights,
    summariser: Summariser,
    spots: [Spot; Square::COUNT],
    /// For each square, the sum of its [`View::scenery`].
    scenery: Box<[Vector; Square::COUNT]>,
    /// Where the parent's pieces are, and their sums.
    pieces: [Spot; PieceCount::MAX],
    sums: [Vector; PieceCount::MAX],
}

/// A parent without the piece that moves. `N` is at least the number of pieces.
struct Rest<S: Simd, const N: usize> {
    mover: usize,
    /// The pieces that stay.
    spots: [Spot; N],
    /// Minus their sums. Clipping `sum + change` at zero gives `sum + max(change, -sum)`.
    floors: [i16x32<S>; N],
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
    fn add_up<S: Simd>(&mut self, simd: S, count: usize) {
        let squares = self.summariser.family.pieces();
        self.pieces[..count].iter_mut().zip(squares).for_each(|(spot, square)| *spot = self.spots[square.index()]);
        for ((sum, square), &viewer) in self.sums[..count].iter_mut().zip(squares).zip(&self.pieces) {
            let mut total = self.scenery[square.index()].load(simd) - self.weights.sees(simd, viewer, viewer);
            for &other in &self.pieces[..count] {
                total += self.weights.sees(simd, viewer, other);
            }
            sum.0 = total.to_array();
        }
    }

    #[inline(always)]
    fn lift<S: Simd, const N: usize>(&self, simd: S, count: usize, mover: usize, rest: &mut Rest<S, N>) {
        let from = self.pieces[mover.min(count - 1)];
        (rest.mover, rest.total) = (mover, i16x32::splat(simd, 0));
        for index in 0..count - 1 {
            let piece = index + usize::from(index >= mover);
            rest.spots[index] = self.pieces[piece];
            rest.floors[index] = self.weights.sees(simd, self.pieces[piece], from) - self.sums[piece].load(simd);
            rest.total -= rest.floors[index];
        }
    }

    #[inline(always)]
    fn pool<S: Simd, const N: usize>(&self, simd: S, count: usize, rest: &Rest<S, N>, to: Square) -> i16x32<S> {
        let landing = self.spots[to.index()];
        let (mut pool, mut own) = (rest.total, self.scenery[to.index()].load(simd));
        for (&piece, &floor) in rest.spots[..count - 1].iter().zip(&rest.floors) {
            pool += self.weights.sees(simd, piece, landing).max(floor);
            own += self.weights.sees(simd, landing, piece);
        }
        pool + own.max(0)
    }

    #[inline(always)]
    fn score_on<S: Simd, const N: usize>(&self, simd: S, shape: Shape, children: &[Child], scores: &mut [Score]) {
        let zero = i16x32::splat(simd, 0);
        let mut rest = Rest::<S, N> { mover: usize::MAX, spots: [Spot::default(); _], floors: [zero; _], total: zero };
        let mut packed: Packed = [[0; _]; _];
        let mut pools = [[0; CHANNELS / 2]; LANES];
        scores.fill(Score::DROP);
        // The last lane is left to the parent.
        for (children, scores) in children.chunks(LANES - 1).zip(scores.chunks_mut(LANES - 1)) {
            let features = self.summariser.features::<S, N>(simd, shape, children);
            features::pack(simd, &features, self.summariser.base(), &mut packed);
            let mut waiting = features::promising(&features) & ((1 << children.len().min(scores.len())) - 1);
            let (mut lanes, count) = ([0; LANES], waiting.count_ones() as usize);
            for (lane, pool) in lanes.iter_mut().zip(&mut pools).take(count) {
                *lane = waiting.trailing_zeros() as u8;
                waiting &= waiting - 1;
                let child = children[usize::from(*lane)];
                if child.piece() != rest.mover {
                    self.lift(simd, shape.pieces, child.piece(), &mut rest);
                }
                *pool = self.pool(simd, shape.pieces, &rest, child.to()).bitcast::<i32x16<S>>().to_array();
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
        by_shape!(self.summariser.family, |simd, shape, _N| self.add_up(simd, shape.pieces));
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        by_shape!(self.summariser.family, |simd, shape, N| self.score_on::<_, N>(simd, shape, children, scores));
    }
}
