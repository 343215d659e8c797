//! The tokeniser.
//!
//! To find a token it skips separators, noting each quirk among them, and then measures a run of digits or letters.
//! Before the first token it also skips a byte-order mark and title lines. Digits, lower-case letters, single spaces
//! and line ends take an inlined path; everything else is out of line.

use std::io::Read;

use super::{
    buffer::Buffer,
    error::{ReadError, ReadErrorKind},
    quirk::{Departure, Departures, Quirk},
    space::space_len,
    title,
    token::{Gap, Line, MAX_RUN, Token, TokenKind},
};

/// Splits a stream into [`Token`]s.
///
/// It buffers by itself. It returns a token as soon as the byte after it has arrived, so it can serve a terminal
/// or a pipe.
#[derive(Debug)]
pub struct Reader<R> {
    buffer: Buffer<R>,
    is_keyword: fn(&[u8]) -> bool,
    departures: Departures,
    line: Line,
    /// The line of the last token, or `None` before the data.
    token_line: Option<Line>,
    /// The last line with a comment, a title or punctuation, which is not blank even if it has no token.
    non_blank_line: Option<Line>,
    /// The blank lines before the latest token.
    blanks_before_token: BlankLines,
    /// The blank lines since the latest token.
    blanks_after_token: BlankLines,
    /// The number of title lines skipped.
    titles: usize,
    last: Consumed,
}

/// The first two blank lines of a gap.
type BlankLines = [Option<Line>; 2];

/// What was consumed last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Consumed {
    Nothing,
    LineFeed,
    CarriageReturn,
    Space,
    Punctuation,
    /// A token, a title or a comment.
    Text,
}

/// A token that starts the buffer and is not yet consumed.
struct NextToken {
    kind: TokenKind,
    len: usize,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, with no limit on its length.
    pub fn new(source: R) -> Self {
        Self {
            buffer: Buffer::new(source),
            is_keyword: |_| false,
            departures: Departures::default(),
            line: Line::FIRST,
            token_line: None,
            non_blank_line: None,
            blanks_before_token: BlankLines::default(),
            blanks_after_token: BlankLines::default(),
            titles: 0,
            last: Consumed::Nothing,
        }
    }

    /// Refuses an input of more than `limit` bytes.
    #[must_use]
    pub fn byte_limit(mut self, limit: u64) -> Self {
        self.buffer.byte_limit = limit;
        self
    }

    /// Names the words that are data, so that they do not make their line a title.
    #[must_use]
    pub fn keywords(mut self, is_keyword: fn(&[u8]) -> bool) -> Self {
        self.is_keyword = is_keyword;
        self
    }

    /// The source. Reading from it directly loses those bytes.
    pub fn source_mut(&mut self) -> &mut R {
        &mut self.buffer.source
    }

    /// The line of the latest token, which is the place to blame for input that ends too soon.
    pub fn line(&self) -> Line {
        self.token_line.unwrap_or(Line::FIRST)
    }

    /// The first line of each kind of quirk met so far, and every title line, in order of line.
    pub fn departures(&self) -> &[Departure] {
        self.departures.as_slice()
    }

    /// Adds a quirk that only the caller can see, such as [`Quirk::Layout`].
    #[inline]
    pub fn note(&mut self, line: Line, quirk: Quirk) {
        self.departures.note(line, quirk);
    }

    /// Notes a departure unless the latest token, which came after `found`, came after `expected`.
    #[inline(always)]
    pub fn expect_gap(&mut self, found: Gap, expected: Gap) {
        if found != expected {
            self.note_gap(found, expected);
        }
    }

    /// Blames a surplus blank line if there is one, and the layout if not.
    fn note_gap(&mut self, found: Gap, expected: Gap) {
        match (found, expected, self.blanks_before_token) {
            (Gap::BlankLine | Gap::BlankLines, Gap::NewLine, [Some(blank), _])
            | (Gap::BlankLines, Gap::BlankLine, [_, Some(blank)]) => self.note(blank, Quirk::BlankLine),
            _ => self.note(self.line(), Quirk::Layout),
        }
    }

    /// The next token, or `None` at the end of the input.
    ///
    /// # Errors
    /// If the source fails, is not text, or passes a limit.
    #[inline(always)]
    pub fn next_token(&mut self) -> Result<Option<Token<'_>>, ReadError> {
        let found = self.find_token().map_err(|kind| ReadError { line: self.line, kind })?;
        let Some(NextToken { kind, len }) = found else { return Ok(None) };
        let gap = match self.token_line.map(|line| self.line.get() - line.get()) {
            Some(0) if self.last == Consumed::Text => Gap::None,
            Some(0) => Gap::Space,
            Some(1) => Gap::NewLine,
            _ => self.close_long_gap(),
        };
        self.token_line = Some(self.line);
        self.last = Consumed::Text;
        let bytes = self.buffer.consume(len);
        if let [b'0', _, ..] = bytes {
            self.departures.note(self.line, Quirk::LeadingZero);
        }
        Ok(Some(Token { bytes, kind, gap, line: self.line }))
    }

    /// Ends a gap that may hold whole lines.
    #[cold]
    fn close_long_gap(&mut self) -> Gap {
        self.blanks_before_token = std::mem::take(&mut self.blanks_after_token);
        match self.blanks_before_token {
            [None, _] => Gap::NewLine,
            [_, None] => Gap::BlankLine,
            _ => Gap::BlankLines,
        }
    }

    /// Skips to the next token, if there is one.
    #[inline(always)]
    fn find_token(&mut self) -> Result<Option<NextToken>, ReadErrorKind> {
        if self.token_line.is_none() {
            self.skip_preamble()?;
        }
        Ok(match self.skip_separators()? {
            Some(b'0'..=b'9') => Some(NextToken { kind: TokenKind::Number, len: self.run_len(u8::is_ascii_digit)? }),
            Some(b'a'..=b'z' | b'A'..=b'Z') => {
                Some(NextToken { kind: TokenKind::Word, len: self.run_len(u8::is_ascii_alphabetic)? })
            }
            Some(0) => return Err(ReadErrorKind::ZeroByte),
            Some(_) => Some(NextToken { kind: TokenKind::Other, len: self.other_len() }),
            None => {
                self.check_input_end();
                None
            }
        })
    }

    /// Skips the byte-order mark and the title lines.
    #[cold]
    fn skip_preamble(&mut self) -> Result<(), ReadErrorKind> {
        if self.last == Consumed::Nothing {
            self.last = Consumed::LineFeed;
            if let Some(quirk) = self.buffer.skip_byte_order_mark()? {
                self.note(self.line, quirk);
            }
        }
        while self.skip_separators()?.is_some()
            && let Some(len) = title::title_len(&mut self.buffer, self.is_keyword)?
        {
            self.titles += 1;
            if self.titles > title::MAX_TITLES {
                return Err(ReadErrorKind::ManyTitles { limit: title::MAX_TITLES });
            }
            self.note_non_blank(Quirk::Title);
            self.skip(len, Consumed::Text);
        }
        Ok(())
    }

    /// Returns the first byte of the next token, if there is one.
    #[inline(always)]
    fn skip_separators(&mut self) -> Result<Option<u8>, ReadErrorKind> {
        while let Some(byte) = self.buffer.peek(0)? {
            match byte {
                b'0'..=b'9' | b'a'..=b'z' => return Ok(Some(byte)),
                b'\n' if self.last == Consumed::CarriageReturn => self.skip(1, Consumed::LineFeed),
                b'\n' => self.end_line(Consumed::LineFeed),
                b'\r' => {
                    self.note(self.line, Quirk::CarriageReturn);
                    self.end_line(Consumed::CarriageReturn);
                }
                b' ' if matches!(self.last, Consumed::Text | Consumed::Punctuation) => self.skip(1, Consumed::Space),
                _ if self.skip_quirk(byte)? => {}
                _ => return Ok(Some(byte)),
            }
        }
        Ok(None)
    }

    /// Skips the unusual separator that starts with `first`, and says whether there was one.
    fn skip_quirk(&mut self, first: u8) -> Result<bool, ReadErrorKind> {
        match first {
            b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}' => {
                self.note_non_blank(Quirk::Punctuation);
                self.skip(1, Consumed::Punctuation);
            }
            b'#' => {
                self.note_non_blank(Quirk::Comment);
                while self.buffer.peek(0)?.is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
                    self.skip(1, Consumed::Text);
                }
            }
            _ => {
                let Some(len) = space_len(&mut self.buffer)? else { return Ok(false) };
                self.note(self.line, Quirk::Spacing);
                self.skip(len, Consumed::Space);
            }
        }
        Ok(true)
    }

    /// Notes a quirk that keeps the current line from counting as blank.
    fn note_non_blank(&mut self, quirk: Quirk) {
        self.note(self.line, quirk);
        self.non_blank_line = Some(self.line);
    }

    #[inline]
    fn skip(&mut self, len: usize, what: Consumed) {
        self.buffer.consume(len);
        self.last = what;
    }

    #[inline(always)]
    fn end_line(&mut self, ending: Consumed) {
        if self.last != Consumed::Text {
            self.check_line_end();
        }
        self.skip(1, ending);
        self.line = self.line.next();
    }

    /// Notes trailing space and remembers a blank line, at a line end that follows no text.
    #[cold]
    fn check_line_end(&mut self) {
        if self.last == Consumed::Space {
            self.note(self.line, Quirk::Spacing);
        }
        if ![self.token_line, self.non_blank_line].contains(&Some(self.line))
            && let Some(free) = self.blanks_after_token.iter_mut().find(|blank| blank.is_none())
        {
            *free = Some(self.line);
        }
    }

    /// Notes a last line with no end, and blank lines after the last token.
    fn check_input_end(&mut self) {
        if matches!(self.last, Consumed::Space | Consumed::Punctuation | Consumed::Text) {
            self.note(self.line, Quirk::NoFinalNewline);
        }
        if let [Some(blank), _] = self.blanks_after_token {
            self.note(blank, Quirk::BlankLine);
        }
    }

    /// The length of the run of bytes that `belongs` accepts. Its first byte is known to.
    #[inline(always)]
    fn run_len(&mut self, belongs: impl Fn(&u8) -> bool) -> Result<usize, ReadErrorKind> {
        let mut len = 1;
        while self.buffer.peek(len)?.is_some_and(|byte| belongs(&byte)) {
            len += 1;
            if len > MAX_RUN {
                return Err(ReadErrorKind::LongRun { limit: MAX_RUN });
            }
        }
        Ok(len)
    }

    /// The length of a [`TokenKind::Other`]: enough to quote it, without waiting for more input.
    #[cold]
    fn other_len(&self) -> usize {
        1 + self.buffer.buffered()[1..].iter().take(MAX_RUN - 1).take_while(|byte| !byte.is_ascii_whitespace()).count()
    }
}
