//! Small inputs for the tests.

use febehrance_solver::heuristic::Cohesion;
use grid_benches::puzzles::Game;

use crate::{group::Group, sample};

/// The groups of narrow beams on the first few generated contest puzzles.
pub(crate) fn groups(puzzles: u64) -> Vec<Group> {
    (0..puzzles).flat_map(|seed| sample::from_solved_beams(Game::Contest, seed, &Cohesion::default(), 20)).collect()
}
