//! The moves between gap patterns.
//!
//! What must hold: every real move that changes a piece's level is a transition here, from the pattern before it to
//! the pattern after it, with the same gain. Transitions that no real move makes only weaken the bound.
//!
//! Seen by levels, a piece may step one level up or down. Or it may jump, two levels at a time, for as long as some
//! piece stands on the level between. The cell that it lands on is taken to be free, and the piece to jump over is taken
//! to be in line.
//!
//! The moves of a pattern are read off its narrowest position, in which every wide gap is 2. A chain can cross a gap of
//! 2 and no wider one, so that position allows every move that any other of the pattern does. A wider gap changes the
//! outcome in one case only. A piece may land inside a wide gap, one level beyond its own old level if it steps, or
//! beyond the last piece that it jumps. The gap ahead of it is then 1 if the old gap was exactly 2, and wide otherwise.
//! Both outcomes are listed.

use fearless_simd::prelude::*;

use super::{
    axis::Gain,
    pattern::{GapPattern, MAX_PIECES, SortedLevels},
};
use crate::kernel::simd::{BackEnd, LANES, vectorised};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Transition {
    pub(super) to: GapPattern,
    pub(super) gain: Gain,
}

/// The transitions of every pattern of some number of pieces.
pub(super) struct Transitions {
    all: Vec<Transition>,
    /// Those of pattern `p` run from `offsets[p]` to `offsets[p + 1]`.
    offsets: Vec<usize>,
}

impl Transitions {
    pub(super) fn new(pieces: usize) -> Self {
        let mut all = Vec::new();
        let mut offsets = vec![0];
        vectorised!(BackEnd::best(), simd => for pattern in GapPattern::all(pieces) {
            add_transitions(simd, &pattern.narrowest(pieces), &mut all);
            offsets.push(all.len());
        });
        all.shrink_to_fit();
        Self { all, offsets }
    }

    /// The transitions from each pattern, in the order of the patterns.
    pub(super) fn by_pattern(&self) -> impl ExactSizeIterator<Item = &[Transition]> {
        self.offsets.windows(2).map(|range| &self.all[range[0]..range[1]])
    }
}

/// From each level there are two steps, and at most one jump over each other level.
const MAX_MOVES: usize = (MAX_PIECES * (MAX_PIECES + 1)).next_multiple_of(LANES);

#[inline(always)]
fn add_transitions<S: Simd>(simd: S, narrowest: &SortedLevels, transitions: &mut Vec<Transition>) {
    let levels = narrowest.as_slice();
    let taken = levels.iter().fold(0_u32, |taken, level| taken | 1 << level);
    let is_taken = |level: u8| taken >> level & 1 == 1;

    let mut froms = [0; MAX_MOVES];
    let mut tos = [0; MAX_MOVES];
    let mut len = 0;
    for from in levels.chunk_by(|a, b| a == b).map(|alike| alike[0]) {
        for sign in [-1, 1] {
            let mut next = from.wrapping_add_signed(sign);
            froms[len] = from;
            tos[len] = next;
            len += 1;
            while is_taken(next) {
                froms[len] = from;
                tos[len] = next.wrapping_add_signed(sign);
                len += 1;
                next = next.wrapping_add_signed(2 * sign);
            }
        }
    }

    // For a piece that lands on each level, the place value of the gap ahead of it. Going up, that gap ends at the next
    // piece above. Going down, it ends at the moving piece, which came from above. Either way, as many pieces end up
    // above the gap as stood above the level before the move.
    let mut place_of_gap_ahead = [0; u32::BITS as usize];
    for (later_digits, &level) in levels.iter().rev().enumerate() {
        place_of_gap_ahead[..level.into()].fill(GapPattern::place_value(later_digits));
    }

    for (first, (froms, tos)) in (0..len).step_by(LANES).zip(froms.as_chunks().0.iter().zip(tos.as_chunks().0)) {
        for (lane, pattern) in narrowest.patterns_after(simd, froms, tos).into_iter().enumerate().take(len - first) {
            let to = tos[lane];
            let gain = Gain::from(tos[lane]) - Gain::from(froms[lane]);
            transitions.push(Transition { to: pattern, gain });
            let lands_in_a_wide_gap = !is_taken(to) && is_taken(to.wrapping_add_signed(gain.signum() as i8));
            if lands_in_a_wide_gap {
                transitions.push(Transition { to: GapPattern(pattern.0 + place_of_gap_ahead[usize::from(to)]), gain });
            }
        }
    }
}
