//! Splitting the text of a line into numbers and words, past the punctuation of a sentence.

use grid_core::text::Reader;

use super::punctuation::{is_dash, is_separator, skip_punctuation, starts_with_digit};

/// A place in a line. As an iterator it gives runs of digits, runs of letters, and any other character by itself.
#[derive(Clone, Debug)]
pub(crate) struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// The text after the latest word.
    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// The punctuation before the next word.
    pub(crate) fn gap(&self) -> &'a str {
        &self.rest[..self.rest.len() - skip_punctuation(self.rest).len()]
    }

    /// Moves past a dash that joins the latest word to a number, and so is no minus sign.
    pub(crate) fn skip_hyphen(&mut self) {
        self.rest = self.rest.strip_prefix(is_dash).filter(|rest| starts_with_digit(rest)).unwrap_or(self.rest);
    }

    /// Moves on if `read` finds something here, and stays if not.
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// Moves past the next word if it is one of `words`, and says whether it was.
    pub(crate) fn accept(&mut self, words: &[&str]) -> bool {
        self.attempt(|ahead| ahead.next().filter(|word| is_one_of(word, words))).is_some()
    }

    /// As [`Self::accept`], for two words of which neither is skipped alone.
    pub(crate) fn accept_pair(&mut self, first: &[&str], second: &[&str]) -> bool {
        self.attempt(|ahead| (ahead.accept(first) && ahead.accept(second)).then_some(())).is_some()
    }

    /// The next word, if it is a number that fits. It may end in `.0`, as in a table's column that has gaps.
    pub(crate) fn number(&mut self) -> Option<u16> {
        let number = self.attempt(|ahead| ahead.next()?.parse().ok())?;
        let after_zeros = self.rest.strip_prefix(".0").map(|rest| rest.trim_start_matches('0'));
        self.rest = after_zeros.filter(|rest| !starts_with_digit(rest)).unwrap_or(self.rest);
        Some(number)
    }

    /// The row that the next word names, if it is one letter.
    pub(crate) fn row(&mut self) -> Option<u16> {
        self.attempt(|ahead| match ahead.next()?.as_bytes() {
            [letter @ (b'a'..=b'z' | b'A'..=b'Z')] => Some((letter.to_ascii_lowercase() - b'a').into()),
            _ => None,
        })
    }

    /// Whether the line has no further word.
    pub(crate) fn is_at_end(&self) -> bool {
        skip_punctuation(self.rest).is_empty()
    }

    /// What stands next, up to a space, in a form that is safe to print. At the end of the line it is `None`.
    pub(crate) fn quote(&self) -> Option<String> {
        let text = skip_punctuation(self.rest).split(is_separator).next().filter(|text| !text.is_empty())?;
        // Tokens name their invisible characters. The space keeps U+FEFF from passing for a byte-order mark.
        let text = format!(" {text}");
        let mut tokens = Reader::new(text.as_bytes()).keywords(|_| true);
        let mut quoted = String::new();
        while let Ok(Some(token)) = tokens.next_token() {
            quoted += &token.to_string();
        }
        Some(if quoted.is_empty() { text[1..].escape_debug().to_string() } else { quoted })
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = skip_punctuation(self.rest);
        let first = text.chars().next()?;
        let end = match first {
            '0'..='9' => text.find(|c: char| !c.is_ascii_digit()),
            _ if is_letter(first) => text.find(|c| !is_letter(c)),
            _ => Some(first.len_utf8()),
        };
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        self.rest = rest;
        Some(word)
    }
}

/// Each place in `line` where a run of letters and digits starts.
pub(crate) fn word_starts(line: &str) -> impl Iterator<Item = Words<'_>> {
    let starts_a_run = |&(at, _): &(usize, &str)| !line[..at].ends_with(char::is_alphanumeric);
    line.match_indices(char::is_alphanumeric).filter(starts_a_run).map(|(at, _)| Words::new(&line[at..]))
}

/// Whether `word` is one of `words`, which are in lower case and without accents.
pub(crate) fn is_one_of(word: &str, words: &[&str]) -> bool {
    let plain = word.chars().flat_map(char::to_lowercase).filter(|&c| !is_accent(c)).map(|c| match c {
        'à' | 'á' => 'a',
        'è' | 'é' => 'e',
        'ú' | 'ü' => 'u',
        _ => c,
    });
    words.iter().any(|known| plain.clone().eq(known.chars()))
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_accent(c)
}

/// Whether `c` is a grave or an acute accent that follows its letter, as macOS may write them.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}')
}
