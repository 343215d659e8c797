//! The exit codes of both commands.

use std::process::ExitCode;

/// How a command ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The job is done, or the reader of the output closed its pipe.
    Done = 0,
    /// The file that was judged has a fault.
    FaultFound = 1,
    /// Bad usage, bad input or an I/O failure.
    Failed = 2,
    /// A signal stopped the job.
    Interrupted = 130,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
