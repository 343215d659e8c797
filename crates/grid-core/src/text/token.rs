//! The tokens that a reader returns, and where they stand.

use std::fmt;

use super::invisible::{CodePoint, is_invisible};
use crate::pad::pad;

/// The longest run of digits or letters, in bytes.
pub const MAX_RUN: usize = 64;

/// A line of a file, counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Line(u64);

impl Line {
    /// Line 1.
    pub const FIRST: Self = Self(1);

    /// The number that an editor shows.
    pub const fn get(self) -> u64 {
        self.0
    }

    #[inline]
    pub(super) const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl From<Line> for u64 {
    fn from(line: Line) -> Self {
        line.get()
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Line {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        std::num::NonZeroU64::deserialize(deserializer).map(|number| Self(number.get()))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What stands between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gap {
    /// Nothing, as in `a1`.
    None,
    /// Spaces or punctuation, on the same line.
    Space,
    /// A line end or the start of the file, and no blank line. A comment or a title is not a blank line.
    NewLine,
    /// One blank line.
    BlankLine,
    /// Two or more blank lines.
    BlankLines,
}

/// What a token is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// ASCII digits.
    Number,
    /// ASCII letters.
    Word,
    /// Anything else, such as `-3`, up to the next space.
    Other,
}

/// A piece of the input. It prints as it was written, with an invisible character as `<U+200B>` and a byte that is not
/// UTF-8 as `<0x85>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) kind: TokenKind,
    pub(super) gap: Gap,
    pub(super) line: Line,
}

impl<'a> Token<'a> {
    /// What it is made of.
    pub const fn kind(&self) -> TokenKind {
        self.kind
    }

    /// What stands before it.
    pub const fn gap(&self) -> Gap {
        self.gap
    }

    /// Where it stands.
    pub const fn line(&self) -> Line {
        self.line
    }

    /// Its text, which is never empty.
    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// Its value, if it is a number that fits.
    #[inline]
    pub fn number(&self) -> Option<u64> {
        if self.kind != TokenKind::Number {
            return None;
        }
        self.bytes.iter().try_fold(0_u64, |value, digit| value.checked_mul(10)?.checked_add(u64::from(digit - b'0')))
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            for chunk in self.bytes.utf8_chunks() {
                chunk.valid().chars().try_for_each(|c| match c {
                    '"' | '\'' | '\\' => write!(f, "{c}"),
                    _ if is_invisible(c) => write!(f, "<{}>", CodePoint(c)),
                    _ => write!(f, "{}", c.escape_debug()),
                })?;
                chunk.invalid().iter().try_for_each(|byte| write!(f, "<{byte:#04X}>"))?;
            }
            Ok(())
        })
    }
}
