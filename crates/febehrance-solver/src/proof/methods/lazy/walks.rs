//! Where each piece of a position may walk, and the quick bounds on a chain that is being built.
//!
//! For each piece there is a [family of cuts](crate::bound::cuts::two_way) of the position without it. Any family bounds
//! any position by a few look-ups, but these are tight for the positions in which that piece has moved.
//!
//! Steps can be made in any order. So if a route in time takes a piece to some square by steps, it could do that first,
//! and the bound must allow the position with that one walk made. The same holds for each square on the way.

use std::hint::select_unpredictable;

use fearless_simd::Simd;
use grid_core::Square;

use super::{
    game::Game,
    pieces::{PieceSet, Pieces},
};
use crate::bound::cuts::two_way::{Family, Tally};

/// A piece, and a square that it may walk to.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub(super) piece: usize,
    pub(super) to: Square,
}

pub(super) struct Walks {
    /// By the piece that they leave out. The pieces outside come last, and share one.
    families: Vec<Family>,
    /// For each square, the pieces that may walk there.
    walkers: [PieceSet; Square::COUNT],
    /// The same as a list, with only the first of the pieces outside. It has the walks of no step too.
    pub(super) all: Vec<Walk>,
}

impl Default for Walks {
    fn default() -> Self {
        Self { families: Vec::new(), walkers: [PieceSet::EMPTY; _], all: Vec::new() }
    }
}

impl Walks {
    /// Finds the walks from `homes` that may be part of a route of `moves`.
    #[inline(always)]
    pub(super) fn find<S: Simd>(&mut self, simd: S, game: &Game, homes: &Pieces, moves: usize) {
        let Self { families, walkers, all } = self;
        families.resize_with(game.distinct(homes).len(), Family::default);
        walkers.fill(PieceSet::EMPTY);
        all.clear();
        for (piece, family) in families.iter_mut().enumerate() {
            game.cuts.fill(family, &homes.without(piece), moves);
            let others = tally(family, homes, Some(piece));
            let home = homes[piece];
            let alike = homes.on(simd, home);
            let mut next = all.len();
            walkers[home.index()] = walkers[home.index()] | alike;
            all.push(Walk { piece, to: home });
            while let Some(&Walk { to: via, .. }) = all.get(next) {
                next += 1;
                for &to in game.graph.neighbours(via) {
                    let is_new = walkers[to.index()] & alike == PieceSet::EMPTY;
                    if is_new & (game.graph.distance(home, to) + family.moves(family.add(others, to)) <= moves) {
                        walkers[to.index()] = walkers[to.index()] | alike;
                        all.push(Walk { piece, to });
                    }
                }
            }
        }
    }

    /// The pieces that may walk to `square`.
    #[inline(always)]
    pub(super) fn walkers(&self, square: Square) -> PieceSet {
        self.walkers[square.index()]
    }

    /// Whether `pieces` might arrive in `moves`, by the families of those that have `moved`. A `jumper` is not where
    /// they have it, but will land next to one of the others.
    #[inline(always)]
    pub(super) fn allow(&self, pieces: &Pieces, moved: PieceSet, jumper: Option<usize>, moves: usize) -> bool {
        for piece in moved {
            let family = &self.families[piece.min(self.families.len() - 1)];
            if family.moves(tally(family, pieces, jumper)) > moves {
                return false;
            }
        }
        true
    }
}

#[inline(always)]
fn tally(family: &Family, pieces: &Pieces, without: Option<usize>) -> Tally {
    let mut tally = Tally::default();
    for (piece, &square) in pieces.iter().enumerate() {
        tally = select_unpredictable(Some(piece) == without, tally, family.add(tally, square));
    }
    tally
}
