//! Comparing shooters on the same seeded fleets.
//!
//! Some fleets are hard for every shooter. Taking the difference between two shooters fleet by fleet cancels that, so
//! the paired difference usually has a smaller standard error than the two means would suggest.

use std::fmt;

use grid_core::pad;
use rand_core::Rng;

use super::{
    shooter::Shooter,
    sink::{ShooterError, sink},
};
use crate::{
    evidence::AnswerKind,
    rules::Rules,
    sample::{SampleError, Sampler, seed},
};

/// Measures shooters on the first fleets of [`Sampler::layouts`], which are uniform.
///
/// ```
/// use barquets_engine::{AnswerKind, HuntAndTarget, RandomShooter, Rules, Trial};
///
/// let trial = Trial::new(Rules::default(), AnswerKind::Sunk).games(20).seed(7);
/// let (random, hunter) = (trial.run(RandomShooter::new)?, trial.run(HuntAndTarget::new)?);
/// assert_eq!(hunter.shots().len(), 20);
/// assert!(hunter.minus(&random)?.value() < -20.0);
/// # Ok::<(), barquets_engine::TrialError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Trial {
    rules: Rules,
    kind: AnswerKind,
    games: usize,
    seed: u64,
}

/// Why a [`Trial`] has no result.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TrialError {
    /// A standard error needs two games.
    #[error("a trial needs at least 2 games, not {games}")]
    #[non_exhaustive]
    TooFewGames {
        /// The number asked for.
        games: usize,
    },
    /// No fleet could be drawn.
    #[error(transparent)]
    Fleet(#[from] SampleError),
    /// The shooter broke its contract.
    #[error("game {}: {source}", index + 1)]
    #[non_exhaustive]
    Shooter {
        /// The place of the game, from zero.
        index: usize,
        /// What the shooter did.
        source: ShooterError,
    },
    /// Two reports cannot be paired.
    #[error("the reports are not of the same fleets: the rules, the seed and the number of games must agree")]
    OtherFleets,
}

impl Trial {
    /// The number of games, unless [`Self::games`] changes it.
    pub const DEFAULT_GAMES: usize = 100;

    /// A trial under `rules`, with this `kind` of answers.
    pub fn new(rules: Rules, kind: AnswerKind) -> Self {
        Self { rules, kind, games: Self::DEFAULT_GAMES, seed: 0 }
    }

    /// Sets the number of games. More games extend the same series.
    #[must_use]
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Sets the seed of the fleets. The default is 0.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays each game with a new shooter. `new_shooter` gets a seed for it, which tells nothing about the fleet.
    ///
    /// # Errors
    /// If there are fewer than two games, no fleet can be drawn, or [`sink`] fails.
    pub fn run<S: Shooter>(&self, mut new_shooter: impl FnMut(u64) -> S) -> Result<TrialReport, TrialError> {
        if self.games < 2 {
            return Err(TrialError::TooFewGames { games: self.games });
        }
        // The fleets use the streams from 0 up. A shooter that samples layouts from one of those would see the ships.
        let mut seeds = seed::stream(self.seed, u64::MAX);
        let mut shots = Vec::new();
        for (index, layout) in Sampler::new(self.rules.clone()).layouts(self.seed).take(self.games).enumerate() {
            let played = sink(&layout?, self.kind, &mut new_shooter(seeds.next_u64()));
            shots.push(played.map_err(|source| TrialError::Shooter { index, source })?.shots().len());
        }
        Ok(TrialReport { trial: self.clone(), shots })
    }
}

/// How one shooter did in a [`Trial`]. It prints as `61.27 ± 0.42 shots in 100 games`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct TrialReport {
    trial: Trial,
    shots: Vec<usize>,
}

impl TrialReport {
    /// The number of shots in each game, in the order of the fleets.
    pub fn shots(&self) -> &[usize] {
        &self.shots
    }

    /// The mean number of shots in a game.
    pub fn mean(&self) -> Mean {
        Mean::of(self.shots.iter().map(|&shots| shots as f64))
    }

    /// The paired difference: this shooter's shots less the `other`'s, fleet by fleet. Below zero, this one is better.
    ///
    /// # Errors
    /// If the two were not played on the same fleets. Their kinds of answers may differ.
    pub fn minus(&self, other: &Self) -> Result<Mean, TrialError> {
        if self.trial != (Trial { kind: self.trial.kind, ..other.trial.clone() }) {
            return Err(TrialError::OtherFleets);
        }
        Ok(Mean::of(self.shots.iter().zip(&other.shots).map(|(&own, &others)| own as f64 - others as f64)))
    }
}

impl fmt::Display for TrialReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "{} shots in {} games", self.mean(), self.shots.len()))
    }
}

/// The mean of a sample, with its standard error. It prints as `61.27 ± 0.42`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Mean {
    value: f64,
    standard_error: f64,
}

impl Mean {
    /// For two values or more.
    fn of(sample: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = sample.len() as f64;
        let value = sample.clone().sum::<f64>() / count;
        let variance = sample.map(|one| (one - value) * (one - value)).sum::<f64>() / (count - 1.0);
        Self { value, standard_error: (variance / count).sqrt() }
    }

    /// The mean itself.
    pub fn value(self) -> f64 {
        self.value
    }

    /// The sample's standard deviation, divided by the square root of its size.
    pub fn standard_error(self) -> f64 {
        self.standard_error
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "{:.2} ± {:.2}", self.value, self.standard_error))
    }
}
