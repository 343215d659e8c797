//! A solution by steps alone, for any puzzle, in microseconds.
//!
//! Take the closest pair of a piece off the goals and an empty goal, and a shortest path between them. Walk the pieces
//! on that path forward, the foremost first, each to where the next one stood. That empties the first cell, fills the
//! last and leaves the others as they were, so each pass fills one more goal, even with a single free cell.

use grid_core::Square;

use crate::{rules::Puzzle, state::Route};

/// A route from the starts of `puzzle` to its goals that never jumps.
pub(crate) fn route_by_steps(puzzle: &Puzzle) -> Route {
    let mut occupied = puzzle.starts();
    let mut positions = vec![occupied];
    loop {
        let empty_goals = puzzle.goals() - occupied;
        let pairs =
            (occupied - puzzle.goals()).iter().flat_map(|piece| empty_goals.iter().map(move |goal| [piece, goal]));
        let Some([piece, goal]) = pairs.min_by_key(|&[piece, goal]| puzzle.distance(piece, goal)) else {
            return Route::new(positions);
        };
        let path = shortest_path(puzzle, piece, goal);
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

    use crate::testing;

    proptest! {
        #[test]
        fn steps_solve_every_puzzle(puzzle in testing::puzzles()) {
            let solution = super::route_by_steps(&puzzle).solution(&puzzle);
            prop_assert!(solution.moves().iter().all(|played| !played.is_jump()));
        }
    }
}
