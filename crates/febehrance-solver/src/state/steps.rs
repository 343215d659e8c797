//! A solution by steps alone, for any puzzle, in microseconds.
//!
//! Assign the pieces that are off the goals to the empty goals, at the least total distance. For each pair take a
//! shortest path, and walk the pieces on it forward, the foremost first, each to where the next one stood. That empties
//! the first cell, fills the last and leaves the others as they were, even with a single free cell. It takes one step
//! for each edge of the path, so the route is as long as the assignment costs, and no route of steps is shorter.

use grid_core::Square;

use super::route::Route;
use crate::{assignment, rules::Puzzle};

/// A shortest route from the starts of `puzzle` to its goals that never jumps.
pub(crate) fn route_by_steps(puzzle: &Puzzle) -> Route {
    let mut occupied = puzzle.starts();
    let mut positions = vec![occupied];
    let [pieces, goals] = [occupied - puzzle.goals(), puzzle.goals() - occupied].map(Vec::from_iter);
    let distances = |&piece: &Square| goals.iter().map(|&goal| puzzle.distance(piece, goal)).collect();
    let distances: Vec<Vec<u8>> = pieces.iter().map(distances).collect();
    for pair in assignment::solve(&distances).expect("a square matrix of bytes").pairs() {
        let path = shortest_path(puzzle, pieces[pair.row], goals[pair.column]);
        let mut hole = path.len() - 1;
        for start in (0..hole).rev() {
            if occupied.contains(path[start]) {
                for step in path[start..=hole].windows(2) {
                    occupied.remove(step[0]);
                    occupied.insert(step[1]);
                    positions.push(occupied);
                }
                hole = start;
            }
        }
    }
    Route::new(positions)
}

fn shortest_path(puzzle: &Puzzle, from: Square, to: Square) -> Vec<Square> {
    let closer = |&at: &Square| {
        let neighbours =
            puzzle.variant().connectivity().directions().iter().filter_map(|&direction| puzzle.step(at, direction));
        neighbours.min_by_key(|&next| puzzle.distance(next, to)).filter(|_| at != to)
    };
    std::iter::successors(Some(from), closer).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{assignment, testing};

    proptest! {
        #[test]
        fn steps_solve_every_puzzle_at_its_assignment_cost(puzzle in testing::puzzles()) {
            let solution = super::route_by_steps(&puzzle).solution(&puzzle);
            prop_assert!(solution.moves().iter().all(|played| !played.is_jump()));
            // Each step changes one piece's distance to its goal by one, so no fewer than the assignment cost can do.
            let distances = |piece| puzzle.goals().iter().map(|goal| puzzle.distance(piece, goal)).collect();
            let distances: Vec<Vec<u8>> = puzzle.starts().iter().map(distances).collect();
            prop_assert_eq!(solution.moves().len() as i64, assignment::solve(&distances).unwrap().cost());
        }
    }
}
