//! The parts of a line that a person typed: its punctuation, its words and its cells.

pub(super) mod cell;
pub(super) mod punctuation;
pub(super) mod words;
