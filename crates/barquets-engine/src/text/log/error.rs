//! The error of reading answers, which keeps those before the fault.

use grid_core::text::Line;

use super::{fault::LogErrorKind, record::AnswerLog};

/// Why answers cannot be read. The message leaves out the line, which callers print beside the file's name.
#[derive(Debug, thiserror::Error)]
#[error("{kind}")]
pub struct LogError {
    pub(super) line: Line,
    #[source]
    pub(super) kind: LogErrorKind,
    pub(super) before: Box<AnswerLog>,
}

impl LogError {
    /// The line to blame.
    pub fn line(&self) -> Line {
        self.line
    }

    /// The cause, which is also the error's [`source`](std::error::Error::source).
    pub fn kind(&self) -> &LogErrorKind {
        &self.kind
    }

    /// The answers before the fault. If no layout fits them, the first mistake is among them.
    pub fn answers_before(&self) -> &AnswerLog {
        &self.before
    }
}
