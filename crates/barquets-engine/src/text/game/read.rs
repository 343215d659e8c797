//! Reading a game file into ships and cells.

use std::{io::Read, str::FromStr};

use grid_core::{Cell, Size};

use super::parser::Parser;
use crate::{
    placement::Draft,
    rules::{Rules, Ship},
    text::{
        error::{ParseError, ParseErrorKind},
        finding::Finding,
    },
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

/// Reads the ships of a game, in their order, and refuses them unless [`Draft::to_layout`] will succeed.
///
/// Shots after them are passed over, on the board or off it. Skipped titles go to `warn`.
///
/// ```
/// use barquets_engine::{Rules, Touching, text};
///
/// let rules = Rules::new("4x4".parse()?, "2,1".parse()?, Touching::Forbidden)?;
/// let error = text::read_fleet(&rules, "a1 2 h\nb3 1 h\n".as_bytes(), |_warning| {}).unwrap_err();
/// assert_eq!(format!("{}: {error}", error.line()), "2: ship 2 (b3 1 h) touches ship 1 (a1 2 h) at b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `input` fails, a ship is missing, malformed or breaks a rule, or anything but shots follows the fleet.
pub fn read_fleet(rules: &Rules, input: impl Read, warn: impl FnMut(Finding)) -> Result<Draft, ParseError> {
    let mut parser = Parser::new(rules.size(), input);
    let fleet = parser.fleet(rules);
    parser.guesses().for_each(warn);
    let (draft, violations) = fleet?;
    if let Some(first) = violations.into_iter().next() {
        return Err(ParseError { line: first.line, kind: ParseErrorKind::IllegalFleet(first.value) });
    }
    // The rest is read, since it may hold a ship too many.
    loop {
        match parser.shot() {
            Ok(None) => return Ok(draft),
            Ok(Some(_)) | Err(ParseError { kind: ParseErrorKind::ShotOffBoard { .. }, .. }) => {}
            Err(error) => return Err(error),
        }
    }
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
