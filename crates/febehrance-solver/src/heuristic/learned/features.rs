//! The features of a position: what the network cannot see from any one piece.
//!
//! | Index | Feature | What it tells |
//! |---|---|---|
//! | 0 | the assignment cost | the distance still to go, in steps |
//! | 1 | the goals that are empty | moves that are certainly still needed |
//! | 2 | the pieces that must change the parity of their row, plus the same for columns | steps that no jump can replace |
//! | 3 to 6 | the spanning tree over the pieces, with all goals as one more node | stragglers, and the way to the goals |
//! | 7 to 10 | the spanning tree over the pieces alone | how tight the group is |
//! | 11 to 14 | the spanning tree over the goals, with all pieces as one more node | goals that are out of the way |
//! | 15 | a constant | the bias of each unit |
//!
//! A tree gives four features: its length with every edge capped at 2, at 3, at 5, and not at all. Between them they
//! tell many short edges, which jumps can bridge, from one long one.
//!
//! The features of 32 children are worked out together, one child in each lane and one byte for each feature. Only the
//! assignment cost can outgrow a byte, so a lane holds its difference from a base that all the children share.

use fearless_simd::{i16x32, i32x16, prelude::*, u8x32};
use grid_core::Square;

use super::layout::{BIAS_FEATURE, FEATURES, INPUT_SCALE};
use crate::{
    heuristic::{
        parent::{Params, Parent},
        spanning::{self, GoalTree},
    },
    kernel::{
        Points,
        simd::{LANES, Lanes},
    },
    rules::Puzzle,
    state::Child,
};

/// The caps on the edges of a tree.
pub(super) const CAPS: [i8; 4] = [2, 3, 5, i8::MAX];

/// The index of the assignment cost among the features.
pub const ASSIGNMENT: usize = 0;
const EMPTY_GOALS: usize = 1;
const PARITY: usize = 2;
const FIRST_TREE: usize = 3;
/// The index of the uncapped length of the first tree, which is the one that `Cohesion` counts.
pub const COHESION: usize = FIRST_TREE + CAPS.len() - 1;
const BIAS: usize = FEATURES - 1;

/// How much worse than its parent a child may look to [`promising`], and still be scored.
pub(super) const MAX_WORSENING: i8 = 2;

/// One move changes the assignment cost by at most the longest distance on a board.
const MAX_CHANGE: i8 = 2 * (Square::SIDE as i8 - 1);

/// The features as the units read them: scaled to 16 bits, with each two neighbours in the table packed into one
/// number. The outer index is the pair of features, and the inner one the lane.
pub(super) type PackedFeatures = [[i32; LANES]; FEATURES / 2];

/// Works out the features of a parent's children.
pub(super) struct FeatureExtractor {
    pub(super) parent: Parent,
    goal_tree: GoalTree,
}

impl FeatureExtractor {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { parent: Parent::new(puzzle), goal_tree: GoalTree::new(puzzle) }
    }

    /// What to add to the first feature of a child to get its assignment cost. No child costs less.
    ///
    /// No assignment costs more than 450, so a whole cost still fits 16 bits when it is scaled.
    #[inline(always)]
    pub(super) fn assignment_base(&self) -> i16 {
        self.parent.assignment() as i16 - i16::from(MAX_CHANGE)
    }

    /// The features of up to 32 children. The lanes that are left over hold those of the parent.
    #[inline(always)]
    pub(super) fn features<S: Simd, const N: usize>(
        &self,
        simd: S,
        params: Params,
        children: &[Child],
    ) -> [Lanes<S>; FEATURES] {
        let parent = &self.parent;
        let batch = parent.batch::<S, N>(simd, params, children);
        let indices = u8x32::load_array(simd, parent.pieces().map(|piece| piece.index() as u8));
        let from = Points::new(indices.swizzle_dyn(batch.mover));
        let pieces = &parent.pieces()[..params.pieces];
        let goals = &parent.goals()[..params.pieces];

        // The distance from each goal to the parent's nearest piece, and to its second nearest, one goal in each lane.
        let [mut nearest, mut second] = [Lanes::splat(simd, i8::MAX); 2];
        for &piece in pieces {
            let distances = parent.goal_distances(simd, piece);
            second = second.min(nearest.max(distances));
            nearest = nearest.min(distances);
        }
        let nearest = nearest.to_array();
        let second = second.to_array();
        // The same for each child: the nearer of the piece that lands and the nearest piece that stays.
        let mut to_pieces = batch.to_goals;
        for (goal, distance) in to_pieces[..params.pieces].iter_mut().enumerate() {
            let mover_was_nearest =
                from.distance(Points::splat(simd, goals[goal]), params.metric).simd_eq(nearest[goal]);
            let staying = mover_was_nearest.select(Lanes::splat(simd, second[goal]), Lanes::splat(simd, nearest[goal]));
            *distance = distance.min(staying);
        }
        let piece_trees = spanning::piece_trees(parent, &batch);

        let mut features = [Lanes::splat(simd, 0); FEATURES];
        features[ASSIGNMENT] = batch.assignment_change + MAX_CHANGE;
        for distance in &to_pieces[..params.pieces] {
            features[EMPTY_GOALS] += distance.min(1);
        }
        // How many more pieces than goals the parent has in odd rows, or in odd columns.
        let surplus = |odd: fn(&Square) -> u16| {
            pieces.iter().map(odd).sum::<u16>() as i8 - goals.iter().map(odd).sum::<u16>() as i8
        };
        features[PARITY] = ((batch.to.rows & 1) - (from.rows & 1) + surplus(|square| square.cell().row % 2)).abs()
            + ((batch.to.cols & 1) - (from.cols & 1) + surplus(|square| square.cell().col % 2)).abs();
        let trees = [piece_trees.with_goals, piece_trees.among_pieces, self.goal_tree.with_node(to_pieces)];
        for (tree, edges) in trees.iter().enumerate() {
            for (index, cap) in CAPS.into_iter().enumerate() {
                for edge in &edges[..params.pieces] {
                    features[FIRST_TREE + CAPS.len() * tree + index] += edge.min(cap);
                }
            }
        }
        features[BIAS] = Lanes::splat(simd, BIAS_FEATURE as i8);
        features
    }
}

/// One bit for each lane whose child is worth scoring. The last lane must hold the parent.
///
/// A rough score is the assignment cost plus twice the first tree. A child that is much worse than its parent by that
/// seldom ranks well, and leaving such children out spares most of the network's work.
#[inline(always)]
pub(super) fn promising<S: Simd>(features: &[Lanes<S>; FEATURES]) -> u32 {
    let rough = features[ASSIGNMENT] + features[COHESION] * 2;
    (rough - rough[LANES - 1]).simd_le(MAX_WORSENING).to_bitmask() as u32
}

/// Widens `features`, adds `assignment_base` to the first, scales them, and packs them in pairs.
#[inline(always)]
pub(super) fn pack<S: Simd>(
    simd: S,
    features: &[Lanes<S>; FEATURES],
    assignment_base: i16,
    packed: &mut PackedFeatures,
) {
    for (index, (pair, lanes)) in features.as_chunks::<2>().0.iter().zip(packed).enumerate() {
        // The base goes in the low half of each number of the first pair.
        let base = if index == 0 { assignment_base.cast_unsigned().into() } else { 0 };
        let base: i16x32<S> = i32x16::splat(simd, base).bitcast();
        let (low, high) = pair[0].cast_unsigned().interleave(pair[1].cast_unsigned());
        for (half, lanes) in [low, high].into_iter().zip(lanes.chunks_exact_mut(LANES / 2)) {
            let (first, second) = half.widen();
            let scaled: i16x32<S> = (first.combine(second).cast_signed() + base) * INPUT_SCALE;
            scaled.bitcast::<i32x16<S>>().store_slice(lanes);
        }
    }
}

/// A function that gives the features of any one position of `puzzle`, unscaled.
#[cfg(any(test, feature = "_internals"))]
pub fn features_of(puzzle: &Puzzle) -> impl FnMut(&[Square]) -> [u16; FEATURES] + use<> {
    use crate::{kernel::simd::vectorised, rules::PieceCount};

    let mut extractor = FeatureExtractor::new(puzzle);
    move |pieces| {
        extractor.parent.prepare(pieces);
        let mut features = vectorised!(extractor.parent.back_end(), simd => {
            let lanes = extractor.features::<_, { PieceCount::MAX }>(simd, extractor.parent.params(), &[]);
            lanes.map(|lanes| u16::from(lanes[0] as u8))
        });
        features[ASSIGNMENT] = features[ASSIGNMENT].wrapping_add_signed(extractor.assignment_base());
        features
    }
}
