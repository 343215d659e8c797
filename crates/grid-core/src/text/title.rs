//! Telling a title line from data.
//!
//! A title stands before any data and holds a word of three or more letters, in any alphabet or code page.

use std::io::Read;

use super::{
    buffer::Buffer,
    error::ReadErrorKind,
    separator::{NO_BREAK_SPACE, Separator},
};

pub(super) const MAX_TITLES: usize = 5;
pub(super) const MAX_TITLE_BYTES: usize = 200;
const MIN_WORD_LETTERS: usize = 3;
/// A line that opens with this many numbers is data. So a stray word in a file that is all on one line is blamed
/// by name, and such a line is answered before it ends.
const DATA_LINE_NUMBERS: usize = 16;

/// The length of the title that starts the buffer, less any comment, or `None` if data starts there.
pub(super) fn title_len<R: Read>(
    buffer: &mut Buffer<R>,
    is_keyword: fn(&[u8]) -> bool,
) -> Result<Option<usize>, ReadErrorKind> {
    let mut len = 0;
    let mut numbers = 0;
    let mut previous = b' ';
    while len <= MAX_TITLE_BYTES {
        match buffer.peek(len)? {
            None => break,
            Some(_) if Separator::at(buffer, len)?.is_some_and(Separator::ends_values) => break,
            Some(0) => return Err(ReadErrorKind::ZeroByte),
            Some(byte) => {
                numbers += usize::from(byte.is_ascii_digit() && !previous.is_ascii_digit());
                previous = byte;
            }
        }
        if numbers == DATA_LINE_NUMBERS && !has_title_word(&buffer.buffered()[..len], is_keyword) {
            return Ok(None);
        }
        len += 1;
    }
    match has_title_word(&buffer.buffered()[..len], is_keyword) {
        true if len > MAX_TITLE_BYTES => Err(ReadErrorKind::LongTitle { limit: MAX_TITLE_BYTES }),
        true => Ok(Some(len)),
        false => Ok(None),
    }
}

fn has_title_word(line: &[u8], is_keyword: fn(&[u8]) -> bool) -> bool {
    let mut text = String::new();
    for chunk in line.utf8_chunks() {
        text.push_str(chunk.valid());
        // Outside UTF-8, the upper half of a code page is mostly letters.
        text.extend(chunk.invalid().iter().map(|&byte| if byte == NO_BREAK_SPACE { ' ' } else { 'é' }));
    }
    text.split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().count() >= MIN_WORD_LETTERS && !is_keyword(word.as_bytes()))
}
