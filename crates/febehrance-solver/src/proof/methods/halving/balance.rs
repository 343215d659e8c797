//! Where to put the first threshold of [halving](super).
//!
//! Its two cases are nearly all of the work, and their sum is least when they cost the same. One end may offer far more
//! ways to keep the pace than the other, so the costs of one length correct the threshold of later ones. Any
//! threshold is correct, so a mistake here only costs time.

use crate::{
    bound::pace::Gain,
    proof::search::frontier::{ByEnd, End},
};

/// Cases that cost less than this together teach nothing.
const MIN_POSITIONS: usize = 500;
/// The most that one length moves the threshold.
const MAX_CORRECTION: Gain = 3;

#[derive(Default)]
pub(super) struct Balance {
    /// For even lengths and for odd ones, which give one case a move more.
    shifts: [Gain; 2],
    parity: usize,
    /// What the two cases of the length in hand have expanded.
    positions: ByEnd<usize>,
}

impl Balance {
    pub(super) fn begin(&mut self, length: usize) {
        self.parity = length % 2;
        self.positions = ByEnd::default();
    }

    /// How far above the middle of the slack the threshold goes.
    pub(super) fn shift(&self) -> Gain {
        self.shifts[self.parity]
    }

    /// Counts work on the case that is searched from `end`.
    pub(super) fn charge(&mut self, end: End, positions: usize) {
        self.positions[end] += positions;
    }

    /// Corrects the shift, once both cases are done. Raising the threshold by one about halves the ratio of the cost
    /// from the starts to that from the goals.
    pub(super) fn learn(&mut self) {
        let ByEnd { starts, goals } = self.positions;
        // A symmetry may have spared one case.
        if starts + goals >= MIN_POSITIONS && starts.min(goals) > 0 {
            // A factor of 7/5, about the square root of 2, rounds the logarithm to the nearest whole number.
            let ratio = 7 * starts.max(goals) as u64 / (5 * starts.min(goals) as u64);
            let correction = (ratio.ilog2() as Gain).min(MAX_CORRECTION);
            self.shifts[self.parity] += if starts > goals { correction } else { -correction };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_threshold_moves_against_the_dearer_case_for_lengths_of_the_same_parity() {
        let mut balance = Balance::default();
        for (length, starts, goals, shift_after) in
            [(20, 4_000, 1_000, 2), (21, 10, 9_000, -3), (22, 1_000, 1_300, 2), (24, 900, 0, 2)]
        {
            balance.begin(length);
            balance.charge(End::Starts, starts);
            balance.charge(End::Goals, goals);
            balance.learn();
            assert_eq!(balance.shift(), shift_after);
        }
    }
}
