//! What the vector heuristics share: a parent with its assignment, and its children in blocks of 32.

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Metric, Square};

use super::{Child, nearest::nearest_goals};
use crate::{
    Puzzle, Variant,
    hungarian::Hungarian,
    simd::{BackEnd, LANES, Lanes, Points, vectorised},
};

/// What decides the loops of a kernel. Passing a constant unrolls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) pieces: usize,
    pub(super) metric: Metric,
}

impl Shape {
    pub(super) const CONTEST: Self = Self::of(Variant::CONTEST);

    const fn of(variant: Variant) -> Self {
        Self { pieces: variant.pieces().get(), metric: variant.connectivity().metric() }
    }
}

/// Evaluates a kernel for the shape of a [`Family`], with a constant that is at least its number of pieces. The
/// contest's variant gets a copy of its own, whose loops are unrolled.
macro_rules! by_shape {
    ($family:expr, |$simd:ident, $shape:ident, $pieces:ident| $body:expr) => {
        match $family.shape() {
            Shape::CONTEST => $crate::simd::vectorised!($family.back_end(), $simd => {
                const $pieces: usize = Shape::CONTEST.pieces;
                let $shape = Shape::CONTEST;
                $body
            }),
            $shape => $crate::simd::vectorised!($family.back_end(), $simd => {
                const $pieces: usize = $crate::PieceCount::MAX;
                $body
            }),
        }
    };
}
pub(super) use by_shape;

pub(super) struct Family {
    back_end: BackEnd,
    shape: Shape,
    goals: Vec<Square>,
    nearest_goals: [u8; Square::COUNT],
    hungarian: Hungarian,
}

/// Up to 32 children, one in each lane. `N` is at least the number of pieces.
pub(super) struct Block<S: Simd, const N: usize> {
    pub(super) simd: S,
    pub(super) shape: Shape,
    /// The index of the piece that moves.
    pub(super) mover: u8x32<S>,
    pub(super) to: Points<S>,
    /// The distance from there to each goal.
    pub(super) to_goals: [Lanes<S>; N],
    /// The child's assignment cost less the parent's.
    pub(super) assignment_change: Lanes<S>,
}

impl Family {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            back_end: BackEnd::best(),
            shape: Shape::of(puzzle.variant()),
            goals: puzzle.goals().iter().collect(),
            nearest_goals: nearest_goals(puzzle),
            hungarian: Hungarian::new(puzzle, |from, goal| puzzle.distance(from, goal)),
        }
    }

    pub(super) fn prepare(&mut self, parent: &[Square]) {
        vectorised!(self.back_end, simd => self.hungarian.prepare(simd, parent));
    }

    pub(super) fn back_end(&self) -> BackEnd {
        self.back_end
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    pub(super) fn goals(&self) -> &[Square] {
        &self.goals
    }

    /// The parent's pieces, then padding.
    #[inline(always)]
    pub(super) fn pieces(&self) -> &[Square; LANES] {
        self.hungarian.pieces()
    }

    /// The parent's assignment cost.
    #[inline(always)]
    pub(super) fn assignment(&self) -> i32 {
        self.hungarian.total()
    }

    #[inline(always)]
    pub(super) fn nearest_goal(&self, square: Square) -> i8 {
        self.nearest_goals[square.index()] as i8
    }

    /// The distance from `square` to each goal, a goal to a lane.
    #[inline(always)]
    pub(super) fn goal_distances<S: Simd>(&self, simd: S, square: Square) -> Lanes<S> {
        self.hungarian.costs_from(simd, square)
    }

    /// Lanes past the end of `children` hold the parent itself, as a move that goes nowhere.
    #[inline(always)]
    pub(super) fn block<S: Simd, const N: usize>(&self, simd: S, shape: Shape, children: &[Child]) -> Block<S, N> {
        let mut pairs = [[0, self.pieces()[0].index() as u8]; LANES];
        pairs
            .iter_mut()
            .zip(children)
            .for_each(|(pair, child)| *pair = [child.piece() as u8, child.to().index() as u8]);
        let (low, high) = pairs.as_flattened().split_at(LANES);
        let (mover, to) = u8x32::from_slice(simd, low).deinterleave(u8x32::from_slice(simd, high));
        let to = Points::new(to);
        let mut to_goals = [Lanes::splat(simd, 0); N];
        for (distance, &goal) in to_goals.iter_mut().zip(&self.goals[..shape.pieces]) {
            *distance = to.distance(Points::splat(simd, goal), shape.metric);
        }
        let assignment_change = self.hungarian.changes(simd, mover, &to_goals[..shape.pieces]);
        Block { simd, shape, mover, to, to_goals, assignment_change }
    }
}
