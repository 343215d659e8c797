//! SIGINT and SIGTERM. SIGHUP is left alone for `nohup`.

use std::{
    io, process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use febehrance_solver::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::Exit;

/// Time to print the result, although `timeout` and the like send their one signal twice.
const GRACE: Duration = Duration::from_millis(100);

/// Whether a signal has come that is not yet answered.
#[derive(Debug)]
pub(crate) struct Signals(Arc<AtomicBool>);

impl Signals {
    /// Until this is called, a signal ends the process at once.
    pub(crate) fn catch() -> io::Result<Self> {
        let pending = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, pending.clone())?;
        }
        Ok(Self(pending))
    }

    pub(crate) fn as_cancel(&self) -> Cancel {
        Cancel::from(self.0.clone())
    }

    /// Forgets the signals so far, which have had their effect.
    pub(crate) fn clear(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// From now on a signal ends the process, even while it waits for a full pipe.
    pub(crate) fn make_fatal(self) {
        // The result is still worth printing if no thread can be had.
        let _ = thread::Builder::new().spawn(move || {
            while !self.0.load(Ordering::Relaxed) {
                thread::sleep(GRACE);
            }
            thread::sleep(GRACE);
            process::exit(Exit::Interrupted as i32);
        });
    }
}
