//! A puzzle, and the geometry of its board.

use grid_core::{Bitboard, Cell, Connectivity, Direction, Size, Square};

use super::{
    error::{PuzzleError, Role},
    variant::{PieceCount, Variant},
};

/// A board, the cells where the pieces start, and as many goals. Any piece may end on any goal.
///
/// Every puzzle has a solution. A puzzle prints and parses in the contest's format; [`crate::text`] reads the
/// other variants.
///
/// ```
/// use febehrance_solver::{
///     Puzzle,
///     grid_core::{Cell, Connectivity, Size},
/// };
///
/// let (start, goal) = (Cell { row: 0, col: 0 }, Cell { row: 1, col: 2 });
/// let puzzle = Puzzle::new(Size::new(3, 2)?, Connectivity::Four, &[start], &[goal])?;
/// assert_eq!(puzzle.to_string(), "3 2\n1 2\n3 1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    /// Every square of a board of `size`, if a puzzle may be that large.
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

    /// The puzzle from the goals to the starts. It needs as many moves, because one move undoes any other.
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
        self.variant.connectivity().metric().distance(a.cell(), b.cell()) as u8
    }

    /// Every square of the board.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.size.cells().filter_map(Square::new)
    }

    /// The square one step away, if the board has one.
    pub(crate) fn step(&self, from: Square, direction: Direction) -> Option<Square> {
        Square::new(from.cell().step(direction, self.size)?)
    }
}

/// `cells` as a set, if each is on the board and none comes twice.
fn distinct(size: Size, role: Role, cells: &[Cell]) -> Result<Bitboard, PuzzleError> {
    let square = |(index, &cell): (usize, &Cell)| {
        if let Some(earlier) = cells[..index].iter().position(|&other| other == cell) {
            return Err(PuzzleError::Repeated { role, index, earlier, cell });
        }
        Square::new(cell).filter(|_| size.contains(cell)).ok_or(PuzzleError::OffBoard { role, index, cell, size })
    };
    cells.iter().enumerate().map(square).collect()
}
