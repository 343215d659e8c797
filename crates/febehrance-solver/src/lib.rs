#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
pub mod bound;
mod check;
mod generate;
pub mod heuristic;
mod hungarian;
mod illegal;
#[cfg(feature = "_internals")]
#[doc(hidden)]
pub mod internals;
mod moves;
pub mod picture;
mod play;
mod position;
mod proof;
mod puzzle;
mod report;
mod route;
mod schedule;
mod search;
mod simd;
mod solver;
#[cfg(feature = "serde")]
mod stored;
#[cfg(test)]
mod testing;
pub mod text;
mod work;

pub use check::{Fault, Solution};
pub use generate::{Family, GenerateError, UnknownFamily};
pub use grid_core;
pub use illegal::Illegal;
pub use moves::Move;
pub use puzzle::{PieceCount, Puzzle, PuzzleError, Role, Variant};
pub use rand_core;
pub use report::{Progress, Report, StoppedBy};
pub use solver::Solver;
pub use work::Cancel;
