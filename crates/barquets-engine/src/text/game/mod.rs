//! Game files: reading, judging and writing one, and answering its shots as the judge does.

mod answer;
mod check;
mod heading;
mod orientation;
mod parser;
mod read;
mod sheet;
mod write;

pub use answer::answer;
pub use check::check;
pub use read::{Shots, parse_cell, read, read_fleet};
pub(crate) use write::write_answers;
pub use write::{write, write_draft};
