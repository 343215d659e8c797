//! The error type of every subcommand, and its wording.

use std::{error::Error, fmt, io};

/// Whatever ends a command before its job is done.
///
/// `?` turns any error into one, so a subcommand needs no error type of its own. That conversion is why `Failure`
/// cannot itself implement [`Error`].
#[derive(Debug)]
pub enum Failure {
    /// An input cannot be opened or read.
    Read {
        /// The input, as messages name it.
        name: String,
        /// What the system reported.
        error: io::Error,
    },
    /// An output cannot be opened or written.
    Write {
        /// The output, as messages name it.
        name: String,
        /// What the system reported.
        error: io::Error,
    },
    /// An output is the same file as an input.
    OverwritesInput {
        /// The output, as messages name it.
        name: String,
    },
    /// The command line has a second input, and nothing that asks for several.
    SecondInput {
        /// That input, as messages name it.
        name: String,
        /// The flag that allows several, with its value.
        flag: &'static str,
    },
    /// A signal arrived while signals were deferred.
    Interrupted,
    /// An error of a game's library or of a subcommand, which words its own message.
    Other(Box<dyn Error>),
}

impl Failure {
    /// A failure that only has a message to show.
    pub fn other(message: impl fmt::Display) -> Self {
        Self::Other(message.to_string().into())
    }

    /// Whether the reader of the output has had enough, as `head` has after ten lines. That is no error.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Whether a write failed as every write does once its terminal has been closed.
    pub fn is_hang_up(&self) -> bool {
        match self {
            #[cfg(unix)]
            Self::Write { error, .. } => rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::IO),
            _ => false,
        }
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Other(Box::new(error))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read { name, error } => write!(f, "{name}: cannot read it: {error}"),
            Self::Write { name, error } => write!(f, "{name}: cannot write it: {error}"),
            Self::OverwritesInput { name } => {
                write!(f, "{name}: this is an input, and is never overwritten; choose another output file")
            }
            Self::SecondInput { name, flag } => write!(
                f,
                "unexpected argument `{name}`: expected one input (`-o` names the output), or several with `{flag}`"
            ),
            Self::Interrupted => f.write_str("interrupted"),
            Self::Other(error) => error.fmt(f),
        }
    }
}
