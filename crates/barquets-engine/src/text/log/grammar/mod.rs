//! What one line of a text of answers means.
//!
//! `preamble` recognises titles and headings, and `board` the judge's board. `line` reads any other line, from an
//! `opening`, a `shot` or a `list`, and asks `dialogue` about the lines of a saved match.

pub(super) mod board;
mod dialogue;
pub(super) mod line;
mod list;
mod opening;
pub(super) mod preamble;
mod shot;
pub(super) mod vocabulary;
