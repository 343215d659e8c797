//! What an opponent says to a shot.

use std::{fmt, str::FromStr};

use grid_core::{Cell, SyntaxError, pad, parse_name};

use crate::rules::cell_name;

/// How much an opponent tells. It prints and parses as `distance`, `sunk` or `plain`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum AnswerKind {
    /// The judge's answers: [`Answer::Hit`] or [`Answer::MissAt`].
    #[default]
    Distance,
    /// The board game's: [`Answer::Miss`], a [`Answer::Hit`] that sinks nothing, and [`Answer::Sunk`] or
    /// [`Answer::SunkAnyLength`].
    Sunk,
    /// [`Answer::Hit`] or [`Answer::Miss`].
    Plain,
}

impl AnswerKind {
    /// Whether an opponent of this kind ever gives an answer of this form.
    pub fn allows(self, answer: Answer) -> bool {
        match answer {
            Answer::Hit => true,
            Answer::Miss => self != Self::Distance,
            Answer::MissAt { .. } => self == Self::Distance,
            Answer::Sunk { .. } | Answer::SunkAnyLength => self == Self::Sunk,
        }
    }

    /// The forms that it allows, for messages.
    pub(super) fn forms(self) -> &'static str {
        match self {
            Self::Distance => "`hit`, or `miss` and a distance",
            Self::Sunk => "`hit`, `miss` or `sunk`",
            Self::Plain => "`hit` or `miss`",
        }
    }
}

impl fmt::Display for AnswerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Distance => "distance",
            Self::Sunk => "sunk",
            Self::Plain => "plain",
        })
    }
}

impl FromStr for AnswerKind {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::Distance, Self::Sunk, Self::Plain])
    }
}

/// What a shooter is told. Unlike an [`Outcome`](crate::Outcome), it never says where a ship lies.
///
/// It prints as `hit`, `miss`, `miss 3`, `sunk 2` or `sunk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Answer {
    /// A ship is there. Under [`AnswerKind::Sunk`] it also says that the ship is still afloat.
    Hit,
    /// No ship is there.
    Miss,
    /// No ship is there, and the nearest is this far.
    MissAt {
        /// The Chebyshev distance to the nearest ship cell, hit or not.
        distance: u16,
    },
    /// The shot hit the last whole cell of a ship.
    Sunk {
        /// The length of that ship.
        length: u16,
    },
    /// The shot hit the last whole cell of a ship, whose length is not told.
    SunkAnyLength,
}

impl Answer {
    /// Whether a ship is on the cell.
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Hit | Self::Sunk { .. } | Self::SunkAnyLength)
    }

    /// Whether this says all that `other` does.
    pub(super) fn implies(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Sunk { .. }, Self::SunkAnyLength))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match self {
            Self::Hit => f.write_str("hit"),
            Self::Miss => f.write_str("miss"),
            Self::MissAt { distance } => write!(f, "miss {distance}"),
            Self::Sunk { length } => write!(f, "sunk {length}"),
            Self::SunkAnyLength => f.write_str("sunk"),
        })
    }
}

/// A shot and its answer. It prints as `e5 miss 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct AnsweredShot {
    /// Where it fell.
    pub cell: Cell,
    /// What the opponent said.
    pub answer: Answer,
}

impl fmt::Display for AnsweredShot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "{} {}", cell_name(self.cell), self.answer))
    }
}
