//! The chances and the best shot for one position.

use grid_core::{Cell, Grid};

use super::{estimate::Estimate, expert::Expert, shooter::Shooter};
use crate::{
    count::{Counter, DEFAULT_MEMORY_LIMIT, Progress},
    evidence::{AnsweredShot, Evidence},
    packing::{Space, Work},
    sample::fitting::{self, Found},
    sample::seed,
};

/// For a search that may spare a count.
const QUICK_SEARCH: Work = Work(5e6);
/// For a search where counting is refused.
const LONG_SEARCH: Work = Work(2e9);

/// Tells what evidence implies: how many layouts fit, the chance of a ship on each cell, and the shot to take.
///
/// ```
/// use barquets_engine::{Advisor, Answer, AnswerKind, Cell, Evidence, Rules, Touching};
///
/// let rules = Rules::new("4x4".parse()?, "3,1".parse()?, Touching::Forbidden)?;
/// let mut evidence = Evidence::new(rules, AnswerKind::Plain);
/// evidence.record(Cell { row: 1, col: 1 }, Answer::Hit)?;
/// evidence.record(Cell { row: 1, col: 2 }, Answer::Hit)?;
///
/// let advice = Advisor::new(0).advise(&evidence)?;
/// assert_eq!(advice.layouts(), Some(8));
/// assert_eq!(advice.chances()[Cell { row: 1, col: 0 }], 0.5);
/// assert!(advice.shot().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advisor {
    seed: u64,
    memory_limit: usize,
}

/// What an [`Advisor`] found.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Advice {
    layouts: Option<u128>,
    chances: Grid<f64>,
    shot: Option<Cell>,
    is_rough: bool,
}

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// The answers contradict each other, or the rules.
    #[error("no layout fits `{shot}`{}", if *index == 0 { "" } else { " together with the answers before it" })]
    #[non_exhaustive]
    NoLayout {
        /// Where in [`Evidence::shots`] the first answer stands after which none fits. On a board too large to count,
        /// it is the first for which that could be proven.
        index: usize,
        /// That answer.
        shot: AnsweredShot,
    },
    /// The rules allow no layout, whatever the answers.
    #[error("no layout exists: the fleet does not fit on the board")]
    FleetDoesNotFit,
    /// The layouts are past the limits of counting, and a search found none to start sampling from.
    #[error("gave up: the layouts cannot be counted within the memory limit, and a search found none that fits")]
    #[non_exhaustive]
    GaveUp {},
}

impl Advisor {
    /// An advisor whose shot is that of [`Expert::new(seed)`](Expert::new), with a memory limit of 512 MiB.
    pub fn new(seed: u64) -> Self {
        Self { seed, memory_limit: DEFAULT_MEMORY_LIMIT }
    }

    /// Estimates the chances by sampling if counting would take more than this many bytes. The shot stays the same.
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// The advice after `evidence`.
    ///
    /// # Errors
    /// If no layout fits, or none was found on a board that is too large to count.
    pub fn advise(&self, evidence: &Evidence) -> Result<Advice, AdviceError> {
        self.advise_with_progress(evidence, |_| {})
    }

    /// As [`Self::advise`], and calls `report` after each step of the count.
    ///
    /// # Errors
    /// If no layout fits, or none was found on a board that is too large to count.
    pub fn advise_with_progress(
        &self,
        evidence: &Evidence,
        report: impl FnMut(Progress),
    ) -> Result<Advice, AdviceError> {
        if matches!(self.search(evidence, QUICK_SEARCH), Found::NoneExists) {
            return Err(self.first_contradiction(evidence));
        }
        let (layouts, Estimate { chances, is_rough }) = match self.counter(evidence).cell_counts_with_progress(report) {
            Ok(counts) => {
                let chances = counts.chances().ok_or_else(|| self.first_contradiction(evidence))?;
                (Some(counts.layouts()), Estimate { chances, is_rough: false })
            }
            Err(_) => (None, self.estimate(evidence)?),
        };
        Ok(Advice { layouts, chances, shot: Expert::new(self.seed).aim(evidence), is_rough })
    }

    fn counter(&self, evidence: &Evidence) -> Counter {
        Counter::given(evidence.clone()).memory_limit(self.memory_limit)
    }

    fn search(&self, evidence: &Evidence, work: Work) -> Found {
        fitting::find_one(&Space::fitting(evidence), work, &mut seed::shot_stream(self.seed, 0))
    }

    fn estimate(&self, evidence: &Evidence) -> Result<Estimate, AdviceError> {
        let space = Space::fitting(evidence);
        let rng = &mut seed::shot_stream(self.seed, 0);
        match fitting::find_one(&space, LONG_SEARCH, rng) {
            Found::Layout(start) => Ok(Estimate::new(&space, start, rng)),
            Found::NoneExists => Err(self.first_contradiction(evidence)),
            Found::GaveUp => Err(AdviceError::GaveUp {}),
        }
    }

    /// The error for `evidence`, which no layout fits. An answer only removes layouts, so bisection finds the first.
    fn first_contradiction(&self, evidence: &Evidence) -> AdviceError {
        let lengths: Vec<usize> = (0..evidence.shots().len()).collect();
        match lengths.partition_point(|&shots| !self.is_refuted(&evidence.prefix(shots))).checked_sub(1) {
            Some(index) => AdviceError::NoLayout { index, shot: evidence.shots()[index] },
            None => AdviceError::FleetDoesNotFit,
        }
    }

    /// Whether it can be proven that no layout fits.
    fn is_refuted(&self, evidence: &Evidence) -> bool {
        match self.search(evidence, QUICK_SEARCH) {
            Found::Layout(_) => false,
            Found::NoneExists => true,
            Found::GaveUp => match self.counter(evidence).count() {
                Ok(layouts) => layouts == 0,
                Err(_) => matches!(self.search(evidence, LONG_SEARCH), Found::NoneExists),
            },
        }
    }
}

impl Advice {
    /// The exact number of layouts that fit, or `None` if counting was refused and the chances are estimates.
    pub fn layouts(&self) -> Option<u128> {
        self.layouts
    }

    /// For each cell, the share of those layouts that have a ship on it: 1 on a hit, and 0 on a miss.
    pub fn chances(&self) -> &Grid<f64> {
        &self.chances
    }

    /// Whether the chances are estimates that may be far off: independent samples were not found, or differ by more than
    /// ten points on some cell.
    pub fn is_rough(&self) -> bool {
        self.is_rough
    }

    /// The cell to shoot, or `None` once every ship cell is hit. It need not be the likeliest.
    pub fn shot(&self) -> Option<Cell> {
        self.shot
    }
}
