//! Scoring children by the network, incrementally.
//!
//! A child differs from its parent in one piece. So each other piece's [accumulator](super::layout) loses the embedding
//! for where that piece was, and gains the one for where it lands. Only the moving piece's own is summed afresh. The
//! loss is shared by all the moves of one piece, which the move generator lists together.
//!
//! All arithmetic is in integers that wrap, so the order of the additions never changes a score.

use fearless_simd::{i16x32, i32x16, prelude::*};
use grid_core::Square;

use super::{
    features::{self, FeatureExtractor, PackedFeatures},
    layout::CHANNELS,
    view::{View, ViewSquare},
    weights::{CHILDREN_AT_ONCE, Channels, Weights},
};
use crate::{
    heuristic::{
        parent::{Params, specialised},
        score::Score,
        scorer::Scorer,
    },
    kernel::simd::LANES,
    rules::{PieceCount, Puzzle},
    state::Child,
};

pub(super) struct LearnedScorer<'w> {
    weights: &'w Weights,
    extractor: FeatureExtractor,
    view_squares: [ViewSquare; Square::COUNT],
    /// For each square, the sum of its [`View::static_embeddings`].
    static_sums: Box<[Channels; Square::COUNT]>,
    /// Where the parent's pieces are, and their accumulators.
    pieces: [ViewSquare; PieceCount::MAX],
    accumulators: [Channels; PieceCount::MAX],
}

/// A parent without the piece that moves. `N` is at least the number of pieces.
struct Remaining<S: Simd, const N: usize> {
    mover: usize,
    /// The pieces that stay.
    view_squares: [ViewSquare; N],
    /// Their accumulators, negated. Clipping `sum + change` at zero gives `sum + max(change, -sum)`, which takes one
    /// operation less.
    floors: [i16x32<S>; N],
    /// Their accumulators, added up.
    total: i16x32<S>,
}

impl<'w> LearnedScorer<'w> {
    pub(super) fn new(weights: &'w Weights, puzzle: &Puzzle) -> Self {
        let view = View::of(puzzle);
        let mut static_sums = Box::new([Channels::ZERO; Square::COUNT]);
        for square in puzzle.squares() {
            let sum = &mut static_sums[square.index()].0;
            for embedding in view.static_embeddings(square) {
                sum.iter_mut()
                    .zip(weights.embeddings[embedding].0)
                    .for_each(|(sum, part)| *sum = sum.wrapping_add(part));
            }
        }
        let view_squares = std::array::from_fn(|index| view.square(Square::from_index(index as u8)));
        Self {
            weights,
            extractor: FeatureExtractor::new(puzzle),
            view_squares,
            static_sums,
            pieces: [ViewSquare::default(); _],
            accumulators: [Channels::ZERO; _],
        }
    }

    /// Sums the accumulators of the parent's `count` pieces.
    #[inline(always)]
    fn accumulate<S: Simd>(&mut self, simd: S, count: usize) {
        let squares = self.extractor.parent.pieces();
        self.pieces[..count]
            .iter_mut()
            .zip(squares)
            .for_each(|(viewed, square)| *viewed = self.view_squares[square.index()]);
        for ((sum, square), &viewer) in self.accumulators[..count].iter_mut().zip(squares).zip(&self.pieces) {
            let mut total = self.static_sums[square.index()].load(simd) - self.weights.for_offset(simd, viewer, viewer);
            for &other in &self.pieces[..count] {
                total += self.weights.for_offset(simd, viewer, other);
            }
            sum.0 = total.to_array();
        }
    }

    /// Fills `rest` with the parent less the piece at index `mover`.
    #[inline(always)]
    fn remove_piece<S: Simd, const N: usize>(&self, simd: S, count: usize, mover: usize, rest: &mut Remaining<S, N>) {
        let from = self.pieces[mover.min(count - 1)];
        rest.mover = mover;
        rest.total = i16x32::splat(simd, 0);
        for index in 0..count - 1 {
            let piece = index + usize::from(index >= mover);
            rest.view_squares[index] = self.pieces[piece];
            rest.floors[index] =
                self.weights.for_offset(simd, self.pieces[piece], from) - self.accumulators[piece].load(simd);
            rest.total -= rest.floors[index];
        }
    }

    /// The pool of the child in which the piece that `rest` lacks lands on `to`.
    #[inline(always)]
    fn pool<S: Simd, const N: usize>(&self, simd: S, count: usize, rest: &Remaining<S, N>, to: Square) -> i16x32<S> {
        let landing = self.view_squares[to.index()];
        let mut pool = rest.total;
        let mut own = self.static_sums[to.index()].load(simd);
        for (&piece, &floor) in rest.view_squares[..count - 1].iter().zip(&rest.floors) {
            pool += self.weights.for_offset(simd, piece, landing).max(floor);
            own += self.weights.for_offset(simd, landing, piece);
        }
        pool + own.max(0)
    }

    #[inline(always)]
    fn score_on<S: Simd, const N: usize>(&self, simd: S, params: Params, children: &[Child], scores: &mut [Score]) {
        let zero = i16x32::splat(simd, 0);
        let mut rest = Remaining::<S, N> {
            mover: usize::MAX,
            view_squares: [ViewSquare::default(); _],
            floors: [zero; _],
            total: zero,
        };
        let mut packed: PackedFeatures = [[0; _]; _];
        let mut pools = [[0; CHANNELS / 2]; LANES];
        scores.fill(Score::DROP);
        // The last lane is left to the parent.
        for (children, scores) in children.chunks(LANES - 1).zip(scores.chunks_mut(LANES - 1)) {
            let features = self.extractor.features::<S, N>(simd, params, children);
            features::pack(simd, &features, self.extractor.assignment_base(), &mut packed);
            let mut promising = features::promising(&features) & ((1 << children.len().min(scores.len())) - 1);
            // The promising children are packed to the front, and go through the units a few at a time.
            let mut lanes = [0; LANES];
            let count = promising.count_ones() as usize;
            for (lane, pool) in lanes.iter_mut().zip(&mut pools).take(count) {
                *lane = promising.trailing_zeros() as u8;
                promising &= promising - 1;
                let child = children[usize::from(*lane)];
                if child.piece() != rest.mover {
                    self.remove_piece(simd, params.pieces, child.piece(), &mut rest);
                }
                *pool = self.pool(simd, params.pieces, &rest, child.to()).bitcast::<i32x16<S>>().to_array();
            }
            let groups = pools.as_chunks().0.iter().zip(lanes.as_chunks().0);
            for ((pools, group), in_use) in groups.zip(lanes[..count].chunks(CHILDREN_AT_ONCE)) {
                for (&lane, value) in in_use.iter().zip(self.weights.scores(simd, pools, &packed, group)) {
                    scores[usize::from(lane)] = Score(value);
                }
            }
        }
    }
}

impl Scorer for LearnedScorer<'_> {
    fn prepare(&mut self, parent: &[Square]) {
        self.extractor.parent.prepare(parent);
        specialised!(self.extractor.parent, |simd, params, _N| self.accumulate(simd, params.pieces));
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        specialised!(self.extractor.parent, |simd, params, N| self.score_on::<_, N>(simd, params, children, scores));
    }
}
