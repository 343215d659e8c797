//! Why an answer is refused.

use grid_core::{Cell, Size};

use super::answer::{Answer, AnswerKind};
use crate::rules::{cell_name, last_cell};

/// Why an answer cannot be part of [`Evidence`](crate::Evidence).
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum EvidenceError {
    /// The cell is off the board.
    #[error("{} is off the board, which ends at {}", cell_name(*cell), last_cell(*size))]
    #[non_exhaustive]
    OffBoard {
        /// The cell.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// The opponent gives no answers of this form.
    #[error("`{kind}` answers are {}, not `{answer}`", kind.forms())]
    #[non_exhaustive]
    WrongKind {
        /// The answer.
        answer: Answer,
        /// What the opponent tells.
        kind: AnswerKind,
    },
    /// A miss is at distance 0.
    #[error("{} is a miss, so its distance must be at least 1", cell_name(*cell))]
    #[non_exhaustive]
    ZeroDistance {
        /// The cell.
        cell: Cell,
    },
    /// The cell was shot before, with another answer.
    #[error("{} was answered `{earlier}` before, and now `{answer}`", cell_name(*cell))]
    #[non_exhaustive]
    Changed {
        /// The cell.
        cell: Cell,
        /// The first answer.
        earlier: Answer,
        /// The new one.
        answer: Answer,
    },
    /// The game measures distances to the ships afloat, and evidence holds only distances to all ships.
    #[error("evidence holds distances to all ships, but this game measures them to the ships afloat")]
    DistanceToShipsAfloat,
}
