//! Pictures of puzzles and solutions, as text and as SVG. They are for people, and may change between releases.
//!
//! ```
//! use febehrance_solver::{PieceCount, Variant, grid_core::Connectivity, picture, text};
//!
//! let variant = Variant::new(PieceCount::new(1)?, Connectivity::Four);
//! let puzzle = text::read_puzzle("3 1  1 1  3 1".as_bytes(), variant)?.value;
//! assert!(picture::board(&puzzle, picture::Colour::Plain).starts_with(" 1  o  .  x"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod svg;
mod terminal;

use grid_core::Cell;
pub use grid_core::Colour;
pub use svg::{board_svg, replay_svg};
pub use terminal::{board, replay};

use crate::{Puzzle, Solution, check::Replay};

/// One move of a solution, ready to draw.
struct Frame {
    /// Such as `3 of 22: 1 2 KK DD`.
    caption: String,
    /// The cell that the piece leaves, then each that it lands on.
    stops: Vec<Cell>,
    after: Puzzle,
}

fn frames(solution: &Solution) -> impl Iterator<Item = Frame> {
    let (mut replay, size, total) = (Replay::new(solution.puzzle()), solution.puzzle().size(), solution.moves().len());
    solution.moves().iter().zip(solution.lines()).zip(1..).map_while(move |((played, line), number)| {
        replay.play(played).ok()?;
        Some(Frame {
            caption: format!("{number} of {total}: {line}"),
            stops: played.stops(size)?,
            after: replay.board(),
        })
    })
}
