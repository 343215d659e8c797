//! Expanding positions, less those that the bounds rule out.

use fearless_simd::prelude::*;
use grid_core::{Bitboard, Connectivity, Square};

use super::{key::Key, layer::Inlet, symmetry::Symmetries};
use crate::{
    Puzzle,
    board::Board,
    bound::{
        cuts::Terrain,
        forest::{Forests, Splits},
    },
    position::Position,
    simd::{BackEnd, LANES, vectorised},
};

/// The bounds on the way to one end of a puzzle.
pub(super) struct Pruner {
    leg: Puzzle,
    back_end: BackEnd,
    forests: Forests,
    terrain: Terrain,
}

/// One thread's working space.
pub(super) struct Scratch<'a> {
    board: Board,
    splits: Splits,
    parents: Vec<Position>,
    symmetries: &'a Symmetries,
    inlet: Inlet<'a>,
}

impl<'a> Scratch<'a> {
    pub(super) fn new(board: Board, symmetries: &'a Symmetries, inlet: Inlet<'a>) -> Self {
        Self { board, splits: Splits::default(), parents: Vec::with_capacity(LANES), symmetries, inlet }
    }
}

impl Pruner {
    pub(super) fn new(leg: &Puzzle, back_end: BackEnd) -> Self {
        Self { leg: *leg, back_end, forests: Forests::new(leg), terrain: Terrain::new(leg) }
    }

    pub(super) fn leg(&self) -> &Puzzle {
        &self.leg
    }

    pub(super) fn forest_bound(&self) -> usize {
        self.forests.moves(self.leg.starts())
    }

    /// Adds to the next layer each child of `keys` that might reach the goals in `moves_left` more moves.
    pub(super) fn expand(&self, keys: &[Key], moves_left: usize, scratch: &mut Scratch<'_>) {
        match self.leg.variant().connectivity() {
            Connectivity::Four => {
                vectorised!(self.back_end, simd => self.expand_on::<_, 4>(simd, keys, moves_left, scratch));
            }
            _ => vectorised!(self.back_end, simd => self.expand_on::<_, 8>(simd, keys, moves_left, scratch)),
        }
    }

    #[inline(always)]
    fn expand_on<S: Simd, const D: usize>(&self, simd: S, keys: &[Key], moves_left: usize, scratch: &mut Scratch<'_>) {
        for keys in keys.chunks(LANES) {
            scratch.parents.clear();
            scratch.parents.extend(keys.iter().map(|key| Position::new(key.squares())));
            self.forests.split(simd, scratch.parents.iter().map(Position::pieces), &mut scratch.splits);
            for lane in 0..keys.len() {
                self.expand_one::<S, D>(simd, lane, moves_left, scratch);
            }
        }
    }

    #[inline(always)]
    fn expand_one<S: Simd, const D: usize>(&self, simd: S, lane: usize, moves_left: usize, scratch: &mut Scratch<'_>) {
        let Scratch { board, splits, parents, symmetries, inlet } = scratch;
        let (pieces, occupied, goals) = (parents[lane].pieces(), parents[lane].occupied(), self.leg.goals());
        let (empty_goals, links) = ((goals - occupied).len(), self.forests.links(splits, lane));
        if empty_goals + links > moves_left + 1 {
            return;
        }
        let cuts = self.terrain.ascend::<S, D>(simd, pieces.iter().copied()).count;
        if cuts > moves_left + 1 {
            return;
        }
        let remainders = self.forests.remainders(splits, lane);
        let on_goal = |square: Square| usize::from(goals.contains(square));
        for children in board.children(pieces).chunk_by(|a, b| a.piece() == b.piece()) {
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
