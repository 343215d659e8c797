//! The tokens that a reader returns, and where they stand.

use std::fmt;

use crate::notation::{Escaped, Line, pad};

/// The longest run of digits or letters, in bytes.
pub const MAX_RUN: usize = 64;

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
                write!(f, "{}", Escaped(chunk.valid()))?;
                chunk.invalid().iter().try_for_each(|byte| write!(f, "<{byte:#04X}>"))?;
            }
            Ok(())
        })
    }
}
