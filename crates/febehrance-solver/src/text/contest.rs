//! The limits that the contest sets and the solver does not need.

use std::{fmt, ops::RangeInclusive};

use grid_core::{Cell, Size, pad};

use crate::rules::{Puzzle, Variant, Xy};

const SIDES: RangeInclusive<u16> = 8..=15;

/// A way in which a solvable puzzle is not one that the contest would set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Irregularity {
    /// A side is not 8 to 15 cells long.
    #[non_exhaustive]
    Size {
        /// The board.
        size: Size,
    },
    /// A player starts on a goal.
    #[non_exhaustive]
    PlayerOnGoal {
        /// The cell.
        cell: Cell,
        /// The board.
        size: Size,
    },
}

/// How `puzzle` passes the contest's limits. The other variants have no such limits.
pub fn irregularities(puzzle: &Puzzle) -> Vec<Irregularity> {
    let size = puzzle.size();
    let mut found = Vec::new();
    if puzzle.variant() == Variant::CONTEST {
        if !SIDES.contains(&size.width()) || !SIDES.contains(&size.height()) {
            found.push(Irregularity::Size { size });
        }
        let shared = puzzle.starts() & puzzle.goals();
        found.extend(shared.iter().map(|square| Irregularity::PlayerOnGoal { cell: square.cell(), size }));
    }
    found
}

impl fmt::Display for Irregularity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match *self {
            Self::Size { size } => {
                write!(
                    f,
                    "the board is {size}, but the contest's sides are {} to {} cells long",
                    SIDES.start(),
                    SIDES.end()
                )
            }
            Self::PlayerOnGoal { cell, size } => {
                write!(f, "a player starts on the goal at {}, which the contest rules out", Xy::of(cell, size))
            }
        })
    }
}
