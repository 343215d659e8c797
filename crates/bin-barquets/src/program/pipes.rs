//! The threads that feed a program's input and collect its outputs.

use std::{
    io::{self, PipeReader, PipeWriter, Read, Write},
    mem,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

/// An output that is longer counts as endless. The longest right one has under 32 KiB.
const OUTPUT_LIMIT: usize = 4 << 20;
/// How long to wait for a pipe to close once the program is dead. Only a process that escaped the kill keeps it open.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// A program's standard input.
#[derive(Debug)]
pub(super) struct Feed {
    /// A second reading end, at which whatever the program does not read remains.
    unread: PipeReader,
    length: u64,
}

impl Feed {
    /// Starts writing `input`, and returns the end to read it from.
    pub(super) fn start(input: &str) -> io::Result<(Self, PipeReader)> {
        let ((reader, mut writer), bytes) = (io::pipe()?, input.as_bytes().to_vec());
        let feed = Self { unread: reader.try_clone()?, length: bytes.len() as u64 };
        thread::Builder::new().spawn(move || writer.write_all(&bytes))?;
        Ok((feed, reader))
    }

    /// Whether the program, which is dead, read nothing.
    pub(super) fn was_ignored(mut self) -> bool {
        io::copy(&mut self.unread, &mut io::sink()).is_ok_and(|left| left == self.length)
    }
}

/// One of a program's outputs, up to just past the limit.
#[derive(Debug)]
pub(super) struct Capture {
    collected: Collected,
    ended: Receiver<io::Result<u64>>,
}

impl Capture {
    /// Starts reading, and returns the end to write to.
    pub(super) fn start() -> io::Result<(Self, PipeWriter)> {
        let ((reader, writer), (report_end, ended)) = (io::pipe()?, mpsc::channel());
        let collected = Collected::default();
        let mut shared = collected.clone();
        thread::Builder::new()
            .spawn(move || report_end.send(io::copy(&mut reader.take(OUTPUT_LIMIT as u64 + 1), &mut shared)))?;
        Ok((Self { collected, ended }, writer))
    }

    pub(super) fn is_too_long(&self) -> bool {
        is_too_long(&self.collected.lock())
    }

    /// What the program, which is dead, wrote.
    pub(super) fn finish(self) -> Vec<u8> {
        let _ = self.ended.recv_timeout(CLOSING_TIME);
        mem::take(&mut self.collected.lock())
    }
}

pub(super) fn is_too_long(output: &[u8]) -> bool {
    output.len() > OUTPUT_LIMIT
}

/// Bytes that can be looked at while a thread adds to them.
#[derive(Clone, Debug, Default)]
struct Collected(Arc<Mutex<Vec<u8>>>);

impl Collected {
    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Collected {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
