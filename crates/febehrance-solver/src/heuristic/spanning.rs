//! Minimum spanning trees of many children at once.
//!
//! Prim's and Kruskal's algorithms branch on the data, so they cannot share lanes. Eliminating nodes does not. Take
//! a node out, record its shortest edge, and let each pair of the remaining nodes use the longer of their two edges
//! to it where that beats their own. At any threshold this leaves the remaining nodes connected as they were, and
//! removes one component exactly when the recorded edge is over the threshold. So the recorded lengths are those
//! of the tree's edges.

use fearless_simd::prelude::*;
use grid_core::Square;

use super::family::{Block, Family};
use crate::{
    Puzzle,
    simd::{Lanes, Points},
};

/// The edge lengths of two trees of each child, padded with zeros.
pub(super) struct PieceTrees<S: Simd, const N: usize> {
    /// The tree over the pieces alone.
    pub(super) among_pieces: [Lanes<S>; N],
    /// The tree over the pieces and one more node that stands for all the goals.
    pub(super) with_goals: [Lanes<S>; N],
}

#[inline(always)]
pub(super) fn piece_trees<S: Simd, const N: usize>(family: &Family, block: &Block<S, N>) -> PieceTrees<S, N> {
    let (simd, count) = (block.simd, block.shape.pieces.min(N));
    let zero = Lanes::splat(simd, 0);
    let mut to_nearest_goal = block.to_goals[0];
    for &distance in &block.to_goals[..count] {
        to_nearest_goal = to_nearest_goal.min(distance);
    }
    let mut points = [block.to; N];
    let mut to_goals = [zero; N];
    let mut edges = [[zero; N]; N];
    for (a, &piece) in family.pieces()[..count].iter().enumerate() {
        let moves = block.mover.simd_eq(a as u8);
        points[a] = Points::splat(simd, piece).replace(moves, block.to);
        to_goals[a] = moves.select(to_nearest_goal, Lanes::splat(simd, family.nearest_goal(piece)));
        for b in 0..a {
            edges[a][b] = points[a].distance(points[b], block.shape.metric);
        }
    }
    let mut among_pieces = [zero; N];
    for gone in (1..count).rev() {
        let (remaining, spokes) = edges.split_at_mut(gone);
        let spokes = &spokes[0];
        let mut shortest = spokes[0];
        for a in 0..gone {
            shortest = shortest.min(spokes[a]);
            to_goals[a] = to_goals[a].min(spokes[a].max(to_goals[gone]));
            for b in 0..a {
                remaining[a][b] = remaining[a][b].min(spokes[a].max(spokes[b]));
            }
        }
        among_pieces[gone] = shortest;
        to_goals[gone] = to_goals[gone].min(shortest);
    }
    PieceTrees { among_pieces, with_goals: to_goals }
}

/// The minimum spanning tree of the goals. They never move, so only its own edges can matter to a larger tree.
pub(super) struct GoalTree {
    /// Leaves first, down to goal 0.
    edges: Vec<GoalEdge>,
}

#[derive(Clone, Copy)]
struct GoalEdge {
    length: i8,
    leaf: usize,
    stem: usize,
}

impl GoalTree {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let goals: Vec<Square> = puzzle.goals().iter().collect();
        let edge =
            |leaf: usize, stem: usize| GoalEdge { length: puzzle.distance(goals[leaf], goals[stem]) as i8, leaf, stem };
        let mut outside: Vec<_> = (1..goals.len()).map(|leaf| edge(leaf, 0)).collect();
        let mut edges = Vec::new();
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].length) {
            let joined = outside.swap_remove(nearest);
            edges.push(joined);
            for other in &mut outside {
                *other = std::cmp::min_by_key(*other, edge(other.leaf, joined.leaf), |edge| edge.length);
            }
        }
        edges.reverse();
        Self { edges }
    }

    /// The edge lengths of the tree with one more node, which is `spokes` away from each goal.
    #[inline(always)]
    pub(super) fn with_node<S: Simd, const N: usize>(&self, mut spokes: [Lanes<S>; N]) -> [Lanes<S>; N] {
        for &GoalEdge { length, leaf, stem } in &self.edges {
            spokes[stem] = spokes[stem].min(spokes[leaf].max(length));
            spokes[leaf] = spokes[leaf].min(length);
        }
        spokes
    }
}
