use std::sync::LazyLock;

use proptest::prelude::*;

use super::{Axis, MAX_PIECES, Paces};
use crate::{
    simd::{self, BackEnd, vectorised},
    testing,
};

const MOVES: usize = 6;

/// One table for each number of pieces.
static TABLES: LazyLock<Vec<Paces>> = LazyLock::new(|| {
    let table = |pieces| {
        let mut paces = Paces::of(pieces);
        paces.extend_to(MOVES);
        paces
    };
    (1..=MAX_PIECES).map(table).collect()
});

proptest! {
    #[test]
    fn every_real_move_is_a_move_between_shapes(puzzle in testing::puzzles()) {
        let before = puzzle.starts();
        let Some(paces) = TABLES.get(before.len() - 1) else { return Ok(()) };
        for axis in Axis::all(&puzzle) {
            let levels = axis.levels(before);
            let shape = usize::from(levels.shape().0);
            let first = shape.checked_sub(1).map_or(0, |earlier| paces.ends[earlier]);
            let transitions = &paces.transitions[first..paces.ends[shape]];
            for after in testing::legal_successors(&puzzle) {
                let [from, to] = [before - after, after - before].map(|square| axis.sum(square));
                let next = axis.levels(after).shape();
                let by_lanes = simd::on_each_back_end(|| {
                    vectorised!(BackEnd::best(), simd => levels.shapes_after(simd, &[from as u8; _], &[to as u8; _])[0])
                });
                prop_assert!(by_lanes.iter().all(|&shape| shape == next));
                prop_assert!(from == to || transitions.iter().any(|step| step.to == next && step.gain == to - from));
                let highest = |moves, position| paces.prospects(moves).sum_from(&axis, position);
                prop_assert!((0..MOVES).all(|moves| highest(moves, after) <= highest(moves + 1, before)));
            }
        }
    }
}
