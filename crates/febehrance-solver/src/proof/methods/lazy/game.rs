//! What stays the same throughout a search by lazy steps.

use std::iter;

use grid_core::{Bitboard, Square};

use super::{graph::Graph, pieces::Pieces};
use crate::{assignment, bound::cuts::two_way::TwoWay, kernel::simd::BackEnd, rules::Puzzle};

/// The tables of a whole puzzle, or of one side.
pub(super) struct Game {
    pub(super) starts: Bitboard,
    /// In an evacuation, each is the outside.
    pub(super) goals: Pieces,
    pub(super) graph: Graph,
    pub(super) cuts: TwoWay,
    pub(super) back_end: BackEnd,
    /// The work of one chain or one bound, which grows with the pieces and the directions.
    pub(super) unit_ticks: u64,
}

impl Game {
    pub(super) fn new(puzzle: &Puzzle, graph: Graph, cuts: TwoWay) -> Self {
        let starts = puzzle.starts();
        let goals = puzzle.goals().iter().map(|goal| graph.outside.unwrap_or(goal)).collect();
        let unit_ticks = (starts.len() + puzzle.variant().connectivity().directions().len()) as u64;
        Self { starts, goals, graph, cuts, back_end: BackEnd::best(), unit_ticks }
    }

    /// The pieces of a stored `position`, which holds only those inside. The others come last.
    pub(super) fn pieces(&self, position: Bitboard) -> Pieces {
        position.iter().chain(self.graph.outside.into_iter().flat_map(iter::repeat)).take(self.goals.len()).collect()
    }

    pub(super) fn position(&self, pieces: &Pieces) -> Bitboard {
        pieces.iter().copied().collect::<Bitboard>() & self.graph.inside
    }

    /// The `pieces` of a stored position, with only the first of those outside.
    pub(super) fn distinct<'a>(&self, pieces: &'a Pieces) -> &'a [Square] {
        pieces.iter().position(|&square| self.graph.is_outside(square)).map_or(pieces, |first| &pieces[..=first])
    }

    /// Whether steps alone take `pieces` to `targets` within `moves`.
    pub(super) fn steps_reach(&self, pieces: &Pieces, targets: &Pieces, moves: usize) -> bool {
        let steps_from = |piece: Square| targets.iter().map(move |&target| self.graph.distance(piece, target));
        // Each piece needs at least the steps to its nearest target, which nearly always settles it.
        pieces.iter().filter_map(|&piece| steps_from(piece).min()).sum::<usize>() <= moves && {
            let rows = Vec::from_iter(pieces.iter().map(|&piece| Vec::from_iter(steps_from(piece))));
            assignment::solve(&rows).expect("a square matrix of small numbers").cost() as usize <= moves
        }
    }
}
