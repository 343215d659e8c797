//! Which signals are caught: those that would end the process, unless they were ignored when it started.

use std::ffi::c_int;

use signal_hook::consts::signal::*;

use crate::process::status;

/// The signals to catch. Ask before any handler is installed for them.
pub(super) fn to_catch() -> Vec<c_int> {
    // A signal that is caught already belongs to something else in the process, such as a profiler.
    let taken = SignalSet::ignored().zip(SignalSet::caught());
    let is_free = |&signal: &c_int| match taken {
        Some((ignored, caught)) => !ignored.contains(signal) && !caught.contains(signal),
        None => !may_be_ignored_by_nohup(signal),
    };
    ending().into_iter().filter(is_free).collect()
}

/// The signals that end a process and can be caught, less those that report a crash or a failed write.
#[cfg(unix)]
pub(crate) fn ending() -> Vec<c_int> {
    let everywhere = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGVTALRM, SIGPROF, SIGUSR1, SIGUSR2];
    #[cfg(target_os = "linux")]
    let here = [SIGIO, libc::SIGPWR].into_iter().chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    #[cfg(not(target_os = "linux"))]
    let here = [];
    everywhere.into_iter().chain(here).collect()
}

#[cfg(not(unix))]
fn ending() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}

/// A guess for systems that do not list the ignored signals: `nohup` takes both outputs away from the terminal.
#[cfg(unix)]
fn may_be_ignored_by_nohup(signal: c_int) -> bool {
    use std::io::{self, IsTerminal};
    signal == SIGHUP && !io::stdout().is_terminal() && !io::stderr().is_terminal()
}

#[cfg(not(unix))]
fn may_be_ignored_by_nohup(_: c_int) -> bool {
    false
}

/// Signals as Linux lists them, with signal 1 in the lowest bit.
#[derive(Clone, Copy)]
pub(crate) struct SignalSet(u128);

impl SignalSet {
    /// Those that this process ignores, if the system tells.
    pub(crate) fn ignored() -> Option<Self> {
        Self::listed_as("SigIgn")
    }

    fn caught() -> Option<Self> {
        Self::listed_as("SigCgt")
    }

    fn listed_as(field: &str) -> Option<Self> {
        u128::from_str_radix(&status::field(field)?, 16).ok().map(Self)
    }

    pub(crate) fn contains(self, signal: c_int) -> bool {
        (self.0 >> (signal - 1)) & 1 == 1
    }
}
