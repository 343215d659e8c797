//! Vector code that heuristics and bounds share. A kernel is a function that is compiled once for each back end.

mod hungarian;
mod points;
pub(crate) mod simd;

pub(crate) use hungarian::Hungarian;
pub(crate) use points::Points;
