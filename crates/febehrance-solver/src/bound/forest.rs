//! A lower bound from joining the goals to the pieces.
//!
//! A move ends next to a cell that was occupied before it. So the cells ever occupied grow by at most one a move,
//! stay joined to the pieces, and come to hold every goal. A solution is therefore at least as long as the number of
//! empty goals plus the fewest other cells that join every goal to some piece.
//!
//! That is a Steiner forest. Goals that touch count as one terminal. Dreyfus and Wagner's table (1971) gives the
//! cheapest tree from each square to each set of terminals, and a position takes the best split of the terminals
//! among its pieces. Leaving terminals out only lowers the bound, so the table holds at most nine.

use std::cmp::Reverse;

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Bitboard, Square};

use crate::{
    Puzzle,
    simd::{BackEnd, LANES, vectorised},
};

const MAX_TERMINALS: usize = 9;
const MAX_SUBSETS: usize = 1 << MAX_TERMINALS;
const UNREACHED: u8 = u8::MAX;

/// One cost for each set of terminals, padded with [`UNREACHED`] to whole vectors.
type BySubset = [[u8; LANES]];

/// The table of one leg's goals.
pub(crate) struct Forests {
    goals: Bitboard,
    subsets: usize,
    /// For each square a [`BySubset`]: the fewest cells, other than goals and the square itself, that join it to them.
    trees: Vec<[u8; LANES]>,
}

/// The cheapest forests of up to 32 positions, one in each lane, for each set of terminals.
pub(crate) struct Splits(Box<[[u8; LANES]; MAX_SUBSETS]>);

/// For one position and each set of terminals, the cheapest forest to all the others.
pub(crate) struct Remainders([[u8; LANES]; MAX_SUBSETS / LANES]);

impl Default for Splits {
    fn default() -> Self {
        Self(Box::new([[0; LANES]; MAX_SUBSETS]))
    }
}

impl Forests {
    pub(crate) fn new(leg: &Puzzle) -> Self {
        let by_subset = vectorised!(BackEnd::best(), _simd => dreyfus_wagner(leg, &terminals(leg)));
        let subsets = by_subset.len();
        let mut trees = vec![[UNREACHED; LANES]; Square::COUNT * subsets.div_ceil(LANES)];
        for square in leg.squares() {
            let row = trees[square.index() * subsets.div_ceil(LANES)..].as_flattened_mut();
            row.iter_mut().zip(&by_subset).for_each(|(cost, costs)| *cost = costs[padded(square)]);
        }
        Self { goals: leg.goals(), subsets, trees }
    }

    /// The bound for pieces on `occupied`.
    pub(crate) fn moves(&self, occupied: Bitboard) -> usize {
        let mut splits = Splits::default();
        let pieces: Vec<_> = occupied.iter().collect();
        vectorised!(BackEnd::best(), simd => self.split(simd, [&pieces[..]].into_iter(), &mut splits));
        (self.goals - occupied).len() + self.links(&splits, 0)
    }

    #[inline(always)]
    fn trees_from(&self, square: Square) -> &BySubset {
        let len = self.subsets.div_ceil(LANES);
        &self.trees[square.index() * len..][..len]
    }

    /// Works out the forests of up to 32 positions.
    #[inline(always)]
    pub(crate) fn split<'a, S: Simd>(
        &self,
        simd: S,
        positions: impl Iterator<Item = &'a [Square]>,
        splits: &mut Splits,
    ) {
        let costs = &mut *splits.0;
        for (lane, pieces) in (0..LANES).zip(positions) {
            for (part, costs) in costs[..self.subsets].chunks_mut(LANES).enumerate() {
                let mut cheapest = u8x32::splat(simd, UNREACHED);
                for &piece in pieces {
                    cheapest = cheapest.min(u8x32::load_array_ref(simd, &self.trees_from(piece)[part]));
                }
                costs.iter_mut().zip(cheapest.to_array()).for_each(|(lanes, cost)| lanes[lane] = cost);
            }
        }
        for set in 1..self.subsets {
            let mut best = u8x32::load_array_ref(simd, &costs[set]);
            for part in halves(set) {
                let one = u8x32::load_array_ref(simd, &costs[part % MAX_SUBSETS]);
                best = best.min(one.saturating_add(u8x32::load_array_ref(simd, &costs[(set ^ part) % MAX_SUBSETS])));
            }
            costs[set] = best.to_array();
        }
    }

    /// The cells other than goals in the cheapest forest of the position in `lane`.
    #[inline(always)]
    pub(crate) fn links(&self, splits: &Splits, lane: usize) -> usize {
        splits.0[self.subsets - 1][lane].into()
    }

    #[inline(always)]
    pub(crate) fn remainders(&self, splits: &Splits, lane: usize) -> Remainders {
        let mut remainders = [[0; LANES]; MAX_SUBSETS / LANES];
        let complements = splits.0[..self.subsets].iter().rev();
        remainders.as_flattened_mut().iter_mut().zip(complements).for_each(|(cost, lanes)| *cost = lanes[lane]);
        Remainders(remainders)
    }

    /// [`Self::links`] with one more piece on `square`. A child has one piece fewer than that, so at least as many links.
    #[inline(always)]
    pub(crate) fn links_with<S: Simd>(&self, simd: S, remainders: &Remainders, square: Square) -> usize {
        let mut best = u8x32::splat(simd, UNREACHED);
        for (tree, rest) in self.trees_from(square).iter().zip(&remainders.0) {
            best = best.min(u8x32::load_array_ref(simd, tree).saturating_add(u8x32::load_array_ref(simd, rest)));
        }
        best.reduce_min().into()
    }
}

/// One side of each way to cut `set` in two.
#[inline(always)]
fn halves(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & (set - 1);
    std::iter::successors(Some(rest), move |part| Some(part.wrapping_sub(1) & rest)).take_while(|&part| part != 0)
}

/// The connected groups of goals that lie farthest from the starts.
fn terminals(leg: &Puzzle) -> Vec<Bitboard> {
    let mut groups = Vec::new();
    let mut left = leg.goals();
    while let Some(seed) = left.iter().next() {
        let grow = |group: Bitboard, _| group.dilate(leg.variant().connectivity()) & left;
        let group = (0..left.len()).fold(Bitboard::from(seed), grow);
        left -= group;
        groups.push(group);
    }
    let gap = |group: &Bitboard| {
        group.iter().flat_map(|goal| leg.starts().iter().map(move |start| leg.distance(goal, start))).min()
    };
    groups.sort_by_cached_key(|group| Reverse(gap(group)));
    groups.truncate(MAX_TERMINALS);
    groups
}

/// Rows with a spare column, between two margins, so that a step in any direction is a constant offset.
const STRIDE: usize = Square::SIDE as usize + 1;
const MARGIN: usize = STRIDE + 1;
const BODY: usize = (STRIDE * Square::SIDE as usize).next_multiple_of(LANES);
type Padded = [u8; MARGIN + BODY + MARGIN];

fn padded(square: Square) -> usize {
    MARGIN + usize::from(square.cell().row) * STRIDE + usize::from(square.cell().col)
}

#[inline(always)]
fn dreyfus_wagner(leg: &Puzzle, terminals: &[Bitboard]) -> Vec<Padded> {
    let mut toll: Padded = [UNREACHED; _];
    leg.squares().for_each(|square| toll[padded(square)] = u8::from(!leg.goals().contains(square)));
    let mut table: Vec<Padded> = vec![[0; _]];
    for set in 1_usize..1 << terminals.len() {
        let mut costs: Padded = [UNREACHED; _];
        if set.is_power_of_two() {
            terminals[set.ilog2() as usize].iter().for_each(|goal| costs[padded(goal)] = 0);
        }
        for part in halves(set) {
            for ((cost, one), other) in costs.iter_mut().zip(&table[part]).zip(&table[set ^ part]) {
                *cost = one.saturating_add(*other).min(*cost);
            }
        }
        loop {
            let before = costs;
            let mut through = costs;
            through.iter_mut().zip(&toll).for_each(|(cost, toll)| *cost = cost.saturating_add(*toll));
            for way in leg.variant().connectivity().directions() {
                let start = MARGIN
                    .wrapping_add_signed(isize::from(way.row_delta()) * STRIDE as isize + isize::from(way.col_delta()));
                for (cost, next) in costs[MARGIN..][..BODY].iter_mut().zip(&through[start..][..BODY]) {
                    *cost = (*cost).min(*next);
                }
            }
            if costs == before {
                break;
            }
        }
        table.push(costs);
    }
    table
}
