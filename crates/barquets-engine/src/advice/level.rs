//! The strengths at which the computer plays.

use std::{fmt, str::FromStr};

use grid_core::{SyntaxError, parse_name};

use super::{expert::Expert, hunt::HuntAndTarget, random::RandomShooter, shooter::Shooter};

/// How well the computer shoots. It prints and parses as `easy`, `normal` or `hard`.
///
/// ```
/// use barquets_engine::{AnswerKind, Evidence, Level, Rules};
///
/// let mut shooter = "easy".parse::<Level>()?.shooter(7);
/// assert!(shooter.aim(&Evidence::new(Rules::default(), AnswerKind::Distance)).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Level {
    /// [`RandomShooter`].
    Easy,
    /// [`HuntAndTarget`].
    #[default]
    Normal,
    /// [`Expert`].
    Hard,
}

impl Level {
    /// The shooter of this level for `seed`.
    pub fn shooter(self, seed: u64) -> Box<dyn Shooter + Send + Sync> {
        match self {
            Self::Easy => Box::new(RandomShooter::new(seed)),
            Self::Normal => Box::new(HuntAndTarget::new(seed)),
            Self::Hard => Box::new(Expert::new(seed)),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Level {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::Easy, Self::Normal, Self::Hard])
    }
}
