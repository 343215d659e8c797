//! The judge's output: the board, and the answer to every possible shot.

use grid_core::{Cell, Grid, Size};

use crate::{
    placement::distance_map,
    rules::{Ship, cell_name, row_letter},
    text::language::{Language, Wording},
};

/// Every line of output for one layout, made once so that a shot costs one copy.
#[derive(Debug)]
pub(super) struct AnswerSheet {
    distances: Grid<u16>,
    answers: Grid<String>,
}

impl AnswerSheet {
    /// `ships` is not empty and is on the board.
    pub(super) fn new(size: Size, ships: &[Ship], language: Language) -> Self {
        let distances = distance_map(size, ships).expect("a fleet has a ship");
        let Wording { hit, miss, .. } = language.wording();
        let answers = Grid::from_fn(size, |cell| match distances[cell] {
            0 => format!("{} {hit}\n", cell_name(cell)),
            distance => format!("{} {miss} {distance}\n", cell_name(cell)),
        });
        Self { distances, answers }
    }

    /// What stands before the answers, with its empty line.
    pub(super) fn board(&self) -> String {
        let mut board = String::from("  ");
        board.extend((1..=self.distances.size().width()).map(|number| number.to_string()));
        for (row, distances) in (0..).zip(self.distances.rows()) {
            board.extend(['\n', row_letter(row), ' ']);
            board.extend(distances.iter().map(|&distance| if distance == 0 { 'X' } else { '.' }));
        }
        board + "\n\n"
    }

    /// The line for a shot on the board.
    #[inline]
    pub(super) fn answer(&self, cell: Cell) -> &[u8] {
        self.answers[cell].as_bytes()
    }
}
