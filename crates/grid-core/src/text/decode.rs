//! Encodings: byte-order marks, UTF-16, and the spaces outside ASCII.

use super::quirk::Quirk;

/// How the input is encoded.
#[derive(Debug)]
pub(super) enum Encoding {
    /// ASCII, UTF-8 or a code page. Data is ASCII in all of them, so the bytes pass unchanged.
    Bytes,
    Utf16(Utf16),
}

/// What the first bytes of a file say.
pub(super) struct Opening {
    pub(super) encoding: Encoding,
    pub(super) mark_len: usize,
    pub(super) quirk: Option<Quirk>,
}

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";
const LITTLE_ENDIAN_MARK: &[u8] = b"\xFF\xFE";
const BIG_ENDIAN_MARK: &[u8] = b"\xFE\xFF";

impl Opening {
    /// Whether more bytes could still make `head` a byte-order mark.
    pub(super) fn is_undecided(head: &[u8]) -> bool {
        [UTF8_MARK, LITTLE_ENDIAN_MARK, BIG_ENDIAN_MARK]
            .iter()
            .any(|mark| head.len() < mark.len() && mark.starts_with(head))
    }

    pub(super) fn of(head: &[u8]) -> Self {
        let utf16 = |unit| Self {
            encoding: Encoding::Utf16(Utf16 { unit, pending: Vec::new() }),
            mark_len: 2,
            quirk: Some(Quirk::Utf16),
        };
        if head.starts_with(LITTLE_ENDIAN_MARK) {
            utf16(u16::from_le_bytes)
        } else if head.starts_with(BIG_ENDIAN_MARK) {
            utf16(u16::from_be_bytes)
        } else if head.starts_with(UTF8_MARK) {
            Self { encoding: Encoding::Bytes, mark_len: 3, quirk: Some(Quirk::ByteOrderMark) }
        } else {
            Self { encoding: Encoding::Bytes, mark_len: 0, quirk: None }
        }
    }
}

/// Turns UTF-16 that arrives in arbitrary pieces into UTF-8.
#[derive(Debug)]
pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end has not arrived.
    pending: Vec<u8>,
}

impl Utf16 {
    /// A lone surrogate becomes U+FFFD, which a comment may hold and data may not.
    pub(super) fn decode(&mut self, bytes: &[u8], text: &mut Vec<u8>) {
        self.pending.extend_from_slice(bytes);
        let (mut pairs, _) = self.pending.as_chunks();
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&(self.unit)(*last))
        {
            pairs = whole;
        }
        for decoded in char::decode_utf16(pairs.iter().copied().map(self.unit)) {
            let c = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            text.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
        }
        let used = 2 * pairs.len();
        self.pending.drain(..used);
    }

    pub(super) fn is_mid_character(&self) -> bool {
        !self.pending.is_empty()
    }
}

/// How many bytes the character that starts with `first` has in UTF-8; 1 if it starts none.
pub(super) fn character_len(first: u8) -> usize {
    match first {
        0xC2..=0xDF => 2,
        0xE0..=0xEF => 3,
        0xF0..=0xF4 => 4,
        _ => 1,
    }
}

/// Whether `character` is a space in UTF-8, or the no-break space of the Latin code pages.
pub(super) fn is_space(character: &[u8]) -> bool {
    character == b"\xA0" || str::from_utf8(character).is_ok_and(|text| text.chars().all(char::is_whitespace))
}
