//! Layouts that fit the evidence: all of them if they are few, or else a sample.
//!
//! `space` numbers the allowed placements and says which of them clash. `search` lists layouts by backtracking, and
//! `walk` goes on from one of them with a Markov chain. Neither needs much memory, whatever the board.

mod bits;
mod frequencies;
mod list;
mod search;
mod space;
#[cfg(test)]
mod tests;
mod walk;
mod work;

pub(super) use frequencies::Frequencies;
pub(super) use list::LayoutList;
pub(super) use search::{Found, find_one, list_all};
pub(super) use space::Space;
pub(super) use walk::sample;
pub(super) use work::Work;
