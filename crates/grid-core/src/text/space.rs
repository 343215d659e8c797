//! Recognising a space, in UTF-8 or in a code page.

use std::io::Read;

use super::{buffer::Buffer, error::ReadErrorKind};

/// The no-break space of the Latin code pages. It starts no UTF-8 character.
pub(super) const NO_BREAK_SPACE: u8 = 0xA0;

/// The length in bytes of the space that starts the buffer, or `None` if something else does.
pub(super) fn space_len<R: Read>(buffer: &mut Buffer<R>) -> Result<Option<usize>, ReadErrorKind> {
    let mut len = 0;
    while buffer.peek(len)?.is_some() {
        len += 1;
        let bytes = &buffer.buffered()[..len];
        match str::from_utf8(bytes) {
            Ok(character) => return Ok(character.starts_with(char::is_whitespace).then_some(len)),
            // The character has more bytes.
            Err(error) if error.error_len().is_none() => {}
            Err(_) => return Ok((bytes == [NO_BREAK_SPACE]).then_some(len)),
        }
    }
    Ok(None)
}
