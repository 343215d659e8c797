//! Each built-in heuristic against a slow definition, on every back end.

use grid_core::Square;
use pathfinding::{kuhn_munkres::kuhn_munkres_min, matrix::Matrix, undirected::kruskal::kruskal_indices};
use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{board::Board, position::Position, simd, testing};

fn nearest_goal(puzzle: &Puzzle, piece: Square) -> i32 {
    puzzle.goals().iter().map(|goal| puzzle.distance(piece, goal)).min().unwrap().into()
}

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

fn cohesion(puzzle: &Puzzle, pieces: &[Square]) -> i32 {
    tree_edges(puzzle, pieces, &puzzle.goals().iter().collect::<Vec<_>>()).iter().sum()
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
    let mut board = Board::new(puzzle);
    let mut parent = Position::new(puzzle.starts());
    for leg in walk {
        let children = board.children(parent.pieces());
        let expected: Vec<_> =
            children.iter().map(|&child| Score(oracle(parent.pieces(), parent.after(child).pieces()))).collect();
        for scorer in &mut scorers {
            let mut scores = vec![Score::default(); children.len()];
            scorer.prepare(parent.pieces());
            scorer.score(children, &mut scores);
            assert_eq!(scores, expected);
        }
        for choice in leg {
            if let children @ [_, ..] = board.children(parent.pieces()) {
                parent = parent.after(*choice.get(children));
            }
        }
    }
}

pub(super) fn walks() -> impl Strategy<Value = Vec<Vec<Index>>> {
    prop::collection::vec(prop::collection::vec(any::<Index>(), 0..20), 1..6)
}

proptest! {
    #[test]
    fn nearest_goal_sums_the_distances(puzzle in testing::puzzles(), walk in walks()) {
        assert_scores(&NearestGoal, &puzzle, &walk, |_, pieces| pieces.iter().map(|&piece| nearest_goal(&puzzle, piece)).sum());
    }

    #[test]
    fn every_childs_assignment_equals_kuhn_munkres(puzzle in testing::puzzles(), walk in walks()) {
        assert_scores(&Assignment, &puzzle, &walk, |_, pieces| assignment(&puzzle, pieces));
    }

    #[test]
    fn cohesion_adds_kruskals_tree(puzzle in testing::puzzles(), walk in walks()) {
        assert_scores(&Cohesion::weighted(3), &puzzle, &walk, |_, pieces| assignment(&puzzle, pieces) + 3 * cohesion(&puzzle, pieces));
    }
}

#[test]
fn an_effort_gives_the_same_report_on_every_back_end() {
    let puzzle: Puzzle =
        "9 8  1 1 2 5 3 1 1 2 2 8 3 2 1 7 2 3 3 6  7 6 7 1 9 6 8 2 7 7 9 3 8 8 7 4 9 8".parse().unwrap();
    let reports =
        simd::on_each_back_end(|| crate::Solver::new().effort(4_000).threads(1.try_into().unwrap()).solve(&puzzle));
    assert!(reports.iter().all(|report| *report == reports[0]));
}
