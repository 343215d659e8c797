//! A whole solve: its options, the sharing of its budget between the searches, and its report.

mod report;
mod schedule;
mod solver;

pub use report::{Progress, Report};
pub use solver::Solver;
