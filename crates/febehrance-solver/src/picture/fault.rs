//! The last picture of a faulty solution: where on the board it goes wrong.

use grid_core::{Cell, Square};

use crate::{
    rules::{Fault, Illegal, Move, Puzzle, Replay},
    text::{TextError, TextErrorKind},
};

/// An illegal move or an unfinished position, ready to draw.
pub(super) struct FaultFrame {
    pub(super) caption: String,
    /// The position after the last legal move.
    pub(super) board: Puzzle,
    /// The cell that an illegal move leaves, then each that it reaches by legal jumps. Empty if no move is illegal.
    pub(super) stops: Vec<Cell>,
    /// The cell at which the move fails, or the goals left empty.
    pub(super) blamed: Vec<Cell>,
}

impl FaultFrame {
    /// `None` if the fault is in the text, and has no place on the board.
    pub(super) fn of(error: &TextError) -> Option<Self> {
        let TextErrorKind::Fault(fault) = error.kind() else { return None };
        let board = *fault.board();
        Some(match *fault {
            Fault::Unfinished { .. } => {
                let blamed = (board.goals() - board.starts()).iter().map(Square::cell).collect();
                Self { caption: "the end".to_owned(), board, stops: Vec::new(), blamed }
            }
            Fault::IllegalMove { index, reason, .. } => {
                let played = error.moves().get(index)?;
                let stops = legal_stops(&board, played);
                let blamed = match reason {
                    Illegal::NoPiece { cell, .. }
                    | Illegal::OffBoard { cell, .. }
                    | Illegal::Occupied { cell, .. }
                    | Illegal::NothingToJump { cell, .. } => cell,
                    Illegal::Direction { .. } => *stops.last()?,
                };
                let caption = format!("move {}: {}", index + 1, played.spell(board.size()));
                Self { caption, board, stops, blamed: vec![blamed] }
            }
        })
    }
}

/// A chain is legal as far as its jumps are legal one by one, since the cell that the piece leaves is empty either way.
fn legal_stops(board: &Puzzle, played: &Move) -> Vec<Cell> {
    let mut replay = Replay::new(board);
    let mut stops = vec![played.origin()];
    if played.is_jump() {
        let mut at = played.origin();
        stops.extend(played.directions().iter().map_while(|&direction| {
            at = replay.play(&Move::jumps(at, direction, [])).ok()?;
            Some(at)
        }));
    }
    stops
}
