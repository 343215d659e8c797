//! The text of each line, in bounded memory.
//!
//! The token reader deals with encodings, line ends and comments. But its words are ASCII, and from any other
//! character it takes all up to the next space as one token: `més` is `m` and `és`, and `a6:miss` is `a`, `6` and
//! `:miss`. So the tokens of a line are joined again here, with one space for whatever stood between them.
//!
//! A line may hold any number of answers, so only a window of it is kept. The window holds the rest of the line, or at
//! least twice [`MAX_ITEM`] bytes, so whatever is at most that long is seen whole, with what follows it.

use std::io::Read;

use encoding_rs::WINDOWS_1252;
use grid_core::text::{Departure, Gap, Line, ReadError, Reader};

use crate::text::typed::punctuation::skip_punctuation;

/// The most bytes in a title or in one answer.
pub(super) const MAX_ITEM: usize = 200;

pub(super) struct Lines<R> {
    tokens: Reader<R>,
    line: Line,
    window: String,
    /// Whether a `#` inside a token has made a comment of the rest of the line.
    in_comment: bool,
    ahead: Ahead,
}

/// What follows the window.
enum Ahead {
    Unread,
    /// The first token of a later line.
    NextLine(Line, Vec<u8>),
    /// It is held back, so that the answers before it are read first.
    Failure(ReadError),
    End,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        // The token reader would take `a1 hti` for a title, so it is told that every word is data.
        let tokens = Reader::new(source).keywords(|_| true);
        Self { tokens, line: Line::FIRST, window: String::new(), in_comment: false, ahead: Ahead::Unread }
    }

    /// The line that [`Self::rest`] is on.
    pub(super) fn line(&self) -> Line {
        self.line
    }

    /// The window on what is left of the line.
    pub(super) fn rest(&self) -> &str {
        &self.window
    }

    /// Moves past the first `len` bytes of [`Self::rest`].
    pub(super) fn consume(&mut self, len: usize) {
        self.window.drain(..len);
    }

    /// Moves to the next word, over any number of lines, and fills the window. Returns whether there is a word.
    pub(super) fn advance(&mut self) -> Result<bool, ReadError> {
        loop {
            self.fill();
            let skipped = self.window.len() - skip_punctuation(&self.window).len();
            if skipped > 0 {
                self.consume(skipped);
                continue;
            }
            match std::mem::replace(&mut self.ahead, Ahead::End) {
                // A line that a failure cuts short is not judged.
                Ahead::Failure(error) if self.window.is_empty() || error.line() == self.line => return Err(error),
                Ahead::NextLine(line, token) if self.window.is_empty() => {
                    (self.line, self.ahead) = (line, Ahead::Unread);
                    self.in_comment = append(&mut self.window, &token);
                }
                ahead => {
                    self.ahead = ahead;
                    return Ok(!self.window.is_empty());
                }
            }
        }
    }

    /// The quirks that the token reader has met.
    pub(super) fn departures(&self) -> &[Departure] {
        self.tokens.departures()
    }

    fn fill(&mut self) {
        while matches!(self.ahead, Ahead::Unread) && self.window.len() < 2 * MAX_ITEM {
            match self.tokens.next_token() {
                Err(error) => self.ahead = Ahead::Failure(error),
                Ok(None) => self.ahead = Ahead::End,
                Ok(Some(token)) if token.line() > self.line => {
                    self.ahead = Ahead::NextLine(token.line(), token.bytes().to_vec());
                }
                Ok(Some(_)) if self.in_comment => {}
                Ok(Some(token)) => {
                    self.window.extend((token.gap() != Gap::None).then_some(' '));
                    self.in_comment = append(&mut self.window, token.bytes());
                }
            }
        }
    }
}

/// Appends `token` up to any `#`, and says whether there was one. Bytes that are not UTF-8 are read as
/// Windows-1252.
fn append(window: &mut String, token: &[u8]) -> bool {
    let comment = token.iter().position(|&byte| byte == b'#');
    for chunk in token[..comment.unwrap_or(token.len())].utf8_chunks() {
        window.push_str(chunk.valid());
        let mut text = "\0".repeat(chunk.invalid().len() * size_of::<char>());
        let (_, _, written, _) =
            WINDOWS_1252.new_decoder_without_bom_handling().decode_to_str(chunk.invalid(), &mut text, true);
        window.push_str(&text[..written]);
    }
    comment.is_some()
}
