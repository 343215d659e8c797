//! The pace bound: how fast a group of pieces can travel.
//!
//! **What it computes.** Give each cell a *level* along an [`Axis`], such as its column, so that a step changes the
//! level by at most one. A jump then keeps its level, or changes it by two over a piece on the level between. The sum
//! of the pieces' levels says how far the group has come, and every solution must raise it by the same amount. A
//! [`PaceTable`] holds the most that the sum can gain in `k` moves.
//!
//! **The recurrence.** Positions are far too many for a table, so it is kept by [gap pattern](pattern): whether each
//! gap between the sorted levels is 0, 1 or wider. With the [`transitions`] between patterns,
//!
//! ```text
//! max_gain[0][p] = 0
//! max_gain[k][p] = the most of
//!                  max_gain[k - 1][p]                  a move that keeps its level
//!                  gain + max_gain[k - 1][q]           for each transition from p to q
//! ```
//!
//! **Why it is a bound.** Every real move is one of those two cases. So by induction on `k`, no position gains more in
//! `k` moves than the table gives for its pattern. Divide a solution of `n` moves in the middle, and play its second
//! half backwards from the goals, along the reversed axis. The two halves must gain the whole amount between them. The
//! *slack* is what the table allows the halves beyond that amount, and if it is negative no solution has `n` moves.

mod axis;
mod pattern;
mod prepared;
mod table;
#[cfg(test)]
mod tests;
mod transitions;

pub(crate) use axis::{Axis, Gain, LevelSum, Slope};
pub(super) use prepared::PreparedPace;
pub(crate) use table::{MaxGains, PaceTable};

use crate::rules::Puzzle;

/// The fewest moves that leave no axis a negative slack. It is zero if the puzzle has too many pieces for a table.
pub(super) fn moves(puzzle: &Puzzle) -> usize {
    let Some(mut table) = PaceTable::new(puzzle) else { return 0 };
    let mut length = 0;
    for axis in Axis::all(puzzle) {
        while table.slack(puzzle, &axis, length) < 0 {
            length += 1;
        }
    }
    length
}
