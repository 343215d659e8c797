//! The Hungarian method with shortest augmenting paths (Kuhn 1955; Jonker and Volgenant 1987).
//!
//! **Invariant.** Each column has a price. Every matched row holds a column that minimises `cost - price` for it, and
//! the price of a free column has not changed from the start, while the others have only fallen.
//!
//! **Why that is cheapest.** Once every row is matched, any other matching has no smaller a sum of `cost - price`. In
//! a square matrix it pays the same prices. In a wide one all prices start at zero, so ours holds every column whose
//! price fell, and the other pays no less.
//!
//! **One more row.** Dijkstra's algorithm finds the cheapest path from the row to a free column, on which each column
//! is taken from its row, and that row moves on to the next. Then the prices of the columns that it settled fall by
//! just enough to restore the invariant.
//!
//! **No overflow.** Let every cost be within ±L. Some column is still free, which keeps each row's `cost - price`, and
//! each price's fall, within a range of 2L. So a path costs at most 6L, and one that is kept at most 4L.

use std::hint::select_unpredictable;

use smallvec::{SmallVec, smallvec};

use super::costs::{Costs, INLINE_SIDE};

/// One value for each row, or for each column.
pub(super) type List<T> = SmallVec<[T; INLINE_SIDE]>;

/// Stands for the row of a free column.
const NOBODY: usize = usize::MAX;

/// The column of each row in a cheapest matching.
pub(super) fn match_every_row(costs: &Costs) -> List<usize> {
    let (rows, columns) = (costs.rows(), costs.columns());
    let mut column_of: List<usize> = smallvec![0; rows];
    if rows == 0 {
        return column_of;
    }
    let mut prices: List<i64> = smallvec![0; columns];
    if rows == columns {
        // Pricing each column at its lowest cost spreads the rows' first choices, so the paths are short.
        prices.copy_from_slice(costs.row(0));
        for row in 1..rows {
            prices.iter_mut().zip(costs.row(row)).for_each(|(price, &cost)| *price = cost.min(*price));
        }
    }
    let mut row_on: List<usize> = smallvec![NOBODY; columns];
    let mut paths: List<Path> = smallvec![Path::default(); columns];
    let mut search =
        Search { costs, prices: &mut prices, row_on: &mut row_on, column_of: &mut column_of, paths: &mut paths };
    (0..rows).for_each(|row| search.add(row));
    column_of
}

/// The cheapest known path from the new row to one column.
#[derive(Clone, Copy, Default)]
struct Path {
    cost: i64,
    column: usize,
    /// The row that takes the column on this path.
    taker: usize,
}

struct Search<'a> {
    costs: &'a Costs,
    prices: &'a mut [i64],
    row_on: &'a mut [usize],
    column_of: &'a mut [usize],
    /// One for each column: first those that are open, then those that are settled.
    paths: &'a mut [Path],
}

impl Search<'_> {
    /// Matches `new_row`, and keeps the rows before it matched.
    fn add(&mut self, new_row: usize) {
        for (column, path) in self.paths.iter_mut().enumerate() {
            *path = Path { cost: i64::MAX, column, taker: new_row };
        }
        let mut open = self.paths.len();
        let mut row = new_row;
        let mut so_far = 0;
        let last = loop {
            let nearest = self.extend_paths(open, row, so_far);
            open -= 1;
            self.paths.swap(nearest, open);
            let Path { cost, column, .. } = self.paths[open];
            row = self.row_on[column];
            if row == NOBODY {
                break self.paths[open];
            }
            so_far = cost - (self.costs.row(row)[column] - self.prices[column]);
        };
        // A column was settled before any that its row went on to, so the path runs through the list in order.
        let mut wanted = last.column;
        for &Path { cost, column, taker } in &self.paths[open..] {
            self.prices[column] -= last.cost - cost;
            if column == wanted {
                self.row_on[column] = taker;
                wanted = std::mem::replace(&mut self.column_of[taker], column);
                wanted = if taker == new_row { NOBODY } else { wanted };
            }
        }
    }

    /// Lets `row` try each of the first `open` paths' columns, at `so_far` more than its own `cost - price`. Returns the
    /// index of the cheapest of those paths. On a tie a free column wins, which ends the search.
    #[inline(always)]
    fn extend_paths(&mut self, open: usize, row: usize, so_far: i64) -> usize {
        let costs = self.costs.row(row);
        let mut lowest_key = i64::MAX;
        let mut nearest = 0;
        for (index, path) in self.paths[..open].iter_mut().enumerate() {
            let cost = so_far + costs[path.column] - self.prices[path.column];
            path.taker = select_unpredictable(cost < path.cost, row, path.taker);
            path.cost = path.cost.min(cost);
            let key = 2 * path.cost + i64::from(self.row_on[path.column] != NOBODY);
            nearest = select_unpredictable(key < lowest_key, index, nearest);
            lowest_key = lowest_key.min(key);
        }
        nearest
    }
}
