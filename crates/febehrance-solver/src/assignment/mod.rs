//! The assignment problem for a cost matrix of your own, by the Hungarian method.
//!
//! ```
//! use febehrance_solver::assignment;
//!
//! // What each of three workers asks for each of three jobs.
//! let matching = assignment::solve(&[[8, 4, 7], [5, 2, 3], [9, 4, 8]])?;
//! assert_eq!(matching.cost(), 15);
//! assert_eq!(matching.column_of(1), Some(2));
//! for pair in matching.pairs() {
//!     println!("worker {} takes job {}", pair.row, pair.column);
//! }
//! # Ok::<(), assignment::CostError>(())
//! ```

// Every form of the method is here. `hungarian` has the argument, and takes any matrix. `vector` is for a small matrix
// of small costs. `incremental` is the search's own: it follows one puzzle from parent to parent, and scores their
// children.
mod costs;
mod hungarian;
pub(crate) mod incremental;
#[cfg(test)]
mod tests;
mod vector;

use costs::Costs;
pub use costs::{CostError, MAX_COST};
use hungarian::List;
use vector::SmallCosts;

/// A cheapest way to pair rows with columns, so that none is in two pairs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matching {
    cost: i64,
    /// In the order of their rows.
    pairs: List<Pair>,
}

/// A row of a cost matrix and the column that it is given. Both count from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    /// The row.
    pub row: usize,
    /// Its column.
    pub column: usize,
}

impl Matching {
    /// The sum of the costs of the pairs.
    pub const fn cost(&self) -> i64 {
        self.cost
    }

    /// The pairs in the order of their rows. There are as many as the shorter side of the matrix is long.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// The column of `row`, unless there were too few columns to go round, or there is no such row.
    pub fn column_of(&self, row: usize) -> Option<usize> {
        self.pairs.binary_search_by_key(&row, |pair| pair.row).ok().map(|index| self.pairs[index].column)
    }
}

/// The cheapest matching of a matrix of any integers, given as its rows. It need not be square, and may be empty.
///
/// It takes time in proportion to `short² × long`, for the lengths of the two sides. Up to 20×20 it allocates nothing.
/// It is quickest, in vector code, with at most 16 columns, no more rows, and costs within ±10 million.
/// Which of several equally cheap matchings it gives may change between releases.
///
/// # Errors
/// If the rows differ in length, a cost is beyond ±[`MAX_COST`], or the cheapest total does not fit an `i64`.
pub fn solve<Cost: Copy + TryInto<i64>>(rows: &[impl AsRef<[Cost]>]) -> Result<Matching, CostError> {
    let width = costs::width(rows)?;
    let mut small = SmallCosts::new();
    if small.fill(rows, width) {
        return Ok(cheapest_small(&small));
    }
    let mut costs = Costs::default();
    costs.fill(rows, width)?;
    cheapest(&costs)
}

fn cheapest_small(costs: &SmallCosts) -> Matching {
    let pairs: List<Pair> = costs.match_every_row().enumerate().map(|(row, column)| Pair { row, column }).collect();
    Matching { cost: pairs.iter().map(|pair| costs.cost(pair.row, pair.column)).sum(), pairs }
}

fn cheapest(costs: &Costs) -> Result<Matching, CostError> {
    let columns = hungarian::match_every_row(costs);
    let total: i128 = columns.iter().enumerate().map(|(row, &column)| i128::from(costs.row(row)[column])).sum();
    let mut pairs: List<Pair> = columns.iter().enumerate().map(|(row, &column)| Pair { row, column }).collect();
    if costs.is_transposed() {
        pairs.iter_mut().for_each(|pair| *pair = Pair { row: pair.column, column: pair.row });
        pairs.sort_unstable();
    }
    Ok(Matching { cost: total.try_into().map_err(|_| CostError::TotalOverflows)?, pairs })
}
