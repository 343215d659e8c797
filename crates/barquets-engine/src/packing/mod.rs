//! A layout as a packing: the model that counting, listing and sampling share.
//!
//! A `problem` says where each ship may lie, and which clues must be met. Its `space` numbers those placements, so that
//! `placements` can hold a set of them as bits, and `bands` says which of them clash. `rest` is what is left of a
//! problem once some ships are placed, and `work` measures the effort of a search.

mod bands;
mod placements;
mod problem;
mod rest;
mod space;
mod work;

pub(crate) use bands::Near;
pub(crate) use placements::{Placement, Placements, WORD_BITS, count, members, select};
pub(crate) use problem::{Known, Problem};
pub(crate) use rest::Rest;
pub(crate) use space::{Clue, Space};
pub(crate) use work::Work;
