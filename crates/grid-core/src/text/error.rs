//! Why reading stops.

use crate::notation::{CodePoint, Line};

/// Why a [`Reader`](super::Reader) cannot go on.
///
/// The message leaves out the line, which callers print beside the file's name.
#[derive(Debug, thiserror::Error)]
#[error("{kind}")]
#[non_exhaustive]
pub struct ReadError {
    /// Where reading stopped.
    pub line: Line,
    /// The cause.
    #[source]
    pub kind: ReadErrorKind,
}

impl ReadError {
    /// Where reading stopped.
    pub fn line(&self) -> Line {
        self.line
    }

    /// The cause, which is also the error's [`source`](std::error::Error::source).
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

/// The cause of a [`ReadError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed.
    #[error("{0}")]
    Io(#[from] std::io::Error),
    /// The input is longer than [`Reader::byte_limit`](super::Reader::byte_limit) allows.
    #[error("the file is longer than the limit of {limit} bytes")]
    #[non_exhaustive]
    TooLarge {
        /// The most bytes.
        limit: u64,
    },
    /// A number or word is longer than [`MAX_RUN`](super::MAX_RUN).
    #[error("found a run of more than {limit} digits or letters, which is the limit")]
    #[non_exhaustive]
    LongRun {
        /// The longest run.
        limit: usize,
    },
    /// A title line is too long.
    #[error("found a title line longer than the limit of {limit} bytes; start it with `#` to make it a comment")]
    #[non_exhaustive]
    LongTitle {
        /// The longest title, in bytes.
        limit: usize,
    },
    /// Too many title lines stand before the data.
    #[error("found more than {limit} title lines, which is the limit; start them with `#` to make them comments")]
    #[non_exhaustive]
    ManyTitles {
        /// The most title lines.
        limit: usize,
    },
    /// A zero byte, which no text holds.
    #[error("found a zero byte, expected text (UTF-16 needs a byte-order mark)")]
    ZeroByte,
    /// UTF-16 that stops in the middle of a character.
    #[error("the UTF-16 text ends in the middle of a character")]
    CutShort,
    /// A character that an editor does not show stands among the values.
    #[error("found the invisible character {}; delete it, or type the line again", CodePoint(*character))]
    #[non_exhaustive]
    Invisible {
        /// The character.
        character: char,
    },
}
