#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod check;
mod generate;
pub mod heuristic;
#[cfg(feature = "_internals")]
#[doc(hidden)]
pub mod internals;
mod moves;
mod position;
mod puzzle;
mod search;
mod simd;
#[cfg(test)]
mod testing;
pub mod text;

pub use check::{Fault, Illegal, Solution};
pub use generate::{Family, GenerateError};
pub use grid_core;
pub use moves::Move;
pub use puzzle::{PieceCount, Puzzle, PuzzleError, Role, Variant};
pub use search::{Cancel, Report, Solver, StoppedBy};
