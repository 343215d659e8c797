//! The vector code against dual ascent on plain sets, and both against the cheapest forest by brute force.

use std::{cmp::Reverse, collections::BTreeSet};

use grid_core::{Bitboard, Square};
use proptest::{prelude::*, sample::Index};

use super::DualAscent;
use crate::{
    bound::oracle,
    kernel::simd::{self, BackEnd, vectorised},
    rules::Puzzle,
    testing,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    tail: Square,
    head: Square,
}

/// A family of cuts, which checks each new one against the definition.
pub(super) struct PlainFamily<'a> {
    puzzle: &'a Puzzle,
    count: usize,
    used: BTreeSet<Edge>,
}

impl<'a> PlainFamily<'a> {
    pub(super) fn empty(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, count: 0, used: BTreeSet::new() }
    }

    fn of(puzzle: &'a Puzzle) -> Self {
        let mut family = Self::empty(puzzle);
        let mut waiting = puzzle.starts() - puzzle.goals();
        waiting.iter().for_each(|piece| family.add(piece.into(), puzzle.starts()));
        let mut turns = Vec::from_iter(waiting);
        turns.sort_by_key(|&piece| Reverse(puzzle.goals().iter().map(|goal| puzzle.distance(piece, goal)).min()));
        for piece in turns {
            waiting.remove(piece);
            while let Some(cut) =
                Some(family.leading_to(piece)).filter(|&cut| (cut & (puzzle.goals() | waiting)).is_empty())
            {
                family.add(cut, puzzle.starts());
            }
        }
        family
    }

    fn entering(&self, cells: Bitboard) -> impl Iterator<Item = Edge> + use<'a> {
        let puzzle = self.puzzle;
        let into = move |head| {
            let directions = puzzle.variant().connectivity().directions().iter();
            directions.filter_map(move |&direction| Some(Edge { tail: puzzle.step(head, direction)?, head }))
        };
        cells.iter().flat_map(into).filter(move |edge| !cells.contains(edge.tail))
    }

    pub(super) fn add(&mut self, cut: Bitboard, pieces: Bitboard) {
        assert!(!(cut & pieces).is_empty() && (cut & self.puzzle.goals()).is_empty(), "not a cut");
        for edge in self.entering(cut) {
            assert!(self.used.insert(edge), "an edge enters two cuts");
        }
        self.count += 1;
    }

    /// The cells from which used edges lead to `square`.
    fn leading_to(&self, square: Square) -> Bitboard {
        let mut cells = Bitboard::from(square);
        loop {
            let tails: Bitboard =
                self.entering(cells).filter(|edge| self.used.contains(edge)).map(|edge| edge.tail).collect();
            if tails.is_empty() {
                return cells;
            }
            cells |= tails;
        }
    }
}

/// On each back end, the number of cuts for the starts, and the number with one more piece on `extra`.
fn counts(puzzle: &Puzzle, extra: Square) -> Vec<[usize; 2]> {
    let ascent = DualAscent::new(puzzle);
    simd::on_each_back_end(|| {
        vectorised!(BackEnd::best(), simd => {
            let cuts = ascent.cuts::<_, 8>(simd, puzzle.starts().iter());
            [cuts.count, cuts.count + (0..).take_while(|&more| !ascent.reached(simd, &cuts, more).contains(extra)).count()]
        })
    })
}

fn any_square(puzzle: &Puzzle, index: Index) -> Square {
    *index.get(&puzzle.squares().collect::<Vec<_>>())
}

proptest! {
    #[test]
    fn the_cuts_are_those_of_a_plain_ascent_and_share_no_edge(puzzle in testing::puzzles(), extra: Index) {
        let mut plain = PlainFamily::of(&puzzle);
        let extra = any_square(&puzzle, extra);
        let without_extra = plain.count;
        // Cuts that grow from the piece are as many as those that shrink from the goals: the unused edges between them.
        while let Some(cut) = Some(plain.leading_to(extra)).filter(|&cut| (cut & puzzle.goals()).is_empty()) {
            plain.add(cut, extra.into());
        }
        for found in counts(&puzzle, extra) {
            prop_assert_eq!(found, [without_extra, plain.count]);
        }
    }

    #[test]
    fn the_cuts_never_outnumber_the_cells_of_the_cheapest_forest(puzzle in oracle::small_puzzles(), extra: Index) {
        let goals = puzzle.goals();
        let extra = any_square(&puzzle, extra);
        let cells = [puzzle.starts(), puzzle.starts() | extra.into()].map(|pieces| {
            let is_joined = |cells| oracle::joins(&puzzle, cells, goals, pieces);
            (pieces - goals).len() + oracle::fewest_steiner_cells(&puzzle, pieces | goals, is_joined)
        });
        for found in counts(&puzzle, extra) {
            prop_assert!(found[0] <= cells[0] && found[1] <= cells[1], "{found:?} against {cells:?}");
        }
    }
}
