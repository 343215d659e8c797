//! The pace bound for any position of one puzzle, from a table that is extended once.

use grid_core::Square;

use super::{
    axis::{Axis, Gain, LevelSum},
    pattern::GapPattern,
    table::PaceTable,
};
use crate::rules::Puzzle;

/// A table that is long enough for the farthest position, and the goals as each axis sees them.
pub(crate) struct PreparedPace {
    table: PaceTable,
    /// Every axis both ways round, since a position may lie on either side of the goals.
    targets: Vec<Target>,
}

struct Target {
    axis: Axis,
    goal_sum: LevelSum,
    /// The pattern of the goals on the reversed axis, along which the second half is played backwards.
    goal_pattern: GapPattern,
}

impl PreparedPace {
    /// `None` if the puzzle has too many pieces.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let mut table = PaceTable::new(puzzle)?;
        let target = |axis: Axis| Target {
            goal_sum: axis.sum(puzzle.goals()),
            goal_pattern: axis.reversed().sorted_levels(puzzle.goals()).pattern(),
            axis,
        };
        let targets = Axis::all(puzzle).flat_map(|axis| [axis.reversed(), axis]).map(target).collect();
        // No piece has more levels to cross than the board has rows and columns.
        let levels = puzzle.size().width() + puzzle.size().height() - 2;
        let most_required = levels as Gain * puzzle.variant().pieces().get() as Gain;
        // The foremost piece can always step on, so every pattern gains at least one more with each move.
        let mut half = 0;
        while 2 * table.max_gains(half).slowest() < most_required {
            half += 1;
            table.extend_to(half);
        }
        Some(Self { table, targets })
    }

    /// The fewest moves from `pieces` that leave no axis a negative slack.
    pub(crate) fn moves(&self, pieces: &[Square]) -> usize {
        let mut length = 0;
        for Target { axis, goal_sum, goal_pattern } in &self.targets {
            let required = *goal_sum - axis.sum(pieces.iter().copied());
            if required > 0 {
                let pattern = axis.sorted_levels(pieces.iter().copied()).pattern();
                while self.table.max_gain_of_halves(length, pattern, *goal_pattern) < required {
                    length += 1;
                }
            }
        }
        length
    }
}
