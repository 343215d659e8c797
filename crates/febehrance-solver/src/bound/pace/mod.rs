//! A lower bound from how fast a group can travel.
//!
//! Give each cell a level along an [`Axis`], so that a step changes the level by at most one. A jump then changes it
//! by two, over a piece on the level between, or not at all. Forget all about a position but the gaps between the
//! levels of its pieces, in order, and of each gap remember only whether it is 0, 1 or wide. Every real move keeps its
//! level, or is a move between such [`Shape`]s that adds as much to the sum of the levels. So the most that a shape
//! can gain in some moves, which is quick to tabulate, is at least what the position can.

mod axis;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use axis::{Axis, Gain};
use fearless_simd::prelude::*;
use grid_core::Bitboard;
use shape::{Levels, MAX_PIECES, Shape, narrowest};

use crate::{
    Puzzle,
    simd::{BackEnd, LANES, vectorised},
};

/// The fewest moves in which the pace allows the pieces to arrive, by the axis that says most.
pub(super) fn moves(puzzle: &Puzzle) -> usize {
    let Some(mut paces) = Paces::new(puzzle) else { return 0 };
    let mut length = 0;
    for axis in Axis::all(puzzle) {
        while paces.spare(puzzle, &axis, length) < 0 {
            length += 1;
        }
    }
    length
}

#[derive(Clone, Copy)]
struct Transition {
    to: Shape,
    gain: Gain,
}

/// The most that each shape can gain, for each number of moves.
pub(crate) struct Paces {
    transitions: Vec<Transition>,
    /// Where the transitions of each shape end.
    ends: Vec<usize>,
    rows: Vec<Box<[Gain]>>,
}

/// The most that each shape can gain in one number of moves.
#[derive(Clone, Copy)]
pub(crate) struct Prospects<'a>(&'a [Gain]);

impl Prospects<'_> {
    #[inline(always)]
    pub(crate) fn of(self, shape: Shape) -> Gain {
        self.0[usize::from(shape.0)]
    }

    /// The highest sum that pieces on `occupied` can come to.
    pub(crate) fn sum_from(self, axis: &Axis, occupied: Bitboard) -> Gain {
        axis.sum(occupied) + self.of(axis.levels(occupied).shape())
    }
}

impl Paces {
    /// `None` if the puzzle has too many pieces.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        Some(puzzle.variant().pieces().get()).filter(|&pieces| pieces <= MAX_PIECES).map(Self::of)
    }

    fn of(pieces: usize) -> Self {
        let shapes = Shape::worth(pieces - 1);
        let mut paces = Self { transitions: Vec::new(), ends: Vec::new(), rows: vec![vec![0; shapes.into()].into()] };
        vectorised!(BackEnd::best(), simd => for shape in (0..shapes).map(Shape) {
            add_transitions(simd, &narrowest(shape, pieces), &mut paces.transitions);
            paces.ends.push(paces.transitions.len());
        });
        paces.transitions.shrink_to_fit();
        paces
    }

    /// Works out the rows up to `moves`.
    pub(crate) fn extend_to(&mut self, moves: usize) {
        while self.rows.len() <= moves {
            let last = self.prospects(self.rows.len() - 1);
            let mut start = 0;
            // A move across the axis gains nothing and keeps the shape.
            let best = |(&end, &idle): (&usize, &Gain)| {
                let transitions = &self.transitions[std::mem::replace(&mut start, end)..end];
                transitions.iter().map(|next| next.gain + last.of(next.to)).fold(idle, Gain::max)
            };
            let row = self.ends.iter().zip(last.0).map(best).collect();
            self.rows.push(row);
        }
    }

    pub(crate) fn prospects(&self, moves: usize) -> Prospects<'_> {
        Prospects(&self.rows[moves])
    }

    /// How far the two ends can overlap when they share `length` moves. No solution is that short if it is negative.
    pub(crate) fn spare(&mut self, leg: &Puzzle, axis: &Axis, length: usize) -> Gain {
        self.extend_to(length.div_ceil(2));
        let gain = |moves, axis: &Axis, end: Bitboard| self.prospects(moves).of(axis.levels(end).shape());
        gain(length / 2, axis, leg.starts()) + gain(length.div_ceil(2), &axis.reversed(), leg.goals()) - axis.way(leg)
    }
}

/// A chain cannot cross a gap of three, so the narrowest levels allow every move of their shape. Wider gaps change the
/// outcome only where the piece lands in one: the part that is still ahead of it may then be wide too.
#[inline(always)]
fn add_transitions<S: Simd>(simd: S, levels: &Levels, transitions: &mut Vec<Transition>) {
    let all = levels.as_slice();
    let taken = all.iter().fold(0_u32, |taken, level| taken | 1 << level);
    let is_taken = |level: u8| taken >> level & 1 == 1;
    // Each level has two steps, and a jump over each other level at most.
    const MAX_MOVES: usize = (MAX_PIECES * (MAX_PIECES + 1)).next_multiple_of(LANES);
    let (mut froms, mut tos, mut len) = ([0; MAX_MOVES], [0; MAX_MOVES], 0);
    for from in all.chunk_by(|a, b| a == b).map(|level| level[0]) {
        for way in [-1, 1] {
            let mut next = from.wrapping_add_signed(way);
            (froms[len], tos[len], len) = (from, next, len + 1);
            while is_taken(next) {
                (froms[len], tos[len], len) = (from, next.wrapping_add_signed(way), len + 1);
                next = next.wrapping_add_signed(2 * way);
            }
        }
    }
    // For each level, the worth of the gap that ends at the next piece above it.
    let mut worths = [0; u32::BITS as usize];
    for (later, &level) in all.iter().rev().enumerate() {
        worths[..level.into()].fill(Shape::worth(later));
    }
    for (first, (froms, tos)) in (0..len).step_by(LANES).zip(froms.as_chunks().0.iter().zip(tos.as_chunks().0)) {
        for (lane, shape) in levels.shapes_after(simd, froms, tos).into_iter().enumerate().take(len - first) {
            let (to, gain) = (tos[lane], Gain::from(tos[lane]) - Gain::from(froms[lane]));
            transitions.push(Transition { to: shape, gain });
            if !is_taken(to) && is_taken(to.wrapping_add_signed(gain.signum() as i8)) {
                // Going up or down, as many pieces end above that gap as stood above `to`.
                transitions.push(Transition { to: Shape(shape.0 + worths[usize::from(to)]), gain });
            }
        }
    }
}
