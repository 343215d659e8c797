//! Keeping the shortest solution so far in the output file, so that a kill loses nothing.
//!
//! Only a regular file is kept up to date, since only it can be replaced. A pipe or a device gets one solution, at the
//! end of the search.

use std::mem;

use febehrance_solver::{Puzzle, Solution, text};
use grid_cli::{Failure, Output};

/// The solution of `puzzle` that `output` holds, if it is a file and holds one.
pub(super) fn earlier_solution(output: &Output, puzzle: &Puzzle) -> Option<Solution> {
    text::read_solution(output.earlier_file()?, puzzle).ok().map(|parsed| parsed.value)
}

/// An output, and what is known to be in it.
pub(super) struct Saver<'a> {
    output: &'a Output,
    /// The length of the solution in the file, whoever put it there.
    held_moves: Option<usize>,
    /// The last solution that this solve has written.
    written: Option<Solution>,
    has_failed: bool,
}

impl<'a> Saver<'a> {
    /// `earlier` is the solution that `output` holds now.
    pub(super) fn new(output: &'a Output, earlier: Option<&Solution>) -> Self {
        Self { output, held_moves: earlier.map(|solution| solution.moves().len()), written: None, has_failed: false }
    }

    /// Saves a solution of a running search, if it is shorter than the file's. Only the first failure is returned,
    /// and later solutions are still tried.
    pub(super) fn offer(&mut self, solution: &Solution) -> Result<(), Failure> {
        if !self.output.is_file() || self.held_moves.is_some_and(|held| held <= solution.moves().len()) {
            return Ok(());
        }
        self.save(solution)
            .or_else(|failure| if mem::replace(&mut self.has_failed, true) { Ok(()) } else { Err(failure) })
    }

    pub(super) fn holds_shorter_than(&self, solution: &Solution) -> bool {
        self.held_moves.is_some_and(|held| held < solution.moves().len())
    }

    /// Makes `solution` the contents of the file, whatever it holds.
    pub(super) fn save(&mut self, solution: &Solution) -> Result<(), Failure> {
        // Replacing a file waits for the disk, which the end of a timed solve can ill afford. It is skipped only if
        // the file still holds what was written: somebody may have moved or removed it during a long search.
        if self.written.as_ref() == Some(solution) && earlier_solution(self.output, solution.puzzle()) == self.written {
            return Ok(());
        }
        self.output.write(&solution.to_string())?;
        (self.held_moves, self.written) = (Some(solution.moves().len()), Some(solution.clone()));
        Ok(())
    }
}
