//! Moves as a series of pictures to draw.

use grid_core::Cell;

use crate::rules::{Move, Puzzle, Replay, Solution};

/// One legal move, ready to draw.
pub(super) struct Frame {
    /// Such as `move 3 of 22: 1 2 KK DD`.
    pub(super) caption: String,
    /// The cell that the piece leaves, then each that it lands on.
    pub(super) stops: Vec<Cell>,
    pub(super) after: Puzzle,
}

pub(super) fn of_solution(solution: &Solution) -> impl Iterator<Item = Frame> {
    frames(solution.puzzle(), solution.moves(), format!(" of {}", solution.moves().len()))
}

/// The frames up to the first illegal move. They state no total, which a faulty file may not have.
pub(super) fn of_attempt(puzzle: &Puzzle, moves: &[Move]) -> impl Iterator<Item = Frame> {
    frames(puzzle, moves, String::new())
}

fn frames(puzzle: &Puzzle, moves: &[Move], of_total: String) -> impl Iterator<Item = Frame> {
    let mut replay = Replay::new(puzzle);
    let size = puzzle.size();
    moves.iter().zip(1..).map_while(move |(played, number)| {
        replay.play(played).ok()?;
        Some(Frame {
            caption: format!("move {number}{of_total}: {}", played.spell(size)),
            stops: played.stops(size)?,
            after: replay.board(),
        })
    })
}
