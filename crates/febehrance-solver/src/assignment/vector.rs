//! The method of [`super::hungarian`] for a small matrix of small costs, with all the columns in one vector.
//!
//! Each lane holds a *key*: a cost shifted left, over one bit that is set if the column is taken, over the column's
//! number. So the least key names the nearest column, and on a tie a free one.

use std::array;

use fearless_simd::{i32x16, prelude::*};

use crate::kernel::simd::{BackEnd, vectorised};

/// The longest side.
const SIDE: usize = 16;
/// The bit of a key that is set if its column is taken. Those below it hold the column.
const TAKEN: i32 = SIDE as i32;
/// What one unit of cost adds to a key.
const UNIT: i32 = 2 * TAKEN;
/// The largest cost, and the smallest if negated. No path costs more than six times this, so every key fits an `i32`.
pub(super) const MAX_COST: i32 = 10_000_000;
const _: () = assert!(6 * MAX_COST < i32::MAX / UNIT);

/// A matrix with at least one row, no more rows than columns, and every cost in units of a key.
#[repr(align(64))]
pub(super) struct SmallCosts {
    costs: [[i32; SIDE]; SIDE],
    rows: usize,
    columns: usize,
}

impl SmallCosts {
    #[inline]
    pub(super) const fn new() -> Self {
        Self { costs: [[0; SIDE]; SIDE], rows: 0, columns: 0 }
    }

    /// Copies `rows`, each of which has `columns` costs, and tells whether they make such a matrix.
    #[inline]
    pub(super) fn fill<Cost: Copy + TryInto<i64>>(&mut self, rows: &[impl AsRef<[Cost]>], columns: usize) -> bool {
        if columns > SIDE || !(1..=columns).contains(&rows.len()) {
            return false;
        }
        self.rows = rows.len();
        self.columns = columns;
        let mut fits = true;
        for (copy, row) in self.costs.iter_mut().zip(rows) {
            for (copy, &cost) in copy.iter_mut().zip(row.as_ref()) {
                let cost = cost.try_into().unwrap_or(i64::MAX);
                fits &= (-i64::from(MAX_COST)..=MAX_COST.into()).contains(&cost);
                *copy = (cost as i32).wrapping_mul(UNIT);
            }
        }
        fits
    }

    pub(super) fn cost(&self, row: usize, column: usize) -> i64 {
        (self.costs[row][column] / UNIT).into()
    }

    /// The column of each row in a cheapest matching.
    pub(super) fn match_every_row(&self) -> impl Iterator<Item = usize> {
        let column_of = vectorised!(BackEnd::best(), simd => self.search(simd));
        column_of.into_iter().take(self.rows).map(usize::from)
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, row: usize) -> i32x16<S> {
        i32x16::load_array_ref(simd, &self.costs[row % SIDE])
    }

    #[inline(always)]
    fn search<S: Simd>(&self, simd: S) -> [u8; SIDE] {
        let lane = i32x16::load_array(simd, array::from_fn(|lane| lane as i32));
        let (open, closed) = (i32x16::splat(simd, i32::MIN), i32x16::splat(simd, i32::MAX));
        let is_column = lane.simd_lt(self.columns as i32);
        let mut prices = i32x16::splat(simd, 0);
        if self.rows == self.columns {
            prices = self.row(simd, 0);
            for row in 1..self.rows {
                prices = prices.min(self.row(simd, row));
            }
        }
        // The bits of each column's key that are not its cost.
        let mut tags = lane;
        let mut column_of = [0_u8; SIDE];
        let mut row_on = [0_u8; SIDE];
        for new_row in 0..self.rows {
            let price_of = prices.to_array();
            let to_key = tags - prices;
            // `closed` in the lanes of settled columns and of padding, which hides them from the search for the nearest.
            let mut settled = is_column.select(open, closed);
            let mut keys = self.row(simd, new_row) + to_key;
            let mut takers = i32x16::splat(simd, new_row as i32);
            let least = loop {
                let least = keys.max(settled).reduce_min();
                if least & TAKEN == 0 {
                    break least;
                }
                let column = least as usize % SIDE;
                let row = usize::from(row_on[column]) % SIDE;
                settled = settled.max(lane.simd_eq(column as i32).select(closed, open));
                let so_far = (least & -UNIT) - (self.costs[row][column] - price_of[column]);
                let onward = self.row(simd, row) + to_key + so_far;
                takers = onward.simd_lt(keys).select(i32x16::splat(simd, row as i32), takers);
                keys = keys.min(onward);
            };
            let mut column = least as usize % SIDE;
            let cost = least & -UNIT;
            prices = is_column.select(prices + ((keys - tags).min(cost) - cost), prices);
            tags = lane.simd_eq(column as i32).select(tags + TAKEN, tags);
            // Along the path, each row takes the next column and hands on its own.
            let takers = takers.to_array();
            loop {
                let taker = takers[column % SIDE] as usize % SIDE;
                row_on[column % SIDE] = taker as u8;
                column = std::mem::replace(&mut column_of[taker], column as u8).into();
                if taker == new_row {
                    break;
                }
            }
        }
        column_of
    }
}
