//! Vector code that assignments, heuristics and bounds share. A kernel is a function that is compiled once for each
//! back end.

mod points;
pub(crate) mod simd;

pub(crate) use points::Points;
