//! The search for short solutions.

pub(crate) mod beam;
pub(crate) mod budget;
pub(crate) mod crew;
mod expander;
mod report;
mod route;
mod schedule;
mod shortlist;
mod solver;
mod steps;

pub use budget::Cancel;
pub use report::{Report, StoppedBy};
pub(crate) use route::Route;
pub use solver::Solver;
