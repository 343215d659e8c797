//! The choice between plain and coloured text.

use std::{fmt, str::FromStr};

use super::syntax::{SyntaxError, parse_name};

/// Whether a picture in text may carry colour. It prints and parses as `plain` or `ansi`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Colour {
    /// Plain ASCII.
    #[default]
    Plain,
    /// With ANSI escape codes.
    Ansi,
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Plain => "plain",
            Self::Ansi => "ansi",
        })
    }
}

impl FromStr for Colour {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::Plain, Self::Ansi])
    }
}
