//! The bounds of one puzzle, for a search that asks about many of its positions.

use std::{fmt, sync::OnceLock};

use super::{
    connection::{self, OneWay},
    ideal::IdealDistances,
    lower_bound::LowerBound,
    pace::PreparedPace,
};
use crate::{
    rules::Puzzle,
    state::{Domain, Position, PositionError},
};

/// Lower bounds on the moves from any position of a puzzle to its goals.
///
/// Each bound builds its tables at the first question, and allocates nothing after that; [`Self::connection`] alone has
/// no tables. Threads can share one `Bounds`.
///
/// All of them are admissible, but one move may lower a bound by more than one. So A* must take up a position again
/// when it finds a shorter way there.
///
/// ```
/// use febehrance_solver::{Family, Variant, bound::Bounds, grid_core::Size, state::Position};
///
/// let puzzle = Family::Camps.generate_seeded(Size::of::<8, 8>(), Variant::CONTEST, 7)?;
/// let bounds = Bounds::new(&puzzle);
/// assert!(bounds.best(&Position::start(&puzzle))?.moves() >= 9);
/// assert_eq!(bounds.best(&Position::goal(&puzzle))?.moves(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Bounds {
    puzzle: Puzzle,
    domain: Domain,
    ideal: OnceLock<IdealDistances>,
    one_way: OnceLock<OneWay>,
    /// `None` inside if there are too many pieces.
    pace: OnceLock<Option<PreparedPace>>,
}

impl Bounds {
    /// The bounds on the way to the goals of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: *puzzle,
            domain: Domain::of(puzzle),
            ideal: OnceLock::new(),
            one_way: OnceLock::new(),
            pace: OnceLock::new(),
        }
    }

    /// The highest of the three quick bounds: [`Self::ideal_help`], [`Self::one_way_connection`] and [`Self::pace`].
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    pub fn best(&self, position: &Position) -> Result<LowerBound, PositionError> {
        Ok(self.ideal_help(position)?.max(self.one_way_connection(position)?).max(self.pace(position)?))
    }

    /// What [`bound::ideal_help`](super::ideal_help) gives for a puzzle that starts at `position`.
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    pub fn ideal_help(&self, position: &Position) -> Result<LowerBound, PositionError> {
        self.domain.check(position.pieces())?;
        let distances = self.ideal.get_or_init(|| IdealDistances::new(&self.puzzle));
        Ok(LowerBound(distances.moves(position.pieces().iter().copied())))
    }

    /// The cells that it takes to join every goal to a piece, or every piece to a goal if that needs more.
    ///
    /// It is the part of [`Self::connection`] that is quick enough for every position, and what proofs prune by.
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    pub fn one_way_connection(&self, position: &Position) -> Result<LowerBound, PositionError> {
        self.domain.check(position.pieces())?;
        Ok(LowerBound(self.one_way.get_or_init(|| OneWay::new(&self.puzzle)).moves(position.occupied())))
    }

    /// What [`bound::connection`](super::connection()) gives for a puzzle that starts at `position`.
    ///
    /// It joins both ends at once, so no table serves two positions, and it takes a hundred times as long as the others.
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    pub fn connection(&self, position: &Position) -> Result<LowerBound, PositionError> {
        self.domain.check(position.pieces())?;
        Ok(LowerBound(connection::moves(&self.puzzle.between(position.occupied(), self.puzzle.goals()))))
    }

    /// What [`bound::pace`](super::pace()) gives for a puzzle that starts at `position`.
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    pub fn pace(&self, position: &Position) -> Result<LowerBound, PositionError> {
        self.domain.check(position.pieces())?;
        let pace = self.pace.get_or_init(|| PreparedPace::new(&self.puzzle));
        Ok(LowerBound(pace.as_ref().map_or(0, |pace| pace.moves(position.pieces()))))
    }
}

impl fmt::Debug for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bounds").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
