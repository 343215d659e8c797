//! A heuristic from a function of one position.

use std::fmt;

use grid_core::Square;

use super::{
    score::Score,
    scorer::{Heuristic, Scorer},
};
use crate::{
    rules::Puzzle,
    state::{Child, Position},
};

/// A heuristic that calls `score` on each position.
///
/// Take the goals from the puzzle that `score` is given. The search also runs backwards, and between positions of its
/// own, so they are not always the goals of the puzzle that you solve.
///
/// ```
/// use febehrance_solver::heuristic::{self, Score};
/// use febehrance_solver::{Family, Solver, Variant, grid_core::Size};
///
/// let empty_goals = heuristic::from_fn(|puzzle, position| Score((puzzle.goals() - position.occupied()).len() as i32));
/// let puzzle = Family::Scatter.generate_seeded(Size::of::<8, 8>(), Variant::CONTEST, 1)?;
/// let report = Solver::new().heuristic(empty_goals).effort(2_000).solve(&puzzle);
/// assert!(report.solution().moves().len() >= 9);
/// # Ok::<(), febehrance_solver::GenerateError>(())
/// ```
pub fn from_fn<F: Fn(&Puzzle, &Position) -> Score + Send + Sync>(score: F) -> FromFn<F> {
    FromFn(score)
}

/// The heuristic that [`from_fn`] makes.
#[derive(Clone, Copy)]
pub struct FromFn<F>(F);

impl<F: Fn(&Puzzle, &Position) -> Score + Send + Sync> Heuristic for FromFn<F> {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Box::new(FnScorer { score: &self.0, puzzle: *puzzle, parent: Position::start(puzzle) })
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}

struct FnScorer<'f, F> {
    score: &'f F,
    puzzle: Puzzle,
    parent: Position,
}

impl<F: Fn(&Puzzle, &Position) -> Score + Sync> Scorer for FnScorer<'_, F> {
    fn prepare(&mut self, parent: &[Square]) {
        self.parent = Position::from_squares(parent.iter().copied());
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        for (&child, score) in children.iter().zip(scores) {
            *score = self.parent.after(child).map_or(Score::DROP, |position| (self.score)(&self.puzzle, &position));
        }
    }
}
