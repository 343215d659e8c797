//! The sets of positions of a search move by move. A proof trusts them to lose none.
//!
//! A [`key`] is a whole position, and the Zobrist hash only says where to look, so a collision cannot lose one. A
//! [`builder`] gives a [`layer`] only if it is complete: one that a stop signal or the memory limit cuts short is
//! thrown away whole.

pub(super) mod builder;
pub(super) mod key;
pub(super) mod layer;
