//! Recognising what stands between tokens, in UTF-8 or in a code page.
//!
//! A line ends at any of Unicode's line terminators. Those outside ASCII count only in their UTF-8 form: the byte 0x85
//! alone is an ellipsis in the Windows code pages, and the end of many a letter in UTF-8.

use std::io::Read;

use super::{buffer::Buffer, error::ReadErrorKind};

/// The no-break space of the Latin code pages. It starts no UTF-8 character.
pub(super) const NO_BREAK_SPACE: u8 = 0xA0;

/// One character that is no part of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Separator {
    pub(super) kind: SeparatorKind,
    /// In bytes.
    pub(super) len: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SeparatorKind {
    LineEnd,
    /// The `#` that opens a comment.
    Comment,
    Space,
    Punctuation,
    Quote,
}

impl Separator {
    /// The separator that starts `bytes`, if a whole one does.
    #[inline(always)]
    pub(super) fn starting(bytes: &[u8]) -> Option<Self> {
        let &first = bytes.first()?;
        if first.is_ascii() { Self::of_ascii(first) } else { Self::beyond_ascii(bytes) }
    }

    #[inline(always)]
    pub(super) fn of_ascii(byte: u8) -> Option<Self> {
        let kind = match byte {
            // LF, the vertical tab, the form feed and CR.
            b'\n'..=b'\r' => SeparatorKind::LineEnd,
            b'#' => SeparatorKind::Comment,
            b' ' | b'\t' => SeparatorKind::Space,
            b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}' => SeparatorKind::Punctuation,
            b'"' | b'\'' => SeparatorKind::Quote,
            _ => return None,
        };
        Some(Self { kind, len: 1 })
    }

    #[cold]
    fn beyond_ascii(bytes: &[u8]) -> Option<Self> {
        let (kind, len) = match bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next() {
            Some(c @ ('\u{85}' | '\u{2028}' | '\u{2029}')) => (SeparatorKind::LineEnd, c.len_utf8()),
            Some(c) if c.is_whitespace() => (SeparatorKind::Space, c.len_utf8()),
            None if bytes[0] == NO_BREAK_SPACE => (SeparatorKind::Space, 1),
            _ => return None,
        };
        Some(Self { kind, len })
    }

    /// The separator that stands `ahead` bytes on. It waits for no more than the rest of one character.
    #[inline]
    pub(super) fn at<R: Read>(buffer: &mut Buffer<R>, ahead: usize) -> Result<Option<Self>, ReadErrorKind> {
        Ok(Self::starting(buffer.peek_char(ahead)?))
    }

    /// Whether no value can follow it on its line.
    #[inline]
    pub(super) fn ends_values(self) -> bool {
        matches!(self.kind, SeparatorKind::LineEnd | SeparatorKind::Comment)
    }
}

/// Whether `bytes` start with a line end.
#[inline]
pub(super) fn starts_with_line_end(bytes: &[u8]) -> bool {
    Separator::starting(bytes).is_some_and(|separator| separator.kind == SeparatorKind::LineEnd)
}

/// Whether a line end can start with `byte`. It saves a closer look at most bytes of a comment.
#[inline]
pub(super) fn may_start_line_end(byte: u8) -> bool {
    matches!(byte, b'\n'..=b'\r' | 0xC2 | 0xE2)
}
