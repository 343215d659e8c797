//! The same jobs done with the `pathfinding` crate.

use febehrance_solver::{
    Puzzle,
    state::{MoveGenerator, Position},
};
use grid_core::Square;
use pathfinding::{directed::astar::astar, kuhn_munkres::kuhn_munkres_min, matrix::Matrix};

/// The distance from each of `pieces` to each goal.
pub fn cost_matrix(puzzle: &Puzzle, pieces: &[Square]) -> Matrix<i32> {
    let goals: Vec<Square> = puzzle.goals().iter().collect();
    let metric = puzzle.variant().connectivity().metric();
    Matrix::from_fn(pieces.len(), goals.len(), |(piece, goal)| {
        metric.distance(pieces[piece].cell(), goals[goal].cell()) as i32
    })
}

/// The length of the solution that A* finds with the assignment cost as its estimate.
///
/// # Panics
/// Never: every puzzle has a solution.
pub fn a_star(puzzle: &Puzzle) -> usize {
    let mut generator = MoveGenerator::new(puzzle);
    let goal = Position::goal(puzzle);
    let successors = |position: &Position| -> Vec<_> {
        generator.successors(position).expect("a position of the puzzle").map(|next| (next, 1)).collect()
    };
    let estimate = |position: &Position| kuhn_munkres_min(&cost_matrix(puzzle, position.pieces())).0;
    let (route, _) =
        astar(&Position::start(puzzle), successors, estimate, |&position| position == goal).expect("a solution");
    route.len() - 1
}
