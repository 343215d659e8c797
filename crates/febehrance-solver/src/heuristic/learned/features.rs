//! The summary of a position: what the network cannot see from one piece or goal.
//!
//! In order: the assignment cost; the pieces off the goals; how many pieces must change the parity of their row, plus
//! the same for columns; for each of three spanning trees, its length with the edges capped at each of [`CAPS`];
//! and a constant. The trees join the pieces to the goals as one node, the pieces alone, and the goals to the pieces
//! as one node.

use fearless_simd::{i16x32, i32x16, prelude::*, u8x32};
use grid_core::Square;

use super::design::{BIAS_FEATURE, FEATURES, INPUT_SCALE};
use crate::{
    Puzzle,
    heuristic::{
        Child,
        family::{Family, Shape},
        spanning::{self, GoalTree},
    },
    simd::{LANES, Lanes, Points},
};

pub(super) const CAPS: [i8; 4] = [2, 3, 5, i8::MAX];

/// How much worse than its parent a child may look and still be scored.
pub(super) const MAX_SETBACK: i8 = 2;

/// One move changes the assignment cost by at most the longest distance.
const MAX_CHANGE: i8 = 2 * (Square::SIDE as i8 - 1);

/// For each two features, their scaled values in each lane, packed as the unit layer reads them.
pub(super) type Packed = [[i32; LANES]; FEATURES / 2];

pub(super) struct Summariser {
    pub(super) family: Family,
    goal_tree: GoalTree,
}

impl Summariser {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { family: Family::new(puzzle), goal_tree: GoalTree::new(puzzle) }
    }

    /// What the first feature of each child lacks. Scaled, a whole cost still fits 16 bits: none passes 450.
    #[inline(always)]
    pub(super) fn base(&self) -> i16 {
        self.family.assignment() as i16 - i16::from(MAX_CHANGE)
    }

    /// The features of up to 32 children, each in a byte. The first is less [`Self::base`].
    #[inline(always)]
    pub(super) fn features<S: Simd, const N: usize>(
        &self,
        simd: S,
        shape: Shape,
        children: &[Child],
    ) -> [Lanes<S>; FEATURES] {
        let family = &self.family;
        let block = family.block::<S, N>(simd, shape, children);
        let indices = u8x32::load_array(simd, family.pieces().map(|piece| piece.index() as u8));
        let from = Points::new(indices.swizzle_dyn(block.mover));
        let (pieces, goals) = (&family.pieces()[..shape.pieces], &family.goals()[..shape.pieces]);

        // Each goal's nearest piece, and the runner-up, which takes over when the nearest moves.
        let [mut nearest, mut second] = [Lanes::splat(simd, i8::MAX); 2];
        for &piece in pieces {
            let distances = family.goal_distances(simd, piece);
            second = second.min(nearest.max(distances));
            nearest = nearest.min(distances);
        }
        let (nearest, second) = (nearest.to_array(), second.to_array());
        let mut spokes = block.to_goals;
        for (goal, spoke) in spokes[..shape.pieces].iter_mut().enumerate() {
            let was_nearest = from.distance(Points::splat(simd, goals[goal]), shape.metric).simd_eq(nearest[goal]);
            *spoke = spoke.min(was_nearest.select(Lanes::splat(simd, second[goal]), Lanes::splat(simd, nearest[goal])));
        }
        let trees = spanning::piece_trees(family, &block);

        let mut features = [Lanes::splat(simd, 0); FEATURES];
        features[0] = block.assignment_change + MAX_CHANGE;
        for spoke in &spokes[..shape.pieces] {
            features[1] += spoke.min(1);
        }
        let surplus = |odd: fn(&Square) -> u16| {
            pieces.iter().map(odd).sum::<u16>() as i8 - goals.iter().map(odd).sum::<u16>() as i8
        };
        features[2] = ((block.to.rows & 1) - (from.rows & 1) + surplus(|square| square.cell().row % 2)).abs()
            + ((block.to.cols & 1) - (from.cols & 1) + surplus(|square| square.cell().col % 2)).abs();
        for (tree, edges) in [trees.with_goals, trees.among_pieces, self.goal_tree.with_node(spokes)].iter().enumerate()
        {
            for (index, cap) in CAPS.into_iter().enumerate() {
                for edge in &edges[..shape.pieces] {
                    features[3 + CAPS.len() * tree + index] += edge.min(cap);
                }
            }
        }
        features[FEATURES - 1] = Lanes::splat(simd, BIAS_FEATURE as i8);
        features
    }
}

/// The lanes whose child is not much worse than the parent in the last lane, by the assignment plus twice the first
/// tree. The others seldom rank well, and leaving them out spares most of the network's work.
#[inline(always)]
pub(super) fn promising<S: Simd>(features: &[Lanes<S>; FEATURES]) -> u32 {
    let rough = features[0] + features[2 + CAPS.len()] * 2;
    (rough - rough[LANES - 1]).simd_le(MAX_SETBACK).to_bitmask() as u32
}

#[inline(always)]
pub(super) fn pack<S: Simd>(simd: S, features: &[Lanes<S>; FEATURES], base: i16, packed: &mut Packed) {
    for (index, (pair, lanes)) in features.as_chunks::<2>().0.iter().zip(packed).enumerate() {
        let base: i16x32<S> = i32x16::splat(simd, if index == 0 { base.cast_unsigned().into() } else { 0 }).bitcast();
        let (low, high) = pair[0].cast_unsigned().interleave(pair[1].cast_unsigned());
        for (half, lanes) in [low, high].into_iter().zip(lanes.chunks_exact_mut(LANES / 2)) {
            let (first, second) = half.widen();
            let scaled: i16x32<S> = (first.combine(second).cast_signed() + base) * INPUT_SCALE;
            scaled.bitcast::<i32x16<S>>().store_slice(lanes);
        }
    }
}

/// The summaries of whole positions of a puzzle.
#[cfg(any(test, feature = "_internals"))]
pub fn summary(puzzle: &Puzzle) -> impl FnMut(&[Square]) -> [u16; FEATURES] + use<> {
    let mut summariser = Summariser::new(puzzle);
    move |pieces| {
        summariser.family.prepare(pieces);
        let mut features = crate::simd::vectorised!(summariser.family.back_end(), simd => {
            let lanes = summariser.features::<_, { crate::PieceCount::MAX }>(simd, summariser.family.shape(), &[]);
            lanes.map(|lanes| u16::from(lanes[0] as u8))
        });
        features[0] = features[0].wrapping_add_signed(summariser.base());
        features
    }
}
