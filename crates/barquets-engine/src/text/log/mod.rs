//! The answers so far as text: what the judge prints, or lines such as `a6 miss 2` as a person types them.
//!
//! `lines` turns tokens into the text of a line, `grammar` says what a line means, and `read` puts them in order.

mod error;
mod fault;
mod grammar;
mod lines;
mod read;
mod record;

pub use error::LogError;
pub use fault::{LogErrorKind, LogPart};
pub use read::read_evidence;
pub use record::{AnswerLog, write_evidence};
