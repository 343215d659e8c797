//! The judge's output: the board, and the answer to every possible shot.

use std::{fmt, str::FromStr};

use grid_core::{Cell, Grid, Size};

use super::{cell_name, row_letter};
use crate::{Ship, distance};

/// The language of the answers. It prints and parses as `ca`, `en` or `es`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Language {
    /// `a1 tocat!`
    #[default]
    Catalan,
    /// `a1 touched!`
    English,
    /// `a1 tocado!`
    Spanish,
}

/// The text is not the code of a [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected ca, en or es, found `{found}`")]
#[non_exhaustive]
pub struct UnknownLanguage {
    /// The text.
    pub found: String,
}

struct Wording {
    code: &'static str,
    hit: &'static str,
    miss: &'static str,
}

impl Language {
    const fn wording(self) -> Wording {
        match self {
            Self::Catalan => Wording { code: "ca", hit: "tocat!", miss: "aigua! vaixell mes proper a distancia" },
            Self::English => Wording { code: "en", hit: "touched!", miss: "water! closest ship at distance" },
            Self::Spanish => Wording { code: "es", hit: "tocado!", miss: "agua! barco mas cercano a distancia" },
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.wording().code)
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        [Self::Catalan, Self::English, Self::Spanish]
            .into_iter()
            .find(|language| language.wording().code.eq_ignore_ascii_case(text))
            .ok_or_else(|| UnknownLanguage { found: text.to_owned() })
    }
}

/// Every line of output for one layout, made once so that a shot costs one copy.
#[derive(Debug)]
pub(crate) struct AnswerSheet {
    distances: Grid<u16>,
    answers: Grid<String>,
}

impl AnswerSheet {
    /// `ships` is not empty and is on the board.
    pub(crate) fn new(size: Size, ships: &[Ship], language: Language) -> Self {
        let distances = distance::to_ships(size, ships).expect("a fleet has a ship");
        let Wording { hit, miss, .. } = language.wording();
        let answers = Grid::from_fn(size, |cell| match distances[cell] {
            0 => format!("{} {hit}\n", cell_name(cell)),
            distance => format!("{} {miss} {distance}\n", cell_name(cell)),
        });
        Self { distances, answers }
    }

    /// What stands before the answers, with its empty line.
    pub(crate) fn board(&self) -> String {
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
    pub(crate) fn answer(&self, cell: Cell) -> &[u8] {
        self.answers[cell].as_bytes()
    }
}
