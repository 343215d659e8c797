//! Reading puzzles and solutions from files or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use febehrance_solver::{
    Puzzle, Solution, Variant,
    grid_core::text::{Departure, Quirk, ReadErrorKind},
    text::{self, Parsed, TextError, TextErrorKind},
};

use crate::{console, failure::Failure};

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Input<'a>(pub(crate) &'a Path);

impl<'a> Input<'a> {
    /// The solution that goes with this puzzle.
    pub(crate) fn paired_with(self, solution: Option<&'a Path>) -> Result<Option<Self>, Failure> {
        if is_standard_stream(self.0) && solution.is_some_and(is_standard_stream) {
            return Err(Failure::TwoFromStdin);
        }
        Ok(solution.map(Self))
    }

    pub(crate) fn name(self) -> String {
        if is_standard_stream(self.0) { "<stdin>".to_owned() } else { self.0.display().to_string() }
    }

    /// Where a departure stands and what it is.
    pub(crate) fn describe(self, departure: &Departure) -> String {
        format!("{}:{}: {}", self.name(), departure.line, departure.quirk)
    }

    pub(crate) fn puzzle(self, variant: Variant) -> Result<Parsed<Puzzle>, Failure> {
        self.read(|source| text::read_puzzle(source, variant))
    }

    /// A puzzle to work on, with a warning for each title and for each of the contest's limits that it passes.
    pub(crate) fn puzzle_with_warnings(self, variant: Variant) -> Result<Puzzle, Failure> {
        let puzzle = self.accept(self.puzzle(variant)?);
        for irregularity in text::irregularities(&puzzle) {
            console::say(format_args!("warning: {}: {irregularity}", self.name()));
        }
        Ok(puzzle)
    }

    pub(crate) fn solution(self, puzzle: &Puzzle) -> Result<Parsed<Solution>, Failure> {
        self.read(|source| text::read_solution(source, puzzle))
    }

    /// Takes the value, with a warning for each title line, since only those could hide data.
    pub(crate) fn accept<T>(self, parsed: Parsed<T>) -> T {
        for departure in parsed.departures.iter().filter(|departure| departure.quirk == Quirk::Title) {
            console::say(format_args!("warning: {}", self.describe(departure)));
        }
        parsed.value
    }

    fn read<T>(self, parse: impl FnOnce(&mut dyn Read) -> Result<T, TextError>) -> Result<T, Failure> {
        let parsed = if is_standard_stream(self.0) {
            parse(&mut io::stdin().lock())
        } else {
            parse(&mut File::open(self.0).map_err(|error| Failure::Open { name: self.name(), error })?)
        };
        parsed.map_err(|error| match error.kind() {
            TextErrorKind::Read(ReadErrorKind::Io(cause)) => {
                Failure::Open { name: self.name(), error: io::Error::new(cause.kind(), cause.to_string()) }
            }
            _ => Failure::Text { name: self.name(), error },
        })
    }
}
