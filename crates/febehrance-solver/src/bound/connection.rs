//! Three bounds that count the cells which join pieces and goals, put together.
//!
//! [`paired`] is exact, but can take milliseconds, so it is asked once. A move-by-move search prunes by the other two:
//! one table of [`forest`](super::forest) serves every position, and [`cuts`](super::cuts) sees the stragglers.

use grid_core::{Bitboard, Square};
use smallvec::SmallVec;

use super::{cuts::DualAscent, forest::ForestTable, paired};
use crate::rules::Puzzle;

/// The [paired forest](paired), or if that has too many terminals, the better of [`OneWay`] in each direction.
pub(super) fn moves(puzzle: &Puzzle) -> usize {
    let towards = |puzzle: Puzzle| OneWay::new(&puzzle).moves(puzzle.starts());
    paired::moves(puzzle).unwrap_or_else(|| towards(*puzzle).max(towards(puzzle.reversed())))
}

/// The two bounds whose tables depend only on the goals, so that they serve a whole search.
pub(crate) struct OneWay {
    pub(crate) forests: ForestTable,
    pub(crate) ascent: DualAscent,
}

impl OneWay {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { forests: ForestTable::new(puzzle), ascent: DualAscent::new(puzzle) }
    }

    /// The better of the two. The cuts depend on the order of the pieces, so those are taken in reading order.
    pub(crate) fn moves(&self, occupied: Bitboard) -> usize {
        let pieces: SmallVec<[Square; 32]> = occupied.iter().collect();
        self.forests.moves(&pieces).max(self.ascent.moves(&pieces))
    }
}
