//! Layouts that fit the evidence: all of them if they are few, or else a sample.
//!
//! `search` lists layouts by backtracking. `walk` goes on from one of them with a Markov chain, whose state is a `board`
//! and whose `weights` are learned on the way. Neither needs much memory, whatever the size of the board.

mod board;
mod frequencies;
mod list;
mod search;
#[cfg(test)]
mod tests;
mod walk;
mod weights;

pub(crate) use frequencies::Frequencies;
pub(crate) use list::LayoutList;
pub(crate) use search::{Found, find_one, list_all};
pub(crate) use walk::Walk;
