//! The search for short solutions: by rounds of ever wider beams.
//!
//! Nothing here proves anything. A heuristic decides which positions a beam keeps, so a beam may miss the shortest
//! route, but every route that it returns is legal.

mod beam;
mod duplicates;
mod expander;
mod rounds;
mod shortlist;
#[cfg(any(feature = "bench", feature = "_internals"))]
pub(crate) mod trace;

pub(crate) use rounds::Rounds;
