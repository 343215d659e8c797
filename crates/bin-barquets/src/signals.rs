//! Putting off SIGINT and SIGTERM while temporary files exist, so that none is left behind.

use std::{
    io::{self, Write},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use crate::failure::{Failure, INTERRUPTED};

#[derive(Debug)]
pub(crate) struct Signals {
    is_fatal: Arc<AtomicBool>,
    has_come: Arc<AtomicBool>,
}

impl Signals {
    /// Runs `work`, and only then acts on a signal.
    pub(crate) fn put_off(work: impl FnOnce(&Self) -> Result<(), Failure>) -> Result<(), Failure> {
        static CAUGHT: OnceLock<Signals> = OnceLock::new();
        let signals = CAUGHT.get_or_init(Self::catch);
        signals.is_fatal.store(false, Ordering::SeqCst);
        let result = work(signals);
        signals.is_fatal.store(true, Ordering::SeqCst);
        if signals.has_come() { Err(Failure::Interrupted) } else { result }
    }

    /// `output`, which fails once a signal has come, so that a long file need not be finished.
    pub(crate) fn guard(&self, output: impl Write) -> impl Write {
        Guarded { output, signals: self }
    }

    fn catch() -> Self {
        let signals = Self { is_fatal: Arc::new(AtomicBool::new(true)), has_come: Arc::default() };
        for signal in [SIGINT, SIGTERM] {
            // A signal that cannot be caught ends the process at once, which at worst leaves a temporary file.
            let _ = flag::register_conditional_shutdown(signal, INTERRUPTED.into(), signals.is_fatal.clone())
                .and_then(|_| flag::register(signal, signals.has_come.clone()));
        }
        signals
    }

    fn has_come(&self) -> bool {
        self.has_come.load(Ordering::SeqCst)
    }
}

struct Guarded<'a, W> {
    output: W,
    signals: &'a Signals,
}

impl<W: Write> Write for Guarded<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // `ErrorKind::Interrupted` would only be tried again.
        if self.signals.has_come() { Err(io::ErrorKind::Other.into()) } else { self.output.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
