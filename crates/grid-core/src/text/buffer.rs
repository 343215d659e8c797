//! A look-ahead buffer over the input.
//!
//! It reads only when asked for a byte that it does not hold, and then once, so a line that someone typed is
//! never held back while the reader waits for the next.

use std::io::{ErrorKind, Read};

use super::{
    decode::{Encoding, Opening},
    error::ReadErrorKind,
    quirk::Quirk,
};

/// The most bytes in one read of the source.
const CHUNK: usize = 64 * 1024;

#[derive(Debug)]
pub(super) struct Buffer<R> {
    pub(super) source: R,
    pub(super) byte_limit: u64,
    bytes_read: u64,
    chunk: Box<[u8]>,
    encoding: Encoding,
    text: Vec<u8>,
    /// Where the bytes not yet consumed start in `text`.
    start: usize,
    ended: bool,
}

impl<R: Read> Buffer<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source,
            byte_limit: u64::MAX,
            bytes_read: 0,
            chunk: vec![0; CHUNK].into(),
            encoding: Encoding::Bytes,
            text: Vec::new(),
            start: 0,
            ended: false,
        }
    }

    /// Finds the encoding. Call it once, before anything is consumed.
    pub(super) fn open(&mut self) -> Result<Option<Quirk>, ReadErrorKind> {
        while Opening::is_undecided(&self.text) && !self.ended {
            self.refill()?;
        }
        let opening = Opening::of(&self.text);
        let head = self.text.split_off(opening.mark_len);
        self.text.clear();
        self.encoding = opening.encoding;
        append(&mut self.encoding, &head, &mut self.text);
        Ok(opening.quirk)
    }

    /// The byte `ahead` places on, or `None` past the end of the input.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Result<Option<u8>, ReadErrorKind> {
        match self.text.get(self.start + ahead) {
            Some(&byte) => Ok(Some(byte)),
            None => self.fill_to(ahead),
        }
    }

    /// The bytes that can be had without reading.
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.text[self.start..]
    }

    /// Moves past `len` bytes that were peeked at, and returns them.
    #[inline]
    pub(super) fn consume(&mut self, len: usize) -> &[u8] {
        self.start += len;
        &self.text[self.start - len..self.start]
    }

    /// As [`Self::peek`], for a byte that has to be read first.
    #[cold]
    fn fill_to(&mut self, ahead: usize) -> Result<Option<u8>, ReadErrorKind> {
        self.text.drain(..self.start);
        self.start = 0;
        while self.text.len() <= ahead && !self.ended {
            self.refill()?;
        }
        match (self.text.get(ahead), &self.encoding) {
            (None, Encoding::Utf16(utf16)) if utf16.is_mid_character() => Err(ReadErrorKind::CutShort),
            (byte, _) => Ok(byte.copied()),
        }
    }

    /// Reads the source once.
    fn refill(&mut self) -> Result<(), ReadErrorKind> {
        let len = match self.source.read(&mut self.chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.ended = len == 0;
        self.bytes_read += len as u64;
        if self.bytes_read > self.byte_limit {
            return Err(ReadErrorKind::TooLarge { limit: self.byte_limit });
        }
        append(&mut self.encoding, &self.chunk[..len], &mut self.text);
        Ok(())
    }
}

fn append(encoding: &mut Encoding, bytes: &[u8], text: &mut Vec<u8>) {
    match encoding {
        Encoding::Bytes => text.extend_from_slice(bytes),
        Encoding::Utf16(utf16) => utf16.decode(bytes, text),
    }
}
