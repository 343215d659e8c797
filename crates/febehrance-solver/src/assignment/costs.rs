//! A caller's cost matrix, checked and copied.

use smallvec::SmallVec;

/// The largest cost, and the smallest if negated. It leaves the method's sums room in an `i64`.
pub const MAX_COST: i64 = 1_000_000_000_000_000_000;

/// A matrix with no side longer than this stays on the stack. It covers the pieces of any puzzle.
pub(super) const INLINE_SIDE: usize = 20;

/// Why a cost matrix has no matching to give. Rows and columns count from zero, in the messages too.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CostError {
    /// A row is not as long as the first.
    #[error("row {row} of the matrix has {found} costs, but row 0 has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The row.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A cost is beyond ±[`MAX_COST`].
    #[error("the cost in row {row} and column {column} is beyond ±{MAX_COST}; to forbid a pair, use a smaller one")]
    #[non_exhaustive]
    OutOfRange {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// The cheapest total does not fit an `i64`.
    #[error("the total cost of the cheapest matching does not fit in 64 bits")]
    TotalOverflows,
}

/// The length that all of `rows` have.
pub(super) fn width<Cost>(rows: &[impl AsRef<[Cost]>]) -> Result<usize, CostError> {
    let expected = rows.first().map_or(0, |row| row.as_ref().len());
    match rows.iter().position(|row| row.as_ref().len() != expected) {
        Some(row) => Err(CostError::Ragged { row, found: rows[row].as_ref().len(), expected }),
        None => Ok(expected),
    }
}

/// A matrix with no more rows than columns, and every cost within ±[`MAX_COST`].
#[derive(Default)]
pub(super) struct Costs {
    rows: usize,
    columns: usize,
    /// Whether its rows are the caller's columns.
    is_transposed: bool,
    costs: SmallVec<[i64; INLINE_SIDE * INLINE_SIDE]>,
}

impl Costs {
    /// Copies `rows`, each of `width` costs, into an empty matrix. Returning a new one would copy three more kilobytes.
    pub(super) fn fill<Cost: Copy + TryInto<i64>>(
        &mut self,
        rows: &[impl AsRef<[Cost]>],
        width: usize,
    ) -> Result<(), CostError> {
        let height = rows.len();
        self.rows = height.min(width);
        self.columns = height.max(width);
        self.is_transposed = height > width;
        self.costs.reserve_exact(height * width);
        for (row, costs) in rows.iter().map(AsRef::as_ref).enumerate() {
            let widened = |&cost: &Cost| cost.try_into().unwrap_or(i64::MAX);
            if let Some(column) = costs.iter().position(|cost| !(-MAX_COST..=MAX_COST).contains(&widened(cost))) {
                return Err(CostError::OutOfRange { row, column });
            }
            self.costs.extend(costs.iter().map(widened));
        }
        if self.is_transposed {
            self.costs = (0..width).flat_map(|column| self.costs.iter().skip(column).step_by(width)).copied().collect();
        }
        Ok(())
    }

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    pub(super) fn is_transposed(&self) -> bool {
        self.is_transposed
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[i64] {
        &self.costs[row * self.columns..][..self.columns]
    }
}
