//! The files and standard streams that a command reads and writes.

pub(crate) mod input;
pub mod output;
