use std::fmt;

use grid_core::{Bitboard, Cell, Connectivity, Size, Square};

/// How many pieces a puzzle has: 1 to [`PieceCount::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceCount(u8);

impl PieceCount {
    /// The most pieces: a Halma camp.
    pub const MAX: usize = 19;

    /// Validates a number of pieces.
    ///
    /// # Errors
    /// If it is 0 or over [`Self::MAX`].
    pub const fn new(count: usize) -> Result<Self, PuzzleError> {
        match count {
            1..=Self::MAX => Ok(Self(count as u8)),
            _ => Err(PuzzleError::PieceCount { count, limit: Self::MAX }),
        }
    }

    /// The number.
    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

/// The rules that a puzzle file does not state. The default is the contest's: nine pieces, four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pieces: PieceCount,
    connectivity: Connectivity,
}

impl Variant {
    /// Nine pieces and four directions.
    pub const CONTEST: Self = Self::new(PieceCount(9), Connectivity::Four);

    /// A game of `pieces` that step and jump in the directions of `connectivity`.
    pub const fn new(pieces: PieceCount, connectivity: Connectivity) -> Self {
        Self { pieces, connectivity }
    }

    /// How many pieces, and so how many goals.
    pub const fn pieces(self) -> PieceCount {
        self.pieces
    }

    /// The directions of steps and jumps.
    pub const fn connectivity(self) -> Connectivity {
        self.connectivity
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CONTEST
    }
}

/// Which of a puzzle's two lists a cell is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Where a piece starts. The contest calls a piece a player.
    Player,
    /// Where a piece must end.
    Goal,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Player => "player",
            Self::Goal => "goal",
        })
    }
}

/// Why some cells are not a [`Puzzle`]. Indices count from zero, and the messages from one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A side is too long.
    #[error("a side may be {limit} cells long, but the board is {size}")]
    #[non_exhaustive]
    TooLarge {
        /// The board.
        size: Size,
        /// The longest side.
        limit: u16,
    },
    /// There are no pieces, or too many.
    #[error("a puzzle has 1 to {limit} pieces, not {count}")]
    #[non_exhaustive]
    PieceCount {
        /// The number asked for.
        count: usize,
        /// The most pieces.
        limit: usize,
    },
    /// The two lists differ in length.
    #[error("there are {players} players but {goals} goals")]
    #[non_exhaustive]
    Unbalanced {
        /// The number of starts.
        players: usize,
        /// The number of goals.
        goals: usize,
    },
    /// A cell is off the board.
    #[error("{role} {} is off the {size} board, at row {} and column {} from zero", index + 1, cell.row, cell.col)]
    #[non_exhaustive]
    OffBoard {
        /// Its list.
        role: Role,
        /// Its place there.
        index: usize,
        /// The cell.
        cell: Cell,
        /// The board.
        size: Size,
    },
    /// A list holds a cell twice.
    #[error("{role} {} is on the same cell as {role} {}", index + 1, earlier + 1)]
    #[non_exhaustive]
    Repeated {
        /// The list.
        role: Role,
        /// The second place of the cell.
        index: usize,
        /// Its first place.
        earlier: usize,
        /// The cell.
        cell: Cell,
    },
}

/// A board, the cells where the pieces start, and as many goals. Any piece may end on any goal.
///
/// Every puzzle has a solution. A puzzle prints and parses in the contest's format; [`crate::text`] reads the
/// other variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: Size,
    variant: Variant,
    starts: Bitboard,
    goals: Bitboard,
}

impl Puzzle {
    /// The longest side.
    pub const MAX_SIDE: u16 = Square::SIDE;

    /// A puzzle. A cell may be both a start and a goal.
    ///
    /// # Errors
    /// If the board is too large, or the lists are not equally many distinct cells of it, 1 to 19 each.
    pub fn new(size: Size, connectivity: Connectivity, starts: &[Cell], goals: &[Cell]) -> Result<Self, PuzzleError> {
        Self::whole_board(size)?;
        let variant = Variant::new(PieceCount::new(starts.len())?, connectivity);
        if starts.len() != goals.len() {
            return Err(PuzzleError::Unbalanced { players: starts.len(), goals: goals.len() });
        }
        Ok(Self {
            size,
            variant,
            starts: distinct(size, Role::Player, starts)?,
            goals: distinct(size, Role::Goal, goals)?,
        })
    }

    pub(crate) fn whole_board(size: Size) -> Result<Bitboard, PuzzleError> {
        Bitboard::board(size).ok_or(PuzzleError::TooLarge { size, limit: Self::MAX_SIDE })
    }

    /// The board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of pieces and their directions.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Where the pieces start.
    pub const fn starts(&self) -> Bitboard {
        self.starts
    }

    /// Where they must end.
    pub const fn goals(&self) -> Bitboard {
        self.goals
    }

    /// The way back. It needs as many moves, because one move undoes any other.
    #[must_use]
    pub const fn reversed(&self) -> Self {
        self.between(self.goals, self.starts)
    }

    /// The same game between two other positions of it.
    pub(crate) const fn between(&self, starts: Bitboard, goals: Bitboard) -> Self {
        Self { starts, goals, ..*self }
    }

    /// The fewest steps from `a` to `b`.
    pub(crate) fn distance(&self, a: Square, b: Square) -> u8 {
        self.variant.connectivity.metric().distance(a.cell(), b.cell()) as u8
    }

    /// Every square of the board.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.size.cells().filter_map(Square::new)
    }

    /// The square one step away, if the board has one.
    pub(crate) fn step(&self, from: Square, direction: grid_core::Direction) -> Option<Square> {
        Square::new(from.cell().step(direction, self.size)?)
    }
}

fn distinct(size: Size, role: Role, cells: &[Cell]) -> Result<Bitboard, PuzzleError> {
    let square = |(index, &cell): (usize, &Cell)| {
        if let Some(earlier) = cells[..index].iter().position(|&other| other == cell) {
            return Err(PuzzleError::Repeated { role, index, earlier, cell });
        }
        Square::new(cell).filter(|_| size.contains(cell)).ok_or(PuzzleError::OffBoard { role, index, cell, size })
    };
    cells.iter().enumerate().map(square).collect()
}
