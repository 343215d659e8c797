//! A lower bound from joining the goals to the pieces and the pieces to the goals with the same cells.
//!
//! The cells ever occupied grow out of the starts by at most one a move and, played backwards, out of the goals. So
//! each connected part of them holds a start and a goal. Call those that are neither links. A solution is at least as
//! long as the number of empty goals plus the fewest links of any such set.
//!
//! Take each group of touching starts and goals as one node, span each part by a tree, and cut edges for as long as
//! both sides keep a start and a goal. Every edge that is left has a side that lacks one of the two. Point it away from
//! such a side, and the edges lead to a root whose every branch lacks one. So a part is a [tree](super::trees) to some
//! starts and a tree to some goals from one root, with no link in both, and the bound is the cheapest cover by such
//! pairs.

use fearless_simd::{prelude::*, u8x32};
use grid_core::Bitboard;

use super::trees::{MAX_TERMINALS, Table, Trees, UNREACHED, groups, halves};
use crate::{
    Puzzle,
    simd::{BackEnd, LANES, vectorised},
};

/// `None` if the starts or the goals are in too many groups. None can be left out, since any may serve the other kind.
pub(super) fn moves(puzzle: &Puzzle) -> Option<usize> {
    let free = puzzle.starts() | puzzle.goals();
    let all = groups(puzzle, free);
    let mut kinds = [puzzle.starts(), puzzle.goals()]
        .map(|kind| all.iter().copied().filter(|&group| !(group & kind).is_empty()).collect::<Vec<_>>());
    // The kind with more terminals goes across the vectors.
    kinds.sort_by_key(Vec::len);
    if kinds[1].len() > MAX_TERMINALS {
        return None;
    }
    let [rows, columns] = kinds.map(|terminals| Trees::new(puzzle, &terminals, free));
    let links = vectorised!(BackEnd::best(), simd => cover(simd, &parts(simd, puzzle, free, &rows, &columns)));
    Some((puzzle.goals() - puzzle.starts()).len() + usize::from(links))
}

/// The cheapest pair of trees from one root, for any two sets that are not empty. One kind's sets are the rows.
#[inline(always)]
fn parts<S: Simd>(simd: S, puzzle: &Puzzle, free: Bitboard, rows: &Trees, columns: &Trees) -> Table {
    let mut parts = Table::new(rows.subsets(), columns.subsets());
    for root in puzzle.squares() {
        let toll = u8::from(!free.contains(root));
        for (set, cost) in rows.rooted_at(root).as_flattened()[..rows.subsets()].iter().enumerate().skip(1) {
            let cost = u8x32::splat(simd, cost.saturating_add(toll));
            for (best, other) in parts.row_mut(set).iter_mut().zip(columns.rooted_at(root)) {
                let pair = cost.saturating_add(u8x32::load_array_ref(simd, other));
                *best = pair.min(u8x32::load_array_ref(simd, best)).to_array();
            }
        }
    }
    (0..rows.subsets()).for_each(|set| parts.row_mut(set)[0][0] = UNREACHED);
    parts
}

/// The cheapest parts that hold all the terminals. Two may share one of the second kind, which only joins them.
#[inline(always)]
fn cover<S: Simd>(simd: S, parts: &Table) -> u8 {
    // Parts are added in the order of their last terminal of the first kind, so the very last is in the last part.
    let (rows, vectors) = (parts.rows() / 2, parts.subsets().div_ceil(LANES));
    let mut covers = Table::new(rows, parts.subsets());
    covers.row_mut(0)[0][0] = 0;
    // For each vector of a finished row and each set of the terminals that tell its lanes apart, the costs without
    // them.
    let mut without = vec![[[0; LANES]; LANES]; vectors];
    let mut best = UNREACHED;
    for done in 0..rows {
        let last_part = &parts.row(parts.rows() - 1 - done).as_flattened()[..parts.subsets()];
        let totals = last_part.iter().rev().zip(covers.row(done).as_flattened());
        best = totals.map(|(part, rest)| part.saturating_add(*rest)).fold(best, u8::min);

        for (without, costs) in without.iter_mut().zip(covers.row(done)) {
            for (set, without) in (0..).zip(without) {
                let lanes = u8x32::load_array(simd, std::array::from_fn(|lane| lane as u8)) & !set;
                *without = u8x32::load_array_ref(simd, costs).swizzle_dyn(lanes).to_array();
            }
        }
        for part in ((done + 1).next_power_of_two()..rows).filter(|part| part & done == 0) {
            for (vector, cheapest) in covers.row_mut(part | done).iter_mut().enumerate() {
                let mut lanes = u8x32::load_array_ref(simd, cheapest);
                for own in halves(vector << 1 | 1).map(|own| own >> 1).chain([0]) {
                    for (&cost, rest) in parts.row(part)[own].iter().zip(&without[vector ^ own]) {
                        lanes = lanes.min(u8x32::splat(simd, cost).saturating_add(u8x32::load_array_ref(simd, rest)));
                    }
                }
                *cheapest = lanes.to_array();
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use grid_core::{Connectivity, Size, Square};
    use proptest::{prelude::*, sample};

    use super::*;
    use crate::{simd, testing};

    /// The fewest links, trying every set of them.
    fn by_brute_force(puzzle: &Puzzle) -> usize {
        let ends = puzzle.starts() | puzzle.goals();
        let others: Vec<Square> = puzzle.squares().filter(|&square| !ends.contains(square)).collect();
        let joins = |links: &u32| {
            let chosen = others.iter().enumerate().filter(|(bit, _)| links >> bit & 1 == 1).map(|(_, &square)| square);
            let cells = ends | chosen.collect();
            let spread = |from| {
                (0..cells.len()).fold(from, |from: Bitboard, _| from.dilate(puzzle.variant().connectivity()) & cells)
            };
            (ends - (spread(puzzle.starts()) & spread(puzzle.goals()))).is_empty()
        };
        let mut choices: Vec<u32> = (0..1 << others.len()).collect();
        choices.sort_by_key(|links| links.count_ones());
        (puzzle.goals() - puzzle.starts()).len() + choices.into_iter().find(joins).unwrap().count_ones() as usize
    }

    /// Up to 13 cells that are neither a start nor a goal. On a thin board, they part up to nine groups of each kind.
    fn small_puzzles() -> impl Strategy<Value = Puzzle> {
        let sizes = prop_oneof![(3..=5_u16, 3..=4_u16), (8..=16_u16, 1..=2_u16)];
        (sizes, sample::select(&Connectivity::ALL), 1..=9_usize)
            .prop_flat_map(|((width, height), ways, pieces)| {
                testing::scattered(Size::new(width, height).unwrap(), ways, pieces)
            })
            .prop_filter("too many links", |puzzle| {
                puzzle.size().area() - (puzzle.starts() | puzzle.goals()).len() <= 13
            })
    }

    /// [`cover`] one cost at a time, and with no terminal in two parts.
    fn plain_cover(parts: &Table) -> u8 {
        let subsets = |set: usize| (1..=set).filter(move |part| part & !set == 0);
        let mut best = vec![vec![UNREACHED; parts.subsets()]; parts.rows()];
        best[0][0] = 0;
        for (rows, columns) in
            (1..parts.rows()).flat_map(|rows| (1..parts.subsets()).map(move |columns| (rows, columns)))
        {
            for (row, column) in subsets(rows).flat_map(|row| subsets(columns).map(move |column| (row, column))) {
                let total = parts.row(row).as_flattened()[column].saturating_add(best[rows ^ row][columns ^ column]);
                best[rows][columns] = best[rows][columns].min(total);
            }
        }
        best[parts.rows() - 1][parts.subsets() - 1]
    }

    proptest! {
        #[test]
        fn the_bound_counts_the_fewest_links(puzzle in small_puzzles()) {
            let expected = Some(by_brute_force(&puzzle));
            prop_assert!(simd::on_each_back_end(|| moves(&puzzle)).iter().all(|found| *found == expected));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(24))]

        #[test]
        fn a_cover_across_several_vectors_equals_a_plain_one(puzzle in testing::contest_puzzles()) {
            let starts: Vec<_> = puzzle.starts().iter().step_by(3).map(Bitboard::from).collect();
            let goals: Vec<_> = puzzle.goals().iter().take(7).map(Bitboard::from).collect();
            let free = puzzle.starts() | puzzle.goals();
            let [rows, columns] = [starts, goals].map(|terminals| Trees::new(&puzzle, &terminals, free));
            let parts = vectorised!(BackEnd::best(), simd => parts(simd, &puzzle, free, &rows, &columns));
            let (found, plain) = (vectorised!(BackEnd::best(), simd => cover(simd, &parts)), plain_cover(&parts));
            prop_assert_eq!(found, plain);
        }
    }
}
