//! What the benchmarks and tools share.

pub mod peers;
pub mod puzzles;
