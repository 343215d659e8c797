//! Sets of terminals as bit masks, and tables that hold a cost for each set.
//!
//! A terminal is a group of touching cells that a tree must reach. Bit `t` of a mask stands for terminal `t`, so a
//! mask is also the index of its set in a table.

use crate::kernel::simd::LANES;

/// The work of a table triples with each terminal.
pub(super) const MAX_TERMINALS: usize = 9;
pub(super) const MAX_SUBSETS: usize = 1 << MAX_TERMINALS;
/// The cost of what cannot be done. Costs are added with saturation, so it stays what it is.
pub(super) const INFINITE: u8 = u8::MAX;

/// One cost for each set, padded with [`INFINITE`] to whole vectors. Set `s` is in lane `s % 32` of vector `s / 32`.
pub(super) type SubsetCosts = [[u8; LANES]];

/// Rows of [`SubsetCosts`].
pub(super) struct SubsetTable {
    subsets: usize,
    costs: Vec<[u8; LANES]>,
}

impl SubsetTable {
    /// Every cost is [`INFINITE`].
    pub(super) fn new(rows: usize, subsets: usize) -> Self {
        Self { subsets, costs: vec![[INFINITE; LANES]; rows * subsets.div_ceil(LANES)] }
    }

    pub(super) fn rows(&self) -> usize {
        self.costs.len() / self.subsets.div_ceil(LANES)
    }

    /// The number of sets in a row.
    #[inline(always)]
    pub(super) fn subsets(&self) -> usize {
        self.subsets
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &SubsetCosts {
        let len = self.subsets.div_ceil(LANES);
        &self.costs[row * len..][..len]
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut SubsetCosts {
        let len = self.subsets.div_ceil(LANES);
        &mut self.costs[row * len..][..len]
    }
}

/// Each subset of `set` but the empty one.
#[inline(always)]
pub(super) fn nonempty_subsets(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), move |part| Some(part.wrapping_sub(1) & set)).take_while(|&part| part != 0)
}

/// For each way to divide `set` into two parts that are not empty, the part without its lowest terminal.
#[inline(always)]
pub(super) fn bipartitions(set: usize) -> impl Iterator<Item = usize> {
    nonempty_subsets(set & (set - 1))
}
