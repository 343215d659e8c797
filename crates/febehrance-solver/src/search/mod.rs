//! The search for short solutions.

pub(crate) mod beam;
mod expander;
mod rounds;
mod shortlist;
pub(crate) mod steps;

pub(crate) use rounds::Rounds;
