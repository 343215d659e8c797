//! The faults and warnings that a game file can earn.

use std::{fmt, str::FromStr};

use grid_core::{
    Cell, SyntaxError, pad, parse_name,
    text::{Departure, Line, Quirk},
};

use super::error::ParseErrorKind;
use crate::{placement::Violation, rules::cell_name};

/// Something wrong or unusual in a game file. The message leaves out the line.
#[derive(Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Where it stands.
    pub line: Line,
    /// What it is.
    pub kind: FindingKind,
}

/// What a [`Finding`] is about.
#[derive(Debug)]
#[non_exhaustive]
pub enum FindingKind {
    /// The file is readable, but not in the judge's exact format.
    Departure(Quirk),
    /// The ships break the rules.
    Violation(Violation),
    /// A cell is shot again.
    #[non_exhaustive]
    RepeatedShot {
        /// The cell.
        cell: Cell,
        /// The line of the first shot at it.
        first: Line,
    },
    /// The text is not a ship, or not a shot on the board.
    Malformed(ParseErrorKind),
    /// A text of answers has a comment and no answer, as when its lines are numbered `#1`, `#2` and so on.
    OnlyComments,
}

/// Which findings are faults. It prints and parses as `lenient` or `strict`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Strictness {
    /// All but departures from the exact format.
    #[default]
    Lenient,
    /// All.
    Strict,
}

impl fmt::Display for Strictness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Lenient => "lenient",
            Self::Strict => "strict",
        })
    }
}

impl FromStr for Strictness {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::Lenient, Self::Strict])
    }
}

impl Finding {
    /// Whether it makes the file wrong, or only earns a warning.
    pub fn is_fault(&self, strictness: Strictness) -> bool {
        strictness == Strictness::Strict || !matches!(self.kind, FindingKind::Departure(_))
    }
}

impl From<Departure> for Finding {
    fn from(departure: Departure) -> Self {
        Self { line: departure.line, kind: FindingKind::Departure(departure.quirk) }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match &self.kind {
            FindingKind::Departure(quirk) => quirk.fmt(f),
            FindingKind::Violation(violation) => violation.fmt(f),
            FindingKind::RepeatedShot { cell, first } => {
                write!(f, "shot {} repeats the one on line {first}", cell_name(*cell))
            }
            FindingKind::Malformed(cause) => cause.fmt(f),
            FindingKind::OnlyComments => f.write_str("no answer was found; `#` opens a comment"),
        })
    }
}
