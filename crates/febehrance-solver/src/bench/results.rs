//! What a comparison records.

use super::{budget::Budget, statistics::Difference};

/// One solve of one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Run {
    /// The puzzle's name.
    pub puzzle: String,
    /// The length of the solution, which has passed the checker.
    pub moves: usize,
    /// The positions expanded.
    pub expanded: u64,
    /// Whether no beam beat the solution by steps alone, with which every solve starts, although a shorter one may
    /// exist. The moves are then not the heuristic's work: it lost its way, or the budget is too small.
    pub fell_back: bool,
}

/// The results of one heuristic at one budget.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Row {
    /// The contender's name.
    pub heuristic: String,
    /// What each solve could spend.
    pub budget: Budget,
    /// One for each puzzle of the suite, in its order.
    pub runs: Vec<Run>,
    /// These runs against those of the first contender at the same budget.
    pub difference: Difference,
}

impl Row {
    /// The moves of all its runs.
    pub fn total_moves(&self) -> usize {
        self.runs.iter().map(|run| run.moves).sum()
    }

    /// The runs that [fell back](Run::fell_back) to steps alone.
    pub fn fallbacks(&self) -> impl Iterator<Item = &Run> + Clone {
        self.runs.iter().filter(|run| run.fell_back)
    }
}
