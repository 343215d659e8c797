//! A lower bound from how fast a group can travel.
//!
//! Give each cell a level along an [`Axis`], so that a step changes the level by at most one. A jump then changes it
//! by two, over a piece on the level between, or not at all. Forget all about a position but the gaps between the
//! levels of its pieces, in order, and of each gap remember only whether it is 0, 1 or wide. Every real move is a move
//! between such [`Shape`]s that adds as much to the sum of the levels. So the most that a shape can gain in some
//! moves, which is quick to tabulate, is at least what the position can.

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Bitboard, Square};

use crate::{
    Puzzle,
    simd::{BackEnd, LANES, vectorised},
};

/// The table triples with each piece.
const MAX_PIECES: usize = 10;
/// A gap of this many levels or more is wide.
const WIDE: u8 = 2;
const GAP_KINDS: u16 = WIDE as u16 + 1;
const DIGITS_IN_A_BYTE: usize = 5;

/// A change in the sum of the pieces' levels.
pub(crate) type Gain = i16;

/// Each of a direction's two deltas counts this much towards the level.
const SLOPES: [[i8; 2]; 4] = [[0, 1], [1, 0], [1, 1], [1, -1]];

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

/// The level of each square, which rises from a leg's starts to its goals.
#[derive(Clone)]
pub(crate) struct Axis([u8; Square::COUNT]);

impl Axis {
    const TOP: u8 = 2 * (Square::SIDE as u8 - 1);

    /// The rows, the columns and the two kinds of diagonal, less those that one step can skip.
    pub(crate) fn all(leg: &Puzzle) -> impl Iterator<Item = Self> {
        let directions = leg.variant().connectivity().directions();
        let is_gentle = |[down, across]: &[i8; 2]| {
            directions.iter().all(|way| (down * way.row_delta() + across * way.col_delta()).abs() <= 1)
        };
        SLOPES.into_iter().filter(is_gentle).map(|[down, across]| {
            let axis = Self(std::array::from_fn(|index| {
                let cell = Square::from_index(index as u8).cell();
                let base = if across < 0 { Self::TOP / 2 } else { 0 };
                base.wrapping_add_signed(down * cell.row as i8 + across * cell.col as i8)
            }));
            if axis.way(leg) < 0 { axis.reversed() } else { axis }
        })
    }

    pub(crate) fn reversed(&self) -> Self {
        Self(self.0.map(|level| Self::TOP - level))
    }

    #[inline(always)]
    pub(crate) fn level(&self, square: Square) -> u8 {
        self.0[square.index()]
    }

    #[inline(always)]
    pub(crate) fn sum(&self, squares: impl IntoIterator<Item = Square>) -> Gain {
        squares.into_iter().map(|square| Gain::from(self.level(square))).sum()
    }

    /// What every solution gains.
    pub(crate) fn way(&self, leg: &Puzzle) -> Gain {
        self.sum(leg.goals()) - self.sum(leg.starts())
    }

    #[inline(always)]
    pub(crate) fn levels(&self, pieces: impl IntoIterator<Item = Square>) -> Levels {
        Levels::sorted(pieces.into_iter().map(|piece| self.level(piece)))
    }
}

/// The gaps between the levels of the pieces, as the digits of a number, the rearmost gap first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape(u16);

impl Shape {
    /// The worth of a digit that has `later` more after it.
    #[inline(always)]
    const fn worth(later: usize) -> u16 {
        GAP_KINDS.pow(later as u32)
    }
}

/// The levels of a position's pieces, in rising order, and then [`u8::MAX`].
#[derive(Clone, Copy)]
pub(crate) struct Levels {
    levels: [u8; MAX_PIECES + 1],
    len: usize,
}

impl Levels {
    /// Inserts by minimum and maximum, since a branch here would be unpredictable.
    #[inline(always)]
    fn sorted(unsorted: impl Iterator<Item = u8>) -> Self {
        let mut sorted = Self { levels: [u8::MAX; _], len: 0 };
        for level in unsorted.take(MAX_PIECES) {
            let before = sorted.levels;
            sorted.levels =
                std::array::from_fn(|at| before[at].min(level.max(at.checked_sub(1).map_or(0, |at| before[at]))));
            sorted.len += 1;
        }
        sorted
    }

    #[inline(always)]
    fn as_slice(&self) -> &[u8] {
        &self.levels[..self.len]
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> Shape {
        let digits = self.as_slice().windows(2).map(|pair| (pair[1] - pair[0]).min(WIDE));
        Shape(digits.fold(0, |shape, digit| shape * GAP_KINDS + u16::from(digit)))
    }

    /// In each lane, the shape after a piece has gone from one level to another.
    #[inline(always)]
    pub(crate) fn shapes_after<S: Simd>(&self, simd: S, from: &[u8; LANES], to: &[u8; LANES]) -> [Shape; LANES] {
        let (from, to) = (u8x32::load_array_ref(simd, from), u8x32::load_array_ref(simd, to));
        let zero = u8x32::splat(simd, 0);
        // The last level among the pieces that stay, and among all.
        let (mut stayed, mut placed) = (zero, !zero);
        let mut halves = [zero; 2];
        for at in 0..self.len {
            let (here, next) = (u8x32::splat(simd, self.levels[at]), u8x32::splat(simd, self.levels[at + 1]));
            let stays = here.simd_ge(from).select(next, here);
            let level = to.max(stayed).min(stays);
            let half = &mut halves[usize::from(self.len - at <= DIGITS_IN_A_BYTE)];
            *half = *half + *half + *half + level.saturating_sub(placed).min(WIDE);
            (stayed, placed) = (stays, level);
        }
        let [high, low] = [halves[0].to_array(), halves[1].to_array()];
        std::array::from_fn(|lane| Shape(u16::from(high[lane]) * Shape::worth(DIGITS_IN_A_BYTE) + u16::from(low[lane])))
    }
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
pub(crate) struct Reach<'a>(&'a [Gain]);

impl Reach<'_> {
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
        paces
    }

    /// Works out the rows up to `moves`.
    pub(crate) fn extend_to(&mut self, moves: usize) {
        while self.rows.len() <= moves {
            let last = self.reach(self.rows.len() - 1);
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

    pub(crate) fn reach(&self, moves: usize) -> Reach<'_> {
        Reach(&self.rows[moves])
    }

    /// How far the two ends can overlap when they share `length` moves. No solution is that short if it is negative.
    pub(crate) fn spare(&mut self, leg: &Puzzle, axis: &Axis, length: usize) -> Gain {
        self.extend_to(length.div_ceil(2));
        let gain = |moves, axis: &Axis, end: Bitboard| self.reach(moves).of(axis.levels(end).shape());
        gain(length / 2, axis, leg.starts()) + gain(length.div_ceil(2), &axis.reversed(), leg.goals()) - axis.way(leg)
    }
}

/// The levels of a shape whose wide gaps are as narrow as can be, with room below to land and to look ahead.
fn narrowest(shape: Shape, pieces: usize) -> Levels {
    let mut levels = Levels { levels: [u8::MAX; _], len: pieces };
    levels.levels[0] = WIDE;
    for at in 1..pieces {
        levels.levels[at] = levels.levels[at - 1] + (shape.0 / Shape::worth(pieces - 1 - at) % GAP_KINDS) as u8;
    }
    levels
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
                // A piece that came down lands above the gap, in place of the one that it took from farther up.
                transitions.push(Transition { to: Shape(shape.0 + worths[usize::from(to)]), gain });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use proptest::prelude::*;

    use super::*;
    use crate::{simd, testing};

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
            let Some(paces) = TABLES.get(puzzle.starts().len() - 1) else { return Ok(()) };
            for axis in Axis::all(&puzzle) {
                let levels = axis.levels(puzzle.starts());
                let shape = usize::from(levels.shape().0);
                let transitions = &paces.transitions[shape.checked_sub(1).map_or(0, |at| paces.ends[at])..paces.ends[shape]];
                for after in testing::legal_successors(&puzzle) {
                    let [from, to] = [puzzle.starts() - after, after - puzzle.starts()].map(|square| axis.sum(square));
                    let next = axis.levels(after).shape();
                    prop_assert_eq!(simd::on_each_back_end(|| vectorised!(BackEnd::best(), simd => levels.shapes_after(simd, &[from as u8; _], &[to as u8; _])[0])).into_iter().find(|&found| found != next), None);
                    prop_assert!(from == to || transitions.iter().any(|step| step.to == next && step.gain == to - from));
                    for moves in 0..MOVES {
                        prop_assert!(
                            paces.reach(moves).sum_from(&axis, after) <= paces.reach(moves + 1).sum_from(&axis, puzzle.starts())
                        );
                    }
                }
            }
        }
    }
}
