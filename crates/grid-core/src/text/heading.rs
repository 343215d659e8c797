//! Labels such as `goals:` and header rows such as `x,y`.
//!
//! The reader only finds words that stand by themselves. Which of them mean something, and where, is a parser's matter.

use std::{fmt, io::Read};

use super::{buffer::Buffer, error::ReadErrorKind, separator::Separator, title::MAX_TITLE_BYTES};
use crate::notation::Line;

/// ASCII words with no value among them, up to a colon or the end of their line.
///
/// It prints as it was written, without quotes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heading {
    text: String,
    lower_case: String,
    line: Line,
    pub(super) could_be_title: bool,
    /// The bytes that it takes in the input.
    pub(super) len: usize,
}

impl Heading {
    /// Its words, in lower case. There is at least one. An underscore parts words, as a space does.
    pub fn words(&self) -> Vec<&str> {
        self.lower_case.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect()
    }

    /// Whether it ends in a colon.
    pub fn has_colon(&self) -> bool {
        self.text.ends_with(':')
    }

    /// Whether its line is skipped as a title if no parser claims it.
    pub fn could_be_title(&self) -> bool {
        self.could_be_title
    }

    /// Where it stands.
    pub fn line(&self) -> Line {
        self.line
    }

    /// The heading that starts the buffer, if one does. It reads no further than the first digit or line end.
    pub(super) fn find<R: Read>(buffer: &mut Buffer<R>, line: Line) -> Result<Option<Self>, ReadErrorKind> {
        let mut text = String::new();
        let mut len = 0;
        while !text.ends_with(':')
            && let Some(byte) = buffer.peek(len)?
        {
            len += match Separator::at(buffer, len)? {
                _ if len > MAX_TITLE_BYTES => return Ok(None),
                Some(separator) if separator.ends_values() => break,
                Some(separator) => {
                    text.push(if byte.is_ascii_graphic() { byte.into() } else { ' ' });
                    separator.len
                }
                None if byte.is_ascii_alphabetic() || matches!(byte, b'_' | b':') => {
                    text.push(byte.into());
                    1
                }
                None => return Ok(None),
            };
        }
        let text = text.replace(['"', '\''], "").trim_end().to_owned();
        let heading = Self { lower_case: text.to_ascii_lowercase(), text, line, could_be_title: false, len };
        Ok((!heading.words().is_empty()).then_some(heading))
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
