//! Minimum spanning trees of many children at once.
//!
//! Prim's and Kruskal's algorithms branch on the data, so they cannot share lanes. Eliminating nodes does not. Take
//! a node out, record its shortest edge, and let each pair of the remaining nodes use the longer of their two edges
//! to it where that beats their own. At any threshold this leaves the remaining nodes connected as they were, and
//! removes one component exactly when the recorded edge is over the threshold. So the recorded lengths are those
//! of the tree's edges.

use fearless_simd::prelude::*;
use grid_core::{Metric, Square};

use super::block::{Block, PerPiece};
use crate::{
    PieceCount,
    simd::{Lanes, Points},
};

/// The edge lengths of two trees of each child.
pub(super) struct PieceTrees<S: Simd> {
    /// The tree over the pieces alone, which has one edge fewer.
    pub(super) among_pieces: PerPiece<S>,
    /// The tree over the pieces and one more node that stands for all the goals.
    pub(super) with_goals: PerPiece<S>,
}

/// `nearest_goal` is the parent's distance to the goals for each piece, and `to_goal` the moved piece's.
#[inline(always)]
pub(super) fn piece_trees<S: Simd, const N: usize>(
    block: &Block<S>,
    pieces: &[Square],
    nearest_goal: &[i8],
    to_goal: Lanes<S>,
    metric: Metric,
) -> PieceTrees<S> {
    let (simd, count) = (block.simd, pieces.len().min(N));
    let zero = Lanes::splat(simd, 0);
    let mut points = [block.to; N];
    let mut to_goals = [zero; PieceCount::MAX];
    let mut edges = [[zero; N]; N];
    for a in 0..count {
        let moves = block.mover.simd_eq(a as u8);
        points[a] = Points::splat(simd, pieces[a]).replace(moves, block.to);
        to_goals[a] = moves.select(to_goal, Lanes::splat(simd, nearest_goal[a]));
        for b in 0..a {
            edges[a][b] = points[a].distance(points[b], metric);
        }
    }
    let mut among_pieces = [zero; PieceCount::MAX];
    for gone in (1..count).rev() {
        let spokes = edges[gone];
        let mut shortest = spokes[0];
        for a in 0..gone {
            shortest = shortest.min(spokes[a]);
            to_goals[a] = to_goals[a].min(spokes[a].max(to_goals[gone]));
            for b in 0..a {
                edges[a][b] = edges[a][b].min(spokes[a].max(spokes[b]));
            }
        }
        among_pieces[gone - 1] = shortest;
        to_goals[gone] = to_goals[gone].min(shortest);
    }
    PieceTrees { among_pieces, with_goals: to_goals }
}
