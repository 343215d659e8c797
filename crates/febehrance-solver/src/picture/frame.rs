//! A solution as a series of pictures to draw.

use grid_core::Cell;

use crate::rules::{Puzzle, Replay, Solution};

/// One move of a solution, ready to draw.
pub(super) struct Frame {
    /// Such as `3 of 22: 1 2 KK DD`.
    pub(super) caption: String,
    /// The cell that the piece leaves, then each that it lands on.
    pub(super) stops: Vec<Cell>,
    pub(super) after: Puzzle,
}

pub(super) fn frames(solution: &Solution) -> impl Iterator<Item = Frame> {
    let (mut replay, size, total) = (Replay::new(solution.puzzle()), solution.puzzle().size(), solution.moves().len());
    solution.moves().iter().zip(solution.lines()).zip(1..).map_while(move |((played, line), number)| {
        replay.play(played).ok()?;
        Some(Frame {
            caption: format!("{number} of {total}: {line}"),
            stops: played.stops(size)?,
            after: replay.board(),
        })
    })
}
