//! Checked solutions, and the faults that keep a list of moves from being one.

use grid_core::Square;

use super::{illegal::Illegal, moves::Move, notation::Xy, puzzle::Puzzle, replay::Replay};

/// Moves that are legal in a puzzle and leave a piece on every goal. It prints in the contest's format.
///
/// ```
/// use febehrance_solver::{Fault, Puzzle, Solution};
///
/// let puzzle = Puzzle::from_str_with_variant("2 4  3 1  1 1  2 1  2 1  3 1")?;
/// let solution = Solution::check(&puzzle, vec!["jump east from row 0 col 0".parse()?])?;
/// assert_eq!(solution.to_string(), "1\n1 1 DD\n");
/// assert!(matches!(Solution::check(&puzzle, Vec::new()), Err(Fault::Unfinished { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    puzzle: Puzzle,
    moves: Vec<Move>,
}

/// Why some moves do not solve a puzzle. The message gives cells as the contest's `x y`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Fault {
    /// A move breaks a rule.
    #[non_exhaustive]
    IllegalMove {
        /// The number of moves before it.
        index: usize,
        /// The rule.
        reason: Illegal,
        /// The puzzle as it stood just before the move.
        board: Puzzle,
    },
    /// Every move is legal, but not every goal is filled.
    #[non_exhaustive]
    Unfinished {
        /// The puzzle as it stands after the last move.
        board: Puzzle,
    },
}

impl Solution {
    /// Checks `moves`. This is the only way to make a solution, for the solver too.
    ///
    /// # Errors
    /// The first illegal move, or else the goals left empty.
    pub fn check(puzzle: &Puzzle, moves: Vec<Move>) -> Result<Self, Fault> {
        let mut replay = Replay::new(puzzle);
        for (index, played) in moves.iter().enumerate() {
            replay.play(played).map_err(|reason| Fault::IllegalMove { index, reason, board: replay.board() })?;
        }
        match replay.board() {
            board if board.starts() == puzzle.goals() => Ok(Self { puzzle: *puzzle, moves }),
            board => Err(Fault::Unfinished { board }),
        }
    }

    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

impl Fault {
    /// The position in which the fault shows, as a puzzle that starts there.
    pub fn board(&self) -> &Puzzle {
        match self {
            Self::IllegalMove { board, .. } | Self::Unfinished { board } => board,
        }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::IllegalMove { index, reason, .. } => write!(f, "move {} {}", index + 1, reason.describe()),
            Self::Unfinished { board } => {
                let xy = |goal: Square| Xy::of(goal.cell(), board.size()).to_string();
                let empty: Vec<_> = (board.goals() - board.starts()).iter().map(xy).collect();
                write!(f, "goals are left empty: {}", empty.join(", "))
            }
        }
    }
}

impl std::error::Error for Fault {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::IllegalMove { reason, .. } => Some(reason),
            Self::Unfinished { .. } => None,
        }
    }
}
