//! The solution that an output file holds already.

use std::{fmt, io::Read};

use febehrance_solver::{
    Puzzle, Solution,
    grid_core::{Bitboard, Connectivity, Square},
    text,
};
use grid_cli::Output;

/// A solution in a file. It prints like ``a 14-move solution of this puzzle that needs `--directions 8` ``.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Stored {
    /// It is legal in the game that is being solved.
    Legal(Solution),
    /// It is legal only with more directions. Its own puzzle has the fewest that will do.
    NeedsDirections(Solution),
}

impl Stored {
    /// What `output` holds now, if it is a file and holds a solution of `puzzle`.
    pub(super) fn in_output(output: &Output, puzzle: &Puzzle) -> Option<Self> {
        Self::read(output.earlier_file()?, puzzle)
    }

    pub(super) fn read(file: impl Read, puzzle: &Puzzle) -> Option<Self> {
        let read = text::read_solution(file, &with_directions(puzzle, Connectivity::Eight)?).ok()?.value;
        let check = |game: &Puzzle| Solution::check(game, read.moves().to_vec()).ok();
        let in_another_game = |connectivity| check(&with_directions(puzzle, connectivity)?);
        check(puzzle)
            .map(Self::Legal)
            .or_else(|| Connectivity::ALL.into_iter().find_map(in_another_game).map(Self::NeedsDirections))
    }

    pub(super) fn moves(&self) -> usize {
        let (Self::Legal(solution) | Self::NeedsDirections(solution)) = self;
        solution.moves().len()
    }
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}-move solution of this puzzle", self.moves())?;
        match self {
            Self::Legal(_) => Ok(()),
            Self::NeedsDirections(solution) => {
                write!(f, " that needs `--directions {}`", solution.puzzle().variant().connectivity())
            }
        }
    }
}

fn with_directions(puzzle: &Puzzle, connectivity: Connectivity) -> Option<Puzzle> {
    let cells = |squares: Bitboard| squares.iter().map(Square::cell).collect::<Vec<_>>();
    Puzzle::new(puzzle.size(), connectivity, &cells(puzzle.starts()), &cells(puzzle.goals())).ok()
}
