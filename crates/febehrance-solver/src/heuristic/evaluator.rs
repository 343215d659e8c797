//! The score of one position, from a scorer that only scores children.

use std::fmt;

use super::{
    score::Score,
    scorer::{Heuristic, Scorer},
};
use crate::{
    rules::Puzzle,
    state::{Child, MoveGenerator, Position, PositionError},
};

/// Asks a heuristic about single positions of one puzzle.
///
/// Each question prepares a parent of its own. To score all the children of a position, a [`Scorer`] is many times
/// faster.
///
/// ```
/// use febehrance_solver::heuristic::{Assignment, Evaluator, Score};
/// use febehrance_solver::{Puzzle, state::Position};
///
/// let puzzle: Puzzle = "8 8  1 1 2 1 3 1 1 2 2 2 3 2 1 3 2 3 3 3  6 6 7 6 8 6 6 7 7 7 8 7 6 8 7 8 8 8".parse()?;
/// let mut evaluator = Evaluator::new(&Assignment, &puzzle);
/// assert_eq!(evaluator.score(&Position::start(&puzzle))?, Score(90));
/// assert_eq!(evaluator.score(&Position::goal(&puzzle))?, Score(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Evaluator<'h> {
    scorer: Box<dyn Scorer + 'h>,
    generator: MoveGenerator,
}

impl<'h> Evaluator<'h> {
    /// For positions on the way to the goals of `puzzle`.
    pub fn new(heuristic: &'h (impl Heuristic + ?Sized), puzzle: &Puzzle) -> Self {
        Self { scorer: heuristic.scorer(puzzle), generator: MoveGenerator::new(puzzle) }
    }

    /// The score that the search gives `position` when it does not drop it.
    ///
    /// The position is scored as a child of one neighbour after another, until one keeps it. If none does, it is scored
    /// as its own child, by a move that stays in place. No built-in heuristic drops that.
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    pub fn score(&mut self, position: &Position) -> Result<Score, PositionError> {
        let away = self.generator.children(position)?;
        let staying = Child::new(0, position.pieces()[0]);
        let mut scores = away.iter().chain([&staying]).map(|&child| {
            let mut score = [Score::DROP];
            self.scorer.prepare(position.after_trusted(child).pieces());
            self.scorer.score(&[position.undoing(child)], &mut score);
            score[0]
        });
        Ok(scores.find(|&score| score != Score::DROP).unwrap_or(Score::DROP))
    }
}

impl fmt::Debug for Evaluator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator").finish_non_exhaustive()
    }
}
