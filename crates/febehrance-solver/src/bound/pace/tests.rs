//! The transitions and the table against every move that the checker accepts.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::{Axis, Gain, PaceTable, pattern::MAX_PIECES, transitions::Transition};
use crate::{
    kernel::simd::{self, BackEnd, vectorised},
    testing,
};

const MOVES: usize = 6;

/// One table for each number of pieces.
static TABLES: LazyLock<Vec<PaceTable>> = LazyLock::new(|| {
    let table = |pieces| {
        let mut table = PaceTable::for_pieces(pieces);
        table.extend_to(MOVES);
        table
    };
    (1..=MAX_PIECES).map(table).collect()
});

proptest! {
    #[test]
    fn every_real_move_is_a_transition_between_patterns(puzzle in testing::puzzles()) {
        let before = puzzle.starts();
        let Some(table) = TABLES.get(before.len() - 1) else { return Ok(()) };
        for axis in Axis::all(&puzzle) {
            let levels = axis.sorted_levels(before);
            let transitions = table.transitions.by_pattern().nth(levels.pattern().0.into()).unwrap();
            for after in testing::legal_successors(&puzzle) {
                let [from, to] = [before - after, after - before].map(|moved| axis.level(moved.iter().next().unwrap()));
                let next = axis.sorted_levels(after).pattern();
                let by_lanes = simd::on_each_back_end(|| {
                    vectorised!(BackEnd::best(), simd => levels.patterns_after(simd, &[from; _], &[to; _])[0])
                });
                prop_assert!(by_lanes.iter().all(|&pattern| pattern == next));
                let transition = Transition { to: next, gain: Gain::from(to) - Gain::from(from) };
                prop_assert!(from == to || transitions.contains(&transition));
                let highest = |moves, position| table.max_gains(moves).highest_sum(&axis, position);
                prop_assert!((0..MOVES).all(|moves| highest(moves, after) <= highest(moves + 1, before)));
            }
        }
    }

    #[test]
    fn a_reversed_sum_is_the_sum_on_the_reversed_axis(puzzle in testing::puzzles()) {
        let pieces = puzzle.starts();
        for axis in Axis::all(&puzzle) {
            prop_assert_eq!(Axis::reversed_sum(axis.sum(pieces), pieces.len()), axis.reversed().sum(pieces));
        }
    }
}
