//! Each classic heuristic against a slow definition, on every back end.

use grid_core::Square;
use proptest::prelude::*;

use super::{
    classic::{Assignment, Cohesion},
    nearest::NearestGoal,
    oracle::{assert_scores, assignment, tree_edges, walks},
};
use crate::{rules::Puzzle, testing};

fn nearest_goal(puzzle: &Puzzle, piece: Square) -> i32 {
    puzzle.goals().iter().map(|goal| puzzle.distance(piece, goal)).min().unwrap().into()
}

fn cohesion(puzzle: &Puzzle, pieces: &[Square]) -> i32 {
    tree_edges(puzzle, pieces, &puzzle.goals().iter().collect::<Vec<_>>()).iter().sum()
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
