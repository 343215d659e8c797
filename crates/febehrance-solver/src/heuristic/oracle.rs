//! Slow definitions of the heuristics' parts, and a way to hold a heuristic to one.

use grid_core::Square;
use pathfinding::{kuhn_munkres::kuhn_munkres_min, matrix::Matrix, undirected::kruskal::kruskal_indices};
use proptest::{prelude::*, sample::Index};

use super::{score::Score, scorer::Heuristic};
use crate::{
    kernel::simd,
    rules::Puzzle,
    state::{MoveGenerator, Position},
};

pub(super) fn assignment(puzzle: &Puzzle, pieces: &[Square]) -> i32 {
    let rows =
        pieces.iter().map(|&piece| puzzle.goals().iter().map(move |goal| i32::from(puzzle.distance(piece, goal))));
    kuhn_munkres_min(&Matrix::from_rows(rows).unwrap()).0
}

/// Kruskal's tree over `nodes` and, unless it is empty, one more node that stands for all of `merged`.
pub(super) fn tree_edges(puzzle: &Puzzle, nodes: &[Square], merged: &[Square]) -> Vec<i32> {
    let mut edges = Vec::new();
    for (a, &node) in nodes.iter().enumerate() {
        edges.extend(merged.iter().map(|&other| (a, nodes.len(), puzzle.distance(node, other))));
        edges.extend((0..a).map(|b| (a, b, puzzle.distance(node, nodes[b]))));
    }
    kruskal_indices(nodes.len() + 1, edges).map(|(_, _, length)| length.into()).collect()
}

/// Walks at random, several moves at a time, so that one scorer meets parents both near and far apart.
/// `oracle` takes the parent and the child.
pub(super) fn assert_scores(
    heuristic: &dyn Heuristic,
    puzzle: &Puzzle,
    walk: &[Vec<Index>],
    oracle: impl Fn(&[Square], &[Square]) -> i32,
) {
    let mut scorers = simd::on_each_back_end(|| heuristic.scorer(puzzle));
    let mut generator = MoveGenerator::new(puzzle);
    let mut parent = Position::from_squares(puzzle.starts());
    for choices in walk {
        let children = generator.children_of(parent.pieces());
        let expected: Vec<_> = children
            .iter()
            .map(|&child| Score(oracle(parent.pieces(), parent.after_trusted(child).pieces())))
            .collect();
        for scorer in &mut scorers {
            let mut scores = vec![Score::default(); children.len()];
            scorer.prepare(parent.pieces());
            scorer.score(children, &mut scores);
            assert_eq!(scores, expected);
        }
        for choice in choices {
            if let children @ [_, ..] = generator.children_of(parent.pieces()) {
                parent = parent.after_trusted(*choice.get(children));
            }
        }
    }
}

pub(super) fn walks() -> impl Strategy<Value = Vec<Vec<Index>>> {
    prop::collection::vec(prop::collection::vec(any::<Index>(), 0..20), 1..6)
}
