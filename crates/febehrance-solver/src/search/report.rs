use std::fmt;

use crate::Solution;

/// What ended a solve. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StoppedBy {
    /// The solution is proven to be a shortest one.
    Proof,
    /// The time limit.
    Time,
    /// The effort limit.
    Effort,
    /// A proof needs more memory than the limit allows.
    Memory,
    /// A [`Cancel`](crate::Cancel).
    Interrupt,
}

impl fmt::Display for StoppedBy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Proof => "proof",
            Self::Time => "time",
            Self::Effort => "effort",
            Self::Memory => "memory",
            Self::Interrupt => "interrupt",
        })
    }
}

/// The result of a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) solution: Solution,
    pub(super) expanded: u64,
    pub(super) stopped_by: StoppedBy,
}

impl Report {
    /// The shortest solution found.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// How many positions were expanded.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// What ended the solve.
    pub fn stopped_by(&self) -> StoppedBy {
        self.stopped_by
    }
}
