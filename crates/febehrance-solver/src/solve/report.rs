//! What a solve tells its caller, while it runs and when it ends.

use std::fmt;

use crate::{bound::LowerBound, rules::Solution, work::StoppedBy};

/// How far a solve has come. It prints as a summary, such as `25 moves; at least 21 are needed`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) solution: Solution,
    pub(super) lower_bound: LowerBound,
}

impl Progress {
    /// The shortest solution so far.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The highest bound proven so far.
    pub fn lower_bound(&self) -> LowerBound {
        self.lower_bound
    }

    /// Whether the solution is as short as the bound, so that none is shorter.
    pub fn is_optimal(&self) -> bool {
        self.solution.moves().len() == self.lower_bound.moves()
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.solution.moves().len() {
            1 => f.write_str("1 move; ")?,
            moves => write!(f, "{moves} moves; ")?,
        }
        match self.lower_bound.moves() {
            _ if self.is_optimal() => f.write_str("optimal"),
            1 => f.write_str("at least 1 is needed"),
            bound => write!(f, "at least {bound} are needed"),
        }
    }
}

/// The result of a solve. It prints like [`Progress`], and says so if a proof stopped for lack of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) progress: Progress,
    pub(super) expanded: u64,
    pub(super) stopped_by: StoppedBy,
}

impl Report {
    /// The shortest solution found.
    pub fn solution(&self) -> &Solution {
        self.progress.solution()
    }

    /// No solution has fewer moves than this.
    pub fn lower_bound(&self) -> LowerBound {
        self.progress.lower_bound()
    }

    /// Whether the solution is as short as the bound, so that none is shorter.
    pub fn is_optimal(&self) -> bool {
        self.progress.is_optimal()
    }

    /// How many positions were expanded: the unit of [`Solver::effort`](crate::Solver::effort).
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// What ended the solve.
    pub fn stopped_by(&self) -> StoppedBy {
        self.stopped_by
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.progress.fmt(f)?;
        if self.stopped_by == StoppedBy::Memory {
            f.write_str("; the proof stopped at the memory limit")?;
        }
        Ok(())
    }
}
