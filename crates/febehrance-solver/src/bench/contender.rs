//! A heuristic under a name.

use std::{fmt, sync::Arc};

use super::{error::BenchError, suite::Suite};
use crate::heuristic::{self, Assignment, Cohesion, Heuristic, Learned, NearestGoal};

/// How many of a suite's puzzles a contender's contract is checked on. A generated suite has one of each family there.
const CHECKED_PUZZLES: usize = 5;

/// A heuristic, and the name under which its results appear.
#[derive(Clone)]
pub struct Contender<'a> {
    name: String,
    heuristic: Arc<dyn Heuristic + 'a>,
}

impl<'a> Contender<'a> {
    /// Names `heuristic`.
    pub fn new(name: impl Into<String>, heuristic: impl Heuristic + 'a) -> Self {
        Self { name: name.into(), heuristic: Arc::new(heuristic) }
    }

    /// The built-in heuristics under the names of their types, the strongest first.
    pub fn built_in() -> Vec<Self> {
        vec![
            Self::new("Learned", Learned),
            Self::new("Cohesion", Cohesion::default()),
            Self::new("Assignment", Assignment),
            Self::new("NearestGoal", NearestGoal),
        ]
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its heuristic.
    pub fn heuristic(&self) -> &(dyn Heuristic + 'a) {
        &*self.heuristic
    }

    /// Checks the heuristic's contract. That also loads whatever it loads once, before any clock runs.
    pub(super) fn check(&self, suite: &Suite) -> Result<(), BenchError> {
        suite.puzzles().iter().take(CHECKED_PUZZLES).try_for_each(|named| {
            heuristic::check(self.heuristic(), named.puzzle()).map_err(|source| BenchError::Contract {
                heuristic: self.name.clone(),
                puzzle: named.name().to_owned(),
                source: source.into(),
            })
        })
    }
}

impl fmt::Debug for Contender<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contender").field("name", &self.name).finish_non_exhaustive()
    }
}
