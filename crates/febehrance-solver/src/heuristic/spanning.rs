//! The edge lengths of minimum spanning trees, for 32 children at once.
//!
//! Prim's and Kruskal's algorithms branch on the data, so 32 graphs cannot go through them side by side. Eliminating
//! nodes takes the same steps on any graph. To eliminate the node `v`, record its shortest edge, and for each two nodes
//! that remain set
//!
//! ```text
//! edge[a][b] = min(edge[a][b], max(edge[a][v], edge[v][b]))
//! ```
//!
//! **Why the recorded lengths are those of the tree.** Fix any length `t`, and look only at edges of at most `t`. A
//! minimum spanning tree has one edge longer than `t` for each connected component but the first. The update leaves
//! the remaining nodes connected just as they were, so eliminating `v` removes a component exactly when `v` was alone,
//! that is, when its recorded edge is longer than `t`. So for every `t`, as many recorded edges as tree edges are
//! longer than it.

use fearless_simd::prelude::*;
use grid_core::Square;

use super::parent::{ChildBatch, Parent};
use crate::{
    kernel::{Points, simd::Lanes},
    rules::Puzzle,
};

/// The edge lengths of two trees of each child, padded with zeros.
pub(super) struct PieceTrees<S: Simd, const N: usize> {
    /// The tree over the pieces alone.
    pub(super) among_pieces: [Lanes<S>; N],
    /// The tree over the pieces and one more node that stands for all the goals.
    pub(super) with_goals: [Lanes<S>; N],
}

#[inline(always)]
pub(super) fn piece_trees<S: Simd, const N: usize>(parent: &Parent, batch: &ChildBatch<S, N>) -> PieceTrees<S, N> {
    let simd = batch.simd;
    let count = batch.params.pieces.min(N);
    let zero = Lanes::splat(simd, 0);
    let mut to_nearest_goal = batch.to_goals[0];
    for &distance in &batch.to_goals[..count] {
        to_nearest_goal = to_nearest_goal.min(distance);
    }
    let mut points = [batch.to; N];
    let mut to_goals = [zero; N];
    let mut edges = [[zero; N]; N];
    for (a, &piece) in parent.pieces()[..count].iter().enumerate() {
        let moves = batch.mover.simd_eq(a as u8);
        points[a] = Points::splat(simd, piece).replace(moves, batch.to);
        to_goals[a] = moves.select(to_nearest_goal, Lanes::splat(simd, parent.nearest_goal(piece)));
        for b in 0..a {
            edges[a][b] = points[a].distance(points[b], batch.params.metric);
        }
    }
    let mut among_pieces = [zero; N];
    for eliminated in (1..count).rev() {
        let (remaining, spokes) = edges.split_at_mut(eliminated);
        let spokes = &spokes[0];
        let mut shortest = spokes[0];
        for a in 0..eliminated {
            shortest = shortest.min(spokes[a]);
            to_goals[a] = to_goals[a].min(spokes[a].max(to_goals[eliminated]));
            for b in 0..a {
                remaining[a][b] = remaining[a][b].min(spokes[a].max(spokes[b]));
            }
        }
        among_pieces[eliminated] = shortest;
        to_goals[eliminated] = to_goals[eliminated].min(shortest);
    }
    PieceTrees { among_pieces, with_goals: to_goals }
}

/// The minimum spanning tree of the goals. They never move, so only its own edges can matter to a larger tree.
pub(super) struct GoalTree {
    /// In an order of elimination: each `leaf` has no other edge left when its turn comes. Goal 0 is the last node.
    edges: Vec<GoalEdge>,
}

#[derive(Clone, Copy)]
struct GoalEdge {
    length: i8,
    leaf: usize,
    inner: usize,
}

impl GoalTree {
    /// Prim's algorithm, from goal 0.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let goals: Vec<Square> = puzzle.goals().iter().collect();
        let edge = |leaf: usize, inner: usize| GoalEdge {
            length: puzzle.distance(goals[leaf], goals[inner]) as i8,
            leaf,
            inner,
        };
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
        for &GoalEdge { length, leaf, inner } in &self.edges {
            spokes[inner] = spokes[inner].min(spokes[leaf].max(length));
            spokes[leaf] = spokes[leaf].min(length);
        }
        spokes
    }
}
