//! Judging a game file.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use grid_core::{
    Grid,
    text::{Line, ReadErrorKind},
};

use super::parser::Parser;
use crate::{
    rules::Rules,
    text::{
        error::{ParseError, ParseErrorKind},
        finding::{Finding, FindingKind},
    },
};

/// Everything that is wrong or unusual in a game file, in constant memory.
///
/// The violations come first, then the shots that repeat or are off the board, then the first line of each kind of
/// departure from the exact format. Reading stops at text that is neither a ship nor a shot. An item is an error
/// only if `input` itself fails.
pub fn check(rules: &Rules, input: impl Read) -> impl Iterator<Item = io::Result<Finding>> {
    Check {
        parser: Parser::new(rules.size(), input),
        stage: Stage::Ships(rules.clone()),
        first_shot: Grid::filled(rules.size(), None),
        found: VecDeque::new(),
    }
}

/// What is read next.
enum Stage {
    Ships(Rules),
    Shots,
    Done,
}

/// The iterator behind [`check`].
struct Check<R> {
    parser: Parser<R>,
    stage: Stage,
    /// For each cell, the line of the first shot at it.
    first_shot: Grid<Option<Line>>,
    /// The findings that are not yet handed out.
    found: VecDeque<Finding>,
}

impl<R: Read> Check<R> {
    /// Reads the ships or one shot.
    fn advance(&mut self) -> Result<(), ParseError> {
        if let Stage::Ships(rules) = &self.stage {
            let (_, violations) = self.parser.fleet(rules)?;
            self.found.extend(violations.into_iter().map(Finding::from));
            self.stage = Stage::Shots;
        } else if let Some(shot) = self.parser.shot()? {
            let cell = shot.value;
            match self.first_shot[cell] {
                Some(first) => self.note(shot.line, FindingKind::RepeatedShot { cell, first }),
                None => self.first_shot[cell] = Some(shot.line),
            }
        } else {
            self.finish();
        }
        Ok(())
    }

    fn note(&mut self, line: Line, kind: FindingKind) {
        self.found.push_back(Finding { line, kind });
    }

    fn finish(&mut self) {
        self.found.extend(self.parser.tokens.departures().iter().copied().map(Finding::from));
        self.stage = Stage::Done;
    }
}

impl<R: Read> Iterator for Check<R> {
    type Item = io::Result<Finding>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.is_empty() && !matches!(self.stage, Stage::Done) {
            let Err(ParseError { line, kind }) = self.advance() else { continue };
            match kind {
                ParseErrorKind::Read(ReadErrorKind::Io(error)) => {
                    self.stage = Stage::Done;
                    return Some(Err(error));
                }
                ParseErrorKind::ShotOffBoard { .. } => self.note(line, FindingKind::Malformed(kind)),
                _ => {
                    self.note(line, FindingKind::Malformed(kind));
                    self.finish();
                }
            }
        }
        self.found.pop_front().map(Ok)
    }
}
