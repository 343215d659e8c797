//! A streaming token reader for files as people save them.
//!
//! A [`Reader`] splits its input into numbers and words, in constant memory. It looks through byte-order marks,
//! UTF-16, any line ending, blank lines, odd spaces, commas, semicolons, brackets, quotes, `#` comments and title
//! lines, and lists each such [`Quirk`] for callers that judge the form of a file. Whatever else it meets becomes a
//! token too, so that the caller can say what it expected there. Where a format has room for a label or a header row,
//! the caller asks for a [`Heading`].
//!
//! ```
//! use grid_core::text::{Quirk, Reader};
//!
//! let mut reader = Reader::new("Round two\r\n(3, 4) # start\r\n".as_bytes());
//! let first = reader.next_token()?.unwrap();
//! assert_eq!((first.number(), first.line().get()), (Some(3), 2));
//! assert!(reader.departures().iter().any(|departure| departure.quirk == Quirk::Title));
//! # Ok::<(), grid_core::text::ReadError>(())
//! ```

mod arrived;
mod buffer;
mod cursor;
mod error;
mod escape;
mod heading;
mod quirk;
mod reader;
mod separator;
mod title;
mod token;

pub use crate::notation::Line;
pub use error::{ReadError, ReadErrorKind};
pub use escape::escape;
pub use heading::Heading;
pub use quirk::{Departure, Quirk};
pub use reader::Reader;
pub use token::{Gap, MAX_RUN, Token, TokenKind};
