//! The paired forest: the cells that it takes to join every goal to a start and every start to a goal, both at once.
//!
//! # Why it is a bound
//!
//! Take the set of cells that are ever occupied during a solution. As in the [forest bound](super::forest), it grows by
//! at most one cell a move, and each of its cells is joined to a start. The solution played backwards visits the same
//! cells, so each is joined to a goal too. Call a cell that is neither a start nor a goal a Steiner cell. Then
//!
//! ```text
//! moves >= empty goals + the fewest Steiner cells with which every connected part holds a start and a goal
//! ```
//!
//! The forest bound asks only that the goals be joined, and lets a piece that is far from everything go free:
//!
//! ```text
//! o . . . o . x x     o start, x goal. One Steiner cell joins both goals to the right-hand piece, for a
//!                     forest bound of 2 + 1. The left-hand piece needs three more, so this bound is 2 + 4.
//! ```
//!
//! # Two small tables in place of one large one
//!
//! Take each group of touching starts and goals as one terminal. It is a start terminal if it holds a start, and a goal
//! terminal if it holds a goal; it may be both. There may be nine of each kind, and one [table of
//! trees](super::steiner) over all 18 would take 3^18 steps for each square. Two tables over nine are enough, because
//! the cheapest set of cells can be divided into *pairs*: a tree to some start terminals and a tree to some goal
//! terminals, which share their root and nothing else.
//!
//! To see that, shrink each terminal to one node, and span each connected part by a tree. While some edge has a start
//! and a goal on each of its sides, delete that edge. This loses no cell, and every tree still holds both kinds. Each
//! remaining edge has a side that lacks one kind. Draw an arrow on the edge, pointing away from such a side. A tree has
//! no cycle, so following arrows ends at a node that all its edges point to: the root. Each branch of the root lacks
//! one kind. Those without goals make up the tree to the starts, and the others the tree to the goals. A root that is
//! itself a terminal belongs, at no cost, to the tree of each kind that it holds, so neither tree is without a
//! terminal.
//!
//! # The recurrence
//!
//! For sets `S` of start terminals and `G` of goal terminals,
//!
//! ```text
//! pair[S][G]  = min over roots r of  tree[S][r] + tree[G][r] + price(r)        if neither set is empty
//! cover[S][G] = min over A in S and B in G of  pair[A][B] + cover[S - A][G - B]
//! cover[{}][{}] = 0
//! ```
//!
//! and the fewest Steiner cells are `cover[all][all]`. The cheapest set of cells is one such cover, so the result is
//! never too high, which makes it a bound. Every cover describes a valid set of cells, even if its trees overlap, so
//! the result is never too low either.
//!
//! The two kinds play the same part, so the code calls them rows and columns: a table has a row for each set of one
//! kind, and the sets of the other kind run along the vectors of that row.

use fearless_simd::{prelude::*, u8x32};
use grid_core::Bitboard;

use super::{
    steiner::{SteinerTrees, components},
    subsets::{INFINITE, MAX_TERMINALS, SubsetTable, nonempty_subsets},
};
use crate::{
    kernel::simd::{BackEnd, LANES, vectorised},
    rules::Puzzle,
};

/// The bound, or `None` if one kind has too many terminals. Unlike the forest bound it cannot leave any out, since that
/// terminal may be the nearest partner for one of the other kind, and the result would then be too high.
pub(super) fn moves(puzzle: &Puzzle) -> Option<usize> {
    let free = puzzle.starts() | puzzle.goals();
    let terminals = components(puzzle, free);
    let mut kinds = [puzzle.starts(), puzzle.goals()]
        .map(|kind| terminals.iter().copied().filter(|&group| !(group & kind).is_empty()).collect::<Vec<_>>());
    // The kind with more terminals takes the columns, where it fills more lanes.
    kinds.sort_by_key(Vec::len);
    if kinds[1].len() > MAX_TERMINALS {
        return None;
    }
    let [rows, columns] = kinds.map(|terminals| SteinerTrees::new(puzzle, &terminals, free));
    let steiner_cells = vectorised!(BackEnd::best(), simd => cheapest_cover(simd, &cheapest_pairs(simd, puzzle, free, &rows, &columns)));
    Some((puzzle.goals() - puzzle.starts()).len() + usize::from(steiner_cells))
}

/// The table `pair`. It is [`INFINITE`] where either set is empty.
#[inline(always)]
fn cheapest_pairs<S: Simd>(
    simd: S,
    puzzle: &Puzzle,
    free: Bitboard,
    rows: &SteinerTrees,
    columns: &SteinerTrees,
) -> SubsetTable {
    let mut pairs = SubsetTable::new(rows.subsets(), columns.subsets());
    for root in puzzle.squares() {
        let price = u8::from(!free.contains(root));
        for (set, tree) in rows.rooted_at(root).as_flattened()[..rows.subsets()].iter().enumerate().skip(1) {
            let tree_and_root = u8x32::splat(simd, tree.saturating_add(price));
            for (best, other_tree) in pairs.row_mut(set).iter_mut().zip(columns.rooted_at(root)) {
                let pair = tree_and_root.saturating_add(u8x32::load_array_ref(simd, other_tree));
                *best = pair.min(u8x32::load_array_ref(simd, best)).to_array();
            }
        }
    }
    (0..rows.subsets()).for_each(|set| pairs.row_mut(set)[0][0] = INFINITE);
    pairs
}

/// `cover[all][all]`.
///
/// The order of the pairs in a cover does not matter, so they are added in the order of their highest row terminal.
/// The highest of all is then in the last pair, and the table needs only the rows without it.
#[inline(always)]
fn cheapest_cover<S: Simd>(simd: S, pairs: &SubsetTable) -> u8 {
    let rows = pairs.rows() / 2;
    let mut covers = SubsetTable::new(rows, pairs.subsets());
    covers.row_mut(0)[0][0] = 0;
    let mut without = vec![[[0; LANES]; LANES]; pairs.subsets().div_ceil(LANES)];
    let mut best = INFINITE;
    // A row is final by the time that its turn comes, since it is only ever reached from its own subsets.
    for covered in 0..rows {
        // One last pair takes all the other terminals. The masks in falling order are the complements.
        let last_pair = &pairs.row(pairs.rows() - 1 - covered).as_flattened()[..pairs.subsets()];
        let totals = last_pair.iter().rev().zip(covers.row(covered).as_flattened());
        best = totals.map(|(pair, rest)| pair.saturating_add(*rest)).fold(best, u8::min);

        // Or another pair comes first.
        remove_low_terminals(simd, covers.row(covered), &mut without);
        for added in ((covered + 1).next_power_of_two()..rows).filter(|added| added & covered == 0) {
            add_pair(simd, pairs.row(added), &without, covers.row_mut(covered | added));
        }
    }
    best
}

/// One vector of a row of `cover`, once for each set `L` of the five low terminals: lane `G` of copy `L` holds the cost
/// of `G - L`.
///
/// A column's mask has two parts. Its five low bits pick the lane, and its high bits pick the vector. Taking `B` out of
/// 32 sets at once is therefore a change of vector for the high bits, and a shuffle of lanes for the low ones. The
/// shuffles are done once for a row, and serve every pair that is added to it.
type Shuffled = [[u8; LANES]; LANES];

#[inline(always)]
fn remove_low_terminals<S: Simd>(simd: S, row: &[[u8; LANES]], without: &mut [Shuffled]) {
    let lanes = u8x32::load_array(simd, std::array::from_fn(|lane| lane as u8));
    for (copies, costs) in without.iter_mut().zip(row) {
        for (removed, copy) in (0_u8..).zip(copies) {
            *copy = u8x32::load_array_ref(simd, costs).swizzle_dyn(lanes & !removed).to_array();
        }
    }
}

/// Lowers each `target[G]` to the least `pairs[B] + rest[G - B]`, where `rest` is the row that was shuffled.
///
/// The low terminals of `B` need not lie in `G`. Such a pair reaches more terminals than it must, which is still valid.
#[inline(always)]
fn add_pair<S: Simd>(simd: S, pairs: &[[u8; LANES]], rest: &[Shuffled], target: &mut [[u8; LANES]]) {
    for (high_of_g, costs) in target.iter_mut().enumerate() {
        let mut best = u8x32::load_array_ref(simd, costs);
        for high_of_b in nonempty_subsets(high_of_g).chain([0]) {
            for (&pair, rest) in pairs[high_of_b].iter().zip(&rest[high_of_g ^ high_of_b]) {
                best = best.min(u8x32::splat(simd, pair).saturating_add(u8x32::load_array_ref(simd, rest)));
            }
        }
        *costs = best.to_array();
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Connectivity;
    use proptest::prelude::*;

    use super::*;
    use crate::{
        bound::{forest::ForestTable, oracle},
        kernel::simd,
        testing,
    };

    fn by_brute_force(puzzle: &Puzzle) -> usize {
        let (starts, goals) = (puzzle.starts(), puzzle.goals());
        let is_joined =
            |cells| oracle::joins(puzzle, cells, starts, goals) && oracle::joins(puzzle, cells, goals, starts);
        (goals - starts).len() + oracle::fewest_steiner_cells(puzzle, starts | goals, is_joined)
    }

    /// The recurrence as it is written, one cost at a time.
    fn plain_cover(pairs: &SubsetTable) -> u8 {
        let subsets = |set: usize| (1..=set).filter(move |part| part & !set == 0);
        let mut best = vec![vec![INFINITE; pairs.subsets()]; pairs.rows()];
        best[0][0] = 0;
        for (rows, columns) in
            (1..pairs.rows()).flat_map(|rows| (1..pairs.subsets()).map(move |columns| (rows, columns)))
        {
            for (row, column) in subsets(rows).flat_map(|row| subsets(columns).map(move |column| (row, column))) {
                let total = pairs.row(row).as_flattened()[column].saturating_add(best[rows ^ row][columns ^ column]);
                best[rows][columns] = best[rows][columns].min(total);
            }
        }
        best[pairs.rows() - 1][pairs.subsets() - 1]
    }

    #[test]
    fn a_piece_far_from_the_goals_counts_here_and_not_in_the_forest() {
        let puzzle = testing::drawn(&["o...o.xx"], Connectivity::Four);
        let pieces: Vec<_> = puzzle.starts().iter().collect();
        assert_eq!((ForestTable::new(&puzzle).moves(&pieces), moves(&puzzle)), (2 + 1, Some(2 + 4)));
    }

    proptest! {
        #[test]
        fn the_paired_forest_has_the_fewest_steiner_cells(puzzle in oracle::small_puzzles()) {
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
            let [rows, columns] = [starts, goals].map(|terminals| SteinerTrees::new(&puzzle, &terminals, free));
            let pairs = vectorised!(BackEnd::best(), simd => cheapest_pairs(simd, &puzzle, free, &rows, &columns));
            let found = vectorised!(BackEnd::best(), simd => cheapest_cover(simd, &pairs));
            prop_assert_eq!(found, plain_cover(&pairs));
        }
    }
}
