//! Reading a game file into ships and cells.

use std::{io::Read, str::FromStr};

use grid_core::{Cell, Size};

use super::{error::ParseError, finding::Finding, parser::Parser};
use crate::{
    placement::Draft,
    rules::{Rules, Ship},
};

/// Reads the ships of a game, and returns them with an iterator over its shots.
///
/// It is as tolerant as [`answer`](super::answer()): skipped titles and ships that break the rules go to `warn`.
///
/// # Errors
/// If `input` fails, or a ship is missing, malformed or off the board.
pub fn read<R: Read>(rules: &Rules, input: R, warn: impl FnMut(Finding)) -> Result<(Draft, Shots<R>), ParseError> {
    let mut parser = Parser::new(rules.size(), input);
    let draft = parser.answerable_fleet(rules, warn)?;
    Ok((draft, Shots { parser: Some(parser) }))
}

/// The shots of a game file, each on the board. It ends after its first error.
#[derive(Debug)]
pub struct Shots<R> {
    parser: Option<Parser<R>>,
}

impl<R: Read> Iterator for Shots<R> {
    type Item = Result<Cell, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let shot = self.parser.as_mut()?.shot().transpose()?;
        if shot.is_err() {
            self.parser = None;
        }
        Some(shot.map(|shot| shot.value))
    }
}

/// The cell that a name such as `d8` stands for.
///
/// # Errors
/// If `name` is not one cell on a board of `size`.
pub fn parse_cell(name: &str, size: Size) -> Result<Cell, ParseError> {
    Parser::for_lone_value(size, name.as_bytes()).lone_cell()
}

/// Reads one ship as a game file has it, such as `a1 3 h`. A file cannot name a row past `z`, and neither can this.
impl FromStr for Ship {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Parser::for_lone_value(Rules::LARGEST_BOARD, text.as_bytes()).lone_ship()
    }
}
