//! The connection bounds by brute force, for the tests of `forest`, `cuts` and `paired`.

use grid_core::{Bitboard, Connectivity, Size, Square};
use proptest::{prelude::*, sample};

use crate::{rules::Puzzle, testing};

/// The fewest cells outside `ends` which, with `ends`, make a set that `is_joined`. It tries every set of them.
pub(super) fn fewest_steiner_cells(puzzle: &Puzzle, ends: Bitboard, is_joined: impl Fn(Bitboard) -> bool) -> usize {
    let others: Vec<Square> = puzzle.squares().filter(|&square| !ends.contains(square)).collect();
    let chosen = |choice: u32| -> Bitboard {
        others.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1).map(|(_, &square)| square).collect()
    };
    let has_solution = |&count: &u32| {
        (0..1_u32 << others.len()).any(|choice| choice.count_ones() == count && is_joined(ends | chosen(choice)))
    };
    (0..).find(has_solution).unwrap() as usize
}

/// Whether each of `targets` is joined to one of `sources` by a path within `cells`.
pub(super) fn joins(puzzle: &Puzzle, cells: Bitboard, sources: Bitboard, targets: Bitboard) -> bool {
    let mut reached = sources;
    loop {
        let grown = reached.dilate(puzzle.variant().connectivity()) & cells;
        if grown == reached {
            return (targets - reached).is_empty();
        }
        reached = grown;
    }
}

/// Puzzles with up to 13 cells that are neither a start nor a goal. On a thin board those cells part the starts, and
/// the goals, into up to nine groups.
pub(super) fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    let sizes = prop_oneof![(3..=5_u16, 3..=4_u16), (8..=16_u16, 1..=2_u16)];
    (sizes, sample::select(&Connectivity::ALL), 1..=9_usize)
        .prop_flat_map(|((width, height), connectivity, pieces)| {
            testing::scattered(Size::new(width, height).unwrap(), connectivity, pieces)
        })
        .prop_filter("too many other cells", |puzzle| {
            puzzle.size().area() - (puzzle.starts() | puzzle.goals()).len() <= 13
        })
}
