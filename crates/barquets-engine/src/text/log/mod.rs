//! The answers so far as text: what the judge prints, or lines such as `a6 miss 2` as a person types them.
//!
//! `lines` turns tokens into the text of a line, `preamble` recognises titles and headings, and `board` the judge's
//! board. `grammar` reads any other line, from an `opening`, a `shot` or a `list`, and asks `dialogue` about the lines
//! of a saved match. `read` puts them in order.

mod board;
mod dialogue;
mod error;
mod fault;
mod grammar;
mod lines;
mod list;
mod opening;
mod preamble;
mod read;
mod record;
mod shot;
mod vocabulary;

pub use error::LogError;
pub use fault::{LogErrorKind, LogPart};
pub use read::read_evidence;
pub use record::{AnswerLog, write_evidence};
