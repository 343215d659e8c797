//! Quick proofs that a fleet does not fit.
//!
//! Mark some cells of the padded board. If a footprint covers at least so many marked cells wherever it lies, then the
//! sum of those numbers over the remaining ships is at most the number of marked cells that are free, because
//! footprints are disjoint. A fleet that needs more has no layout.
//!
//! Both patterns here rest on one fact: `n` consecutive numbers include at least `n / k`, rounded down, with any given
//! remainder modulo `k`.

use grid_core::Cell;

use super::region::Region;
use crate::{placement::Setup, rules::Orientation};

/// The marked cells.
#[derive(Clone, Copy, Debug)]
enum Pattern {
    /// The crossings of every `rows`-th row with every `cols`-th column.
    Lattice { rows: u16, cols: u16 },
    /// Every `period`-th diagonal, from whichever first one marks the fewest free cells.
    Diagonals { period: u16 },
}

impl Pattern {
    /// The fewest marked cells in a rectangle of this size.
    fn least_covered(self, height: u16, width: u16) -> usize {
        usize::from(match self {
            Self::Lattice { rows, cols } => (height / rows) * (width / cols),
            Self::Diagonals { period } => (height * (width / period)).max(width * (height / period)),
        })
    }

    /// How many of `cells` are marked.
    fn marked(self, cells: &[Cell]) -> usize {
        match self {
            Self::Lattice { rows, cols } => {
                cells.iter().filter(|cell| cell.row % rows == rows - 1 && cell.col % cols == cols - 1).count()
            }
            Self::Diagonals { period } => {
                let mut by_remainder = vec![0; period.into()];
                cells.iter().for_each(|cell| by_remainder[usize::from((cell.row + cell.col) % period)] += 1);
                by_remainder.into_iter().min().unwrap_or(0)
            }
        }
    }
}

impl Setup {
    /// Whether the longest remaining ship fits nowhere, or the remaining ships need more of some pattern than is free.
    ///
    /// `true` proves that the setup cannot be completed; `false` proves nothing.
    pub(crate) fn is_clearly_impossible(&self) -> bool {
        let mut lengths = self.remaining();
        let ships = lengths.clone();
        lengths.dedup();
        if lengths.first().is_some_and(|&longest| self.placements(longest).next().is_none()) {
            return true;
        }
        let margin = self.rules().touching().margin();
        let thickness = 1 + margin;
        let free: Vec<_> = Region::free(self).cells().collect();
        // Diagonals with a period of 1 mark every cell, which compares plain areas.
        let periods = [1, thickness].into_iter().chain(lengths.iter().map(|length| length + margin));
        periods
            .flat_map(|period| {
                let lattices =
                    [(thickness, period), (period, thickness)].map(|(rows, cols)| Pattern::Lattice { rows, cols });
                lattices.into_iter().chain([Pattern::Diagonals { period }])
            })
            .any(|pattern| {
                ships.iter().map(|&length| self.need(length, pattern)).sum::<usize>() > pattern.marked(&free)
            })
    }

    /// The fewest marked cells under the footprint of a ship of `length`, in the orientations that the board allows.
    fn need(&self, length: u16, pattern: Pattern) -> usize {
        let size = self.rules().size();
        let margin = self.rules().touching().margin();
        let covered = |orientation| match orientation {
            Orientation::Horizontal => {
                (length <= size.width()).then(|| pattern.least_covered(1 + margin, length + margin))
            }
            Orientation::Vertical => {
                (length <= size.height()).then(|| pattern.least_covered(length + margin, 1 + margin))
            }
        };
        Orientation::distinct(length).iter().copied().filter_map(covered).min().unwrap_or(0)
    }
}
