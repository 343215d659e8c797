//! The puzzles to measure on.

use super::error::{BenchError, check_names};
use crate::rules::Puzzle;

/// A puzzle of a [`Suite`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedPuzzle {
    name: String,
    puzzle: Puzzle,
    shortest_known: Option<usize>,
}

impl NamedPuzzle {
    /// A puzzle of your own. Name it like `corner-12` to group it with others of its [family](Self::family).
    pub fn new(name: impl Into<String>, puzzle: Puzzle) -> Self {
        Self { name: name.into(), puzzle, shortest_known: None }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name up to the last dash, or all of it.
    pub fn family(&self) -> &str {
        self.name.rsplit_once('-').map_or(&self.name, |(family, _)| family)
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The length of the shortest solution known, for the puzzles of [`Suite::reference`]. A release may lower it.
    pub const fn shortest_known(&self) -> Option<usize> {
        self.shortest_known
    }
}

/// A named list of puzzles, which is never empty.
///
/// ```
/// use febehrance_solver::{Variant, bench::Suite};
///
/// let mixed = Suite::generated(Variant::CONTEST, 0..50)?;
/// let sides = Suite::new("sides", mixed.puzzles().iter().filter(|named| named.family() == "sides").cloned())?;
/// assert_eq!(sides.puzzles().len(), 10);
/// # Ok::<(), febehrance_solver::bench::BenchError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suite {
    name: String,
    puzzles: Vec<NamedPuzzle>,
}

impl Suite {
    /// The most puzzles of one suite.
    pub const MAX_PUZZLES: usize = 100_000;

    /// A suite of your own. Its puzzles may be of different variants.
    ///
    /// # Errors
    /// If there is no puzzle or too many, two have one name, or a name is not a short line of text.
    pub fn new(name: impl Into<String>, puzzles: impl IntoIterator<Item = NamedPuzzle>) -> Result<Self, BenchError> {
        let name = name.into();
        let puzzles = Vec::from_iter(puzzles.into_iter().take(Self::MAX_PUZZLES + 1));
        Self::check_len(puzzles.len() as u64)?;
        check_names([name.as_str()])?;
        check_names(puzzles.iter().map(NamedPuzzle::name))?;
        Ok(Self { name, puzzles })
    }

    pub(super) fn check_len(puzzles: u64) -> Result<(), BenchError> {
        match puzzles {
            0 => Err(BenchError::NoPuzzles),
            _ if puzzles > Self::MAX_PUZZLES as u64 => Err(BenchError::TooManyPuzzles { limit: Self::MAX_PUZZLES }),
            _ => Ok(()),
        }
    }

    /// The 48 contest puzzles on which this project reports its figures: eight of each [`Family`](crate::Family), and
    /// the 3×3 block across boards of 8 to 15. Tune on [generated](Self::generated) ones, and keep these for the end.
    pub fn reference() -> Self {
        let named = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
            [name, moves, _, puzzle] => Some(NamedPuzzle {
                shortest_known: Some(moves.parse().ok()?),
                ..NamedPuzzle::new(name, puzzle.parse().ok()?)
            }),
            _ => None,
        };
        let puzzles = include_str!("reference.tsv").lines().skip(1).filter_map(named).collect();
        Self { name: "reference".to_owned(), puzzles }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name and its size, for a table or a plot.
    pub(super) fn caption(&self) -> String {
        match self.puzzles.len() {
            1 => format!("{}, 1 puzzle", self.name),
            count => format!("{}, {count} puzzles", self.name),
        }
    }

    /// Its puzzles.
    pub fn puzzles(&self) -> &[NamedPuzzle] {
        &self.puzzles
    }
}
