//! A layout as a packing of rectangles: the model that counting, sampling and advice share.
//!
//! `footprint` turns a ship into its rectangle, and a `region` is a set of the cells that those cover. `capacity` has
//! quick proofs that a fleet does not fit.
//!
//! A `problem` says where each ship may lie, and which clues must be met. Its `space` numbers those placements, so that
//! `placements` can hold a set of them as bits, and `bands` says which of them clash. `rest` is what is left of a
//! problem once some ships are placed, and `work` measures the effort of a search.

mod bands;
mod capacity;
mod footprint;
mod placements;
mod problem;
mod region;
mod rest;
mod space;
mod work;

pub(crate) use bands::Near;
pub(crate) use footprint::{Extent, Rect, footprint_area};
pub(crate) use placements::{Placement, Placements, WORD_BITS, count, members, select};
pub(crate) use problem::{Group, Known, Problem};
pub(crate) use region::{Region, nth_cell};
pub(crate) use rest::Rest;
pub(crate) use space::{Clue, Space};
pub(crate) use work::Work;
