use std::io::Read;

use super::{
    Departure, Gap, Line, MAX_RUN, Quirk, ReadError, ReadErrorKind, Token, TokenKind, decode, quirk::Departures, title,
    window::Window,
};

/// Splits a stream into [`Token`]s.
///
/// It buffers by itself. It returns a token as soon as the byte after it has arrived, so it can serve a terminal
/// or a pipe.
#[derive(Debug)]
pub struct Reader<R> {
    window: Window<R>,
    is_keyword: fn(&[u8]) -> bool,
    departures: Departures,
    line: Line,
    /// The line of the last token, or `None` before the data.
    token_line: Option<Line>,
    /// The last line with a comment, a title or punctuation, which is not blank even if it has no token.
    marked_line: Option<Line>,
    blanks_before_token: Blanks,
    blanks_after_token: Blanks,
    titles: usize,
    last: Last,
}

/// The first two blank lines of a gap.
type Blanks = [Option<Line>; 2];

/// What was consumed last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Last {
    Nothing,
    LineFeed,
    CarriageReturn,
    Space,
    Punctuation,
    Ink,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, with no limit on its length.
    pub fn new(source: R) -> Self {
        Self {
            window: Window::new(source),
            is_keyword: |_| false,
            departures: Departures::default(),
            line: Line::FIRST,
            token_line: None,
            marked_line: None,
            blanks_before_token: Blanks::default(),
            blanks_after_token: Blanks::default(),
            titles: 0,
            last: Last::Nothing,
        }
    }

    /// Refuses an input of more than `limit` bytes.
    #[must_use]
    pub fn byte_limit(mut self, limit: u64) -> Self {
        self.window.byte_limit = limit;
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
        &mut self.window.source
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
        let Some((kind, len)) = found else { return Ok(None) };
        let gap = match self.token_line.map(|line| self.line.get() - line.get()) {
            Some(0) if self.last == Last::Ink => Gap::None,
            Some(0) => Gap::Space,
            Some(1) => Gap::NewLine,
            _ => self.close_long_gap(),
        };
        self.token_line = Some(self.line);
        self.last = Last::Ink;
        let bytes = self.window.consume(len);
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

    /// Skips to the next token, and returns its kind and length.
    #[inline(always)]
    fn find_token(&mut self) -> Result<Option<(TokenKind, usize)>, ReadErrorKind> {
        if self.token_line.is_none() {
            self.skip_preamble()?;
        }
        Ok(match self.skip_separators()? {
            Some(b'0'..=b'9') => Some((TokenKind::Number, self.run(u8::is_ascii_digit)?)),
            Some(b'a'..=b'z' | b'A'..=b'Z') => Some((TokenKind::Word, self.run(u8::is_ascii_alphabetic)?)),
            Some(0) => return Err(ReadErrorKind::ZeroByte),
            Some(_) => Some((TokenKind::Other, self.stray_len())),
            None => {
                self.note_ending();
                None
            }
        })
    }

    #[cold]
    fn skip_preamble(&mut self) -> Result<(), ReadErrorKind> {
        if self.last == Last::Nothing {
            self.last = Last::LineFeed;
            if let Some(quirk) = self.window.open()? {
                self.note(self.line, quirk);
            }
        }
        while self.skip_separators()?.is_some()
            && let Some(len) = title::measure(&mut self.window, self.is_keyword)?
        {
            self.titles += 1;
            if self.titles > title::MAX_TITLES {
                return Err(ReadErrorKind::ManyTitles { limit: title::MAX_TITLES });
            }
            self.mark(Quirk::Title);
            self.pass(len, Last::Ink);
        }
        Ok(())
    }

    /// Returns the first byte of the next token, if there is one.
    #[inline(always)]
    fn skip_separators(&mut self) -> Result<Option<u8>, ReadErrorKind> {
        while let Some(byte) = self.window.peek(0)? {
            match byte {
                b'0'..=b'9' | b'a'..=b'z' => return Ok(Some(byte)),
                b'\n' if self.last == Last::CarriageReturn => self.pass(1, Last::LineFeed),
                b'\n' => self.end_line(Last::LineFeed),
                b'\r' => {
                    self.note(self.line, Quirk::CarriageReturn);
                    self.end_line(Last::CarriageReturn);
                }
                b' ' if matches!(self.last, Last::Ink | Last::Punctuation) => self.pass(1, Last::Space),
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
                self.mark(Quirk::Punctuation);
                self.pass(1, Last::Punctuation);
            }
            b'#' => {
                self.mark(Quirk::Comment);
                while self.window.peek(0)?.is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
                    self.pass(1, Last::Ink);
                }
            }
            _ => {
                let len = decode::character_len(first);
                if self.window.peek(len - 1)?.is_none() || !decode::is_space(&self.window.held()[..len]) {
                    return Ok(false);
                }
                self.note(self.line, Quirk::Spacing);
                self.pass(len, Last::Space);
            }
        }
        Ok(true)
    }

    fn mark(&mut self, quirk: Quirk) {
        self.note(self.line, quirk);
        self.marked_line = Some(self.line);
    }

    #[inline]
    fn pass(&mut self, len: usize, what: Last) {
        self.window.consume(len);
        self.last = what;
    }

    #[inline(always)]
    fn end_line(&mut self, ending: Last) {
        if self.last != Last::Ink {
            self.note_loose_end();
        }
        self.pass(1, ending);
        self.line = self.line.next();
    }

    /// Looks at a line that ends in no token, and so may be blank or have trailing space.
    #[cold]
    fn note_loose_end(&mut self) {
        if self.last == Last::Space {
            self.note(self.line, Quirk::Spacing);
        }
        if ![self.token_line, self.marked_line].contains(&Some(self.line))
            && let Some(free) = self.blanks_after_token.iter_mut().find(|blank| blank.is_none())
        {
            *free = Some(self.line);
        }
    }

    fn note_ending(&mut self) {
        if matches!(self.last, Last::Space | Last::Punctuation | Last::Ink) {
            self.note(self.line, Quirk::NoFinalNewline);
        }
        if let [Some(blank), _] = self.blanks_after_token {
            self.note(blank, Quirk::BlankLine);
        }
    }

    #[inline(always)]
    fn run(&mut self, belongs: impl Fn(&u8) -> bool) -> Result<usize, ReadErrorKind> {
        let mut len = 1;
        while self.window.peek(len)?.is_some_and(|byte| belongs(&byte)) {
            len += 1;
            if len > MAX_RUN {
                return Err(ReadErrorKind::LongRun { limit: MAX_RUN });
            }
        }
        Ok(len)
    }

    /// Enough of a stray token to quote it, without waiting for more input.
    #[cold]
    fn stray_len(&self) -> usize {
        1 + self.window.held()[1..].iter().take(MAX_RUN - 1).take_while(|byte| !byte.is_ascii_whitespace()).count()
    }
}
