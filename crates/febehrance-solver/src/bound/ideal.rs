//! A lower bound from parity.
//!
//! A jump keeps the parity of both coordinates. So in one move a piece reaches at best a neighbour or any cell of its
//! own parity, and it needs at least the distance in that graph to reach a goal. Each move belongs to one piece and
//! each piece ends on a goal of its own, so the cheapest assignment under those distances is never longer than a
//! solution. A piece that is alone cannot jump at all.

use grid_core::{Bitboard, Square};

use crate::{
    kernel::{
        Hungarian,
        simd::{BackEnd, vectorised},
    },
    rules::Puzzle,
};

pub(super) fn moves(puzzle: &Puzzle) -> usize {
    let board: Bitboard = puzzle.squares().collect();
    let pieces: Vec<Square> = puzzle.starts().iter().collect();
    let parity = |square: Square| usize::from(square.cell().row % 2 * 2 + square.cell().col % 2);
    // The squares of each parity: all that a chain of jumps could reach from one of them.
    let mut classes = [Bitboard::EMPTY; 4];
    if pieces.len() > 1 {
        board.iter().for_each(|square| classes[parity(square)].insert(square));
    }
    let one_move_on = |reached: &Bitboard| {
        let jumped = classes.into_iter().filter(|&class| !(class & *reached).is_empty());
        Some(jumped.fold(reached.dilate(puzzle.variant().connectivity()) & board, |all, class| all | class))
    };
    let distance = |from, goal| {
        std::iter::successors(Some(Bitboard::from(from)), one_move_on)
            .take_while(|reached| !reached.contains(goal))
            .count() as u8
    };
    let mut hungarian = Hungarian::new(puzzle, distance);
    vectorised!(BackEnd::best(), simd => hungarian.prepare(simd, &pieces));
    hungarian.total() as usize
}
