//! The answers so far as text: what the judge prints, or lines such as `a6 miss 2` as a person types them.
//!
//! `lines` turns tokens into the text of a line, and `words` splits that into words. `preamble` recognises titles and
//! headings, `board` the judge's board, and `shot` a cell with its answer. `read` puts them in order.

mod board;
mod error;
mod fault;
mod lines;
mod preamble;
mod read;
mod record;
mod shot;
mod vocabulary;
mod words;

pub use error::LogError;
pub use fault::{LogErrorKind, LogPart};
pub use read::read_evidence;
pub use record::{AnswerLog, write_evidence};
