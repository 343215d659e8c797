//! What the vector heuristics share: a parent with its assignment, and its children in batches of 32.

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Metric, Square};

use super::nearest::nearest_goals;
use crate::{
    assignment::incremental::Hungarian,
    kernel::{
        Points,
        simd::{BackEnd, LANES, Lanes, vectorised},
    },
    rules::{Puzzle, Variant},
    state::Child,
};

/// The parameters of the variant that decide the loops of a kernel. Passing a constant unrolls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Params {
    pub(super) pieces: usize,
    pub(super) metric: Metric,
}

impl Params {
    pub(super) const CONTEST: Self = Self::of(Variant::CONTEST);

    const fn of(variant: Variant) -> Self {
        Self { pieces: variant.pieces().get(), metric: variant.connectivity().metric() }
    }
}

/// Evaluates a kernel on the back end of a [`Parent`], with its [`Params`] and a constant that is at least its number of
/// pieces. The contest's variant gets a copy of its own, in which both are constants and the loops are unrolled.
macro_rules! specialised {
    ($parent:expr, |$simd:ident, $params:ident, $pieces:ident| $body:expr) => {
        match $parent.params() {
            Params::CONTEST => $crate::kernel::simd::vectorised!($parent.back_end(), $simd => {
                const $pieces: usize = Params::CONTEST.pieces;
                let $params = Params::CONTEST;
                $body
            }),
            $params => $crate::kernel::simd::vectorised!($parent.back_end(), $simd => {
                const $pieces: usize = $crate::rules::PieceCount::MAX;
                $body
            }),
        }
    };
}
pub(super) use specialised;

/// The position whose children are being scored, with the tables of its puzzle.
pub(super) struct Parent {
    back_end: BackEnd,
    params: Params,
    goals: Vec<Square>,
    nearest_goals: [u8; Square::COUNT],
    hungarian: Hungarian,
}

/// Up to 32 children, one in each lane. `N` is at least the number of pieces.
pub(super) struct ChildBatch<S: Simd, const N: usize> {
    pub(super) simd: S,
    pub(super) params: Params,
    /// The index of the piece that moves.
    pub(super) mover: u8x32<S>,
    /// Where it lands.
    pub(super) to: Points<S>,
    /// The distance from there to each goal.
    pub(super) to_goals: [Lanes<S>; N],
    /// The child's assignment cost less the parent's.
    pub(super) assignment_change: Lanes<S>,
}

impl Parent {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            back_end: BackEnd::best(),
            params: Params::of(puzzle.variant()),
            goals: puzzle.goals().iter().collect(),
            nearest_goals: nearest_goals(puzzle),
            hungarian: Hungarian::new(puzzle),
        }
    }

    pub(super) fn prepare(&mut self, pieces: &[Square]) {
        vectorised!(self.back_end, simd => self.hungarian.prepare(simd, pieces));
    }

    pub(super) fn back_end(&self) -> BackEnd {
        self.back_end
    }

    pub(super) fn params(&self) -> Params {
        self.params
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
    pub(super) fn batch<S: Simd, const N: usize>(
        &self,
        simd: S,
        params: Params,
        children: &[Child],
    ) -> ChildBatch<S, N> {
        let mut pairs = [[0, self.pieces()[0].index() as u8]; LANES];
        pairs
            .iter_mut()
            .zip(children)
            .for_each(|(pair, child)| *pair = [child.piece() as u8, child.to().index() as u8]);
        let (low, high) = pairs.as_flattened().split_at(LANES);
        let (mover, to) = u8x32::from_slice(simd, low).deinterleave(u8x32::from_slice(simd, high));
        let to = Points::new(to);
        let mut to_goals = [Lanes::splat(simd, 0); N];
        for (distance, &goal) in to_goals.iter_mut().zip(&self.goals[..params.pieces]) {
            *distance = to.distance(Points::splat(simd, goal), params.metric);
        }
        let assignment_change = self.hungarian.changes(simd, mover, &to_goals[..params.pieces]);
        ChildBatch { simd, params, mover, to, to_goals, assignment_change }
    }
}
