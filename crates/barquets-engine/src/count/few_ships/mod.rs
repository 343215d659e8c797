//! Exact counts for a fleet of few ships, or for one of which the evidence leaves few free.
//!
//! A search places ships until three are left, and a formula counts the ways to place those. Its cost is polynomial in
//! the area of the board, with an exponent that grows with the fleet: the opposite of a sweep.
//!
//! `branch` splits a count into smaller ones, `estimate` predicts the size of that tree, and `search` walks it. `leaf`
//! has the formula, `planes` its vector code, and `draw` picks a random layout.

mod branch;
mod draw;
mod estimate;
mod leaf;
mod planes;
mod search;

pub(crate) use draw::Marginals;
pub(super) use search::Search;
