//! Keeping the shortest solution so far in the output file, so that a kill loses nothing.
//!
//! Only a regular file is kept up to date, since only it can be replaced. A pipe or a device gets one solution, at the
//! end of the search.
//!
//! Another run may write the same file at any time, so every save compares with what the file holds at that moment. A
//! solution that needs more directions is compared by its length too: a shorter one with fewer is legal in both games.

use std::mem;

use febehrance_solver::Solution;
use grid_cli::{Failure, Output};

use super::stored::Stored;

/// The output of one solve.
pub(super) struct Saver<'a> {
    output: &'a Output,
    has_written: bool,
    has_failed: bool,
}

impl<'a> Saver<'a> {
    pub(super) fn new(output: &'a Output) -> Self {
        Self { output, has_written: false, has_failed: false }
    }

    /// Saves a solution of a running search, if it is shorter than the file's. Only the first failure is returned,
    /// and later solutions are still tried.
    pub(super) fn offer(&mut self, solution: &Solution) -> Result<(), Failure> {
        if !self.output.is_file() {
            return Ok(());
        }
        match self.save_unless(solution, |stored| stored.moves() <= solution.moves().len()) {
            Err(failure) if !mem::replace(&mut self.has_failed, true) => Err(failure),
            _ => Ok(()),
        }
    }

    /// Saves the result of the search, unless the file holds a shorter solution other than `expendable`.
    ///
    /// It fails if what stays is not legal in this game, since the file then holds no answer.
    pub(super) fn finish(
        &mut self,
        solution: &Solution,
        expendable: Option<&Stored>,
        warn: impl FnOnce(String),
    ) -> Result<(), Failure> {
        let is_shorter = |stored: &Stored| stored.moves() < solution.moves().len();
        // Replacing a file waits for the disk, which the end of a timed solve can ill afford.
        let has_written = self.has_written;
        let is_saved = |stored: &Stored| has_written && matches!(stored, Stored::Legal(held) if held == solution);
        match self
            .save_unless(solution, |stored| is_saved(stored) || (is_shorter(stored) && Some(stored) != expendable))?
        {
            Some(kept @ Stored::NeedsDirections(_)) => Err(Failure::other(format!("{}: it keeps {kept}", self.output))),
            Some(kept) if is_shorter(&kept) => {
                warn(format!("{}: it keeps {kept}, which is shorter", self.output));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Returns the file's solution if `keep` has spared it.
    fn save_unless(&mut self, solution: &Solution, keep: impl Fn(&Stored) -> bool) -> Result<Option<Stored>, Failure> {
        // Only the second look is safe from other runs. The first spares the disk a write that would be in vain.
        let mut kept = Stored::in_output(self.output, solution.puzzle()).filter(&keep);
        if kept.is_none() {
            self.output.write_unless(&solution.to_string(), |file| {
                kept = Stored::read(file, solution.puzzle()).filter(&keep);
                kept.is_some()
            })?;
            self.has_written |= kept.is_none();
        }
        Ok(kept)
    }
}
