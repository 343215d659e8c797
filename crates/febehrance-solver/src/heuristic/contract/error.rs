//! How a heuristic can break its contract.

use std::fmt;

use crate::{
    heuristic::score::Score,
    rules::{Puzzle, Xy},
};

/// What a score depends on, besides the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dependence {
    /// What its place in the list of scores held before: the scorer did not write it.
    OldValue,
    /// The scorer's earlier calls, or which scorer is asked.
    EarlierCalls,
    /// The other children of the same call.
    Siblings,
    /// The order of the pieces.
    PieceOrder,
    /// The parent.
    Parent,
}

/// A position to which a heuristic gave two different scores.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContractError {
    /// What differed between the two.
    pub depends_on: Dependence,
    /// The position, as a puzzle that starts there and has the goals that the scorer was given.
    pub board: Puzzle,
    /// The two scores.
    pub scores: [Score; 2],
}

/// Scores this close to an end of their range are taken for a number that was added to [`Score::DROP`].
const NEAR_DROP: u32 = 1 << 24;

impl fmt::Display for ContractError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces: Vec<_> =
            self.board.starts().iter().map(|piece| Xy::of(piece.cell(), self.board.size()).to_string()).collect();
        let pieces = pieces.join(", ");
        let [first, second] = self.scores;
        let cause = match self.depends_on {
            Dependence::OldValue => {
                return write!(f, "the scorer does not overwrite the score of the child with pieces at {pieces}");
            }
            Dependence::EarlierCalls => "earlier calls",
            Dependence::Siblings => "the other children of the call",
            Dependence::PieceOrder => "the order of the pieces",
            Dependence::Parent => "the parent",
        };
        write!(f, "a score depends on {cause}: pieces at {pieces} scored {first} and {second}")?;
        if self.scores.iter().any(|score| score.0.wrapping_sub(Score::DROP.0).unsigned_abs() < NEAR_DROP) {
            f.write_str("; to keep `Score::DROP` as it is, calculate with the `Score` and not the number inside it")?;
        }
        Ok(())
    }
}

impl std::error::Error for ContractError {}
