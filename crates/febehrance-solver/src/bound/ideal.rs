//! A lower bound from parity.
//!
//! A jump keeps the parity of both coordinates. So in one move a piece reaches at best a neighbour or any cell of its
//! own parity, and it needs at least the distance in that graph to reach a goal. Each move belongs to one piece and
//! each piece ends on a goal of its own, so the cheapest assignment under those distances is never longer than a
//! solution. A piece that is alone cannot jump at all.

use grid_core::{Bitboard, Square};
use smallvec::SmallVec;

use crate::{
    assignment,
    rules::{PieceCount, Puzzle},
};

/// The distance in that graph from each square to each goal of one puzzle.
pub(super) struct IdealDistances(Box<[[u8; PieceCount::MAX]; Square::COUNT]>);

impl IdealDistances {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let board: Bitboard = puzzle.squares().collect();
        let parity = |square: Square| usize::from(square.cell().row % 2 * 2 + square.cell().col % 2);
        // The squares of each parity: all that a chain of jumps could reach from one of them.
        let mut classes = [Bitboard::EMPTY; 4];
        if puzzle.variant().pieces().get() > 1 {
            board.iter().for_each(|square| classes[parity(square)].insert(square));
        }
        let one_move_on = |reached: Bitboard| {
            let jumped = classes.into_iter().filter(|&class| !(class & reached).is_empty());
            jumped.fold(reached.dilate(puzzle.variant().connectivity()) & board, |all, class| all | class)
        };
        let mut distances = Box::new([[0; PieceCount::MAX]; Square::COUNT]);
        for (index, goal) in puzzle.goals().iter().enumerate() {
            // Each flood from the goal adds a move to every square that it has not reached.
            let mut reached = Bitboard::from(goal);
            while reached != board {
                (board - reached).iter().for_each(|square| distances[square.index()][index] += 1);
                reached = one_move_on(reached);
            }
        }
        Self(distances)
    }

    /// The bound for `pieces`, which are as many as the goals.
    pub(super) fn moves(&self, pieces: impl ExactSizeIterator<Item = Square>) -> usize {
        let goals = pieces.len();
        let rows: SmallVec<[&[u8]; 20]> = pieces.map(|piece| &self.0[piece.index()][..goals]).collect();
        assignment::solve(&rows).expect("a square matrix of bytes").cost() as usize
    }
}
