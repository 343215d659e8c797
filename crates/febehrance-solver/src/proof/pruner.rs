//! Expanding positions, less those that the bounds rule out.

use fearless_simd::prelude::*;
use grid_core::{Bitboard, Connectivity, Square};

use super::{key::Key, layer::Inlet, symmetry::Symmetries};
use crate::{
    Puzzle,
    board::{Board, MAX_CHILDREN},
    bound::{
        self,
        cuts::Terrain,
        forest::{Forests, Splits},
        pace::{Axis, Gain, Prospects},
    },
    position::{Child, Position},
    simd::{BackEnd, LANES, vectorised},
};

/// The bounds on the way to one end of a puzzle.
pub(super) struct Pruner {
    leg: Puzzle,
    back_end: BackEnd,
    forests: Forests,
    terrain: Terrain,
}

/// What a child must still be able to do.
#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    /// Reach the goals in this many moves.
    pub(super) moves_left: usize,
    pub(super) checkpoint: Option<Checkpoint<'a>>,
}

/// A sum of levels to come to, in the moves that `prospects` is for.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint<'a> {
    pub(super) axis: &'a Axis,
    pub(super) prospects: Prospects<'a>,
    pub(super) mark: Gain,
}

impl Checkpoint<'_> {
    /// The children that may make it, copied to `room`.
    #[inline(always)]
    fn sift<'r, S: Simd>(
        &self,
        simd: S,
        pieces: &[Square],
        children: &[Child],
        room: &'r mut [Child; MAX_CHILDREN],
    ) -> &'r [Child] {
        let Self { axis, prospects, mark } = *self;
        let (levels, sum) = (axis.levels(pieces.iter().copied()), axis.sum(pieces.iter().copied()));
        let mut len = 0;
        for children in children.chunks(LANES) {
            let (mut from, mut to) = ([0; LANES], [0; LANES]);
            for (lane, child) in children.iter().enumerate() {
                (from[lane], to[lane]) = (axis.level(pieces[child.piece()]), axis.level(child.to()));
            }
            for (lane, (&child, shape)) in children.iter().zip(levels.shapes_after(simd, &from, &to)).enumerate() {
                room[len % MAX_CHILDREN] = child;
                len += usize::from(sum + Gain::from(to[lane]) - Gain::from(from[lane]) + prospects.of(shape) >= mark);
            }
        }
        &room[..len]
    }
}

/// One thread's working space.
pub(super) struct Scratch<'a> {
    board: Board,
    splits: Splits,
    parents: Vec<Position>,
    on_pace: Box<[Child; MAX_CHILDREN]>,
    symmetries: &'a Symmetries,
    inlet: Inlet<'a>,
}

impl<'a> Scratch<'a> {
    pub(super) fn new(board: Board, symmetries: &'a Symmetries, inlet: Inlet<'a>) -> Self {
        Self {
            board,
            splits: Splits::default(),
            parents: Vec::with_capacity(LANES),
            on_pace: Box::new([Child::default(); _]),
            symmetries,
            inlet,
        }
    }
}

impl Pruner {
    pub(super) fn new(leg: &Puzzle, back_end: BackEnd) -> Self {
        Self { leg: *leg, back_end, forests: Forests::new(leg), terrain: Terrain::new(leg) }
    }

    pub(super) fn leg(&self) -> &Puzzle {
        &self.leg
    }

    pub(super) fn bound_at_start(&self) -> usize {
        bound::one_way(&self.leg, &self.forests)
    }

    /// Adds to the next layer each child of `keys` that might keep to `limits`.
    pub(super) fn expand(&self, keys: &[Key], limits: Limits<'_>, scratch: &mut Scratch<'_>) {
        match self.leg.variant().connectivity() {
            Connectivity::Four => {
                vectorised!(self.back_end, simd => self.expand_on::<_, 4>(simd, keys, limits, scratch));
            }
            _ => vectorised!(self.back_end, simd => self.expand_on::<_, 8>(simd, keys, limits, scratch)),
        }
    }

    #[inline(always)]
    fn expand_on<S: Simd, const D: usize>(&self, simd: S, keys: &[Key], limits: Limits<'_>, scratch: &mut Scratch<'_>) {
        for keys in keys.chunks(LANES) {
            scratch.parents.clear();
            scratch.parents.extend(keys.iter().map(|key| Position::new(key.squares())));
            self.forests.split(simd, scratch.parents.iter().map(Position::pieces), &mut scratch.splits);
            for lane in 0..keys.len() {
                self.expand_one::<S, D>(simd, lane, limits, scratch);
            }
        }
    }

    #[inline(always)]
    fn expand_one<S: Simd, const D: usize>(&self, simd: S, lane: usize, limits: Limits<'_>, scratch: &mut Scratch<'_>) {
        let Limits { moves_left, checkpoint } = limits;
        let Scratch { board, splits, parents, on_pace, symmetries, inlet } = scratch;
        let (pieces, occupied, goals) = (parents[lane].pieces(), parents[lane].occupied(), self.leg.goals());
        let (empty_goals, links) = ((goals - occupied).len(), self.forests.links(splits, lane));
        if empty_goals + links > moves_left + 1 {
            return;
        }
        let mut children = board.children(pieces);
        if let Some(checkpoint) = checkpoint {
            children = checkpoint.sift(simd, pieces, children, on_pace);
        }
        if children.is_empty() {
            return;
        }
        let cuts = self.terrain.ascend::<S, D>(simd, pieces.iter().copied()).count;
        if cuts > moves_left + 1 {
            return;
        }
        let remainders = self.forests.remainders(splits, lane);
        let on_goal = |square: Square| usize::from(goals.contains(square));
        for children in children.chunk_by(|a, b| a.piece() == b.piece()) {
            let from = pieces[children[0].piece()];
            // The cuts of the pieces that stay, worked out when a child first needs them.
            let mut staying = None;
            for child in children {
                let to = child.to();
                let empty_goals = empty_goals + on_goal(from) - on_goal(to);
                if empty_goals + links > moves_left
                    && empty_goals + self.forests.links_with(simd, &remainders, to) > moves_left
                {
                    continue;
                }
                // With more slack than this, the test seldom drops a child.
                if cuts >= moves_left {
                    if staying.is_none() {
                        let cuts =
                            self.terrain.ascend::<S, D>(simd, pieces.iter().copied().filter(|&piece| piece != from));
                        staying = Some((cuts.count, self.terrain.served(simd, &cuts)));
                    }
                    if let Some((count, served)) = &staying
                        && count + usize::from(!served.contains(to)) > moves_left
                    {
                        continue;
                    }
                }
                inlet.add(symmetries.key(occupied ^ Bitboard::from_iter([from, to])));
            }
        }
    }
}
