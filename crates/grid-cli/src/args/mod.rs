//! The command line: usage errors, completions, and the values of the flags that both commands have.

pub mod completions;
pub mod memory;
pub mod seconds;
pub mod seed;
pub mod size;
pub(crate) mod usage;
