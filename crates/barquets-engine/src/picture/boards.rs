//! The boards of a match, side by side in a terminal.
//!
//! A board is drawn from the answers given on it, and from the ships that the viewer may see. It has nothing else to
//! draw from, so it cannot give away more than the answers do. Each kind of cell has a symbol of its own, and colour
//! only adds to that.

use anstyle::{Ansi256Color, Style};
use grid_core::{Cell, Colour};

use crate::{
    evidence::{Answer, Evidence},
    rules::{Ship, row_letter},
};

/// The columns of the terminal that is drawn for.
pub(crate) const SCREEN_WIDTH: usize = 80;
/// The columns between two boards.
const GAP: usize = 4;
/// The columns of a row's letter and the space after it.
const MARGIN: usize = 2;
/// A cell is a label of up to two characters, then a space.
const CELL_WIDTH: usize = 3;

const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);

/// What a cell shows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Symbol {
    NotShot,
    Ship,
    Answer(Answer),
}

impl Symbol {
    fn label(self) -> String {
        match self {
            Self::NotShot => ".".into(),
            Self::Ship => "#".into(),
            Self::Answer(Answer::Hit) => "X".into(),
            Self::Answer(Answer::Sunk { .. } | Answer::SunkAnyLength) => "*".into(),
            Self::Answer(Answer::Miss) => "o".into(),
            Self::Answer(Answer::MissAt { distance }) => distance.to_string(),
        }
    }

    fn paint(self, text: &str, colour: Colour) -> String {
        let style = match self {
            _ if colour != Colour::Ansi => Style::new(),
            Self::NotShot => WHITE.on(Ansi256Color(25)),
            Self::Ship => BLACK.on(Ansi256Color(248)),
            Self::Answer(Answer::Hit) => WHITE.on(Ansi256Color(160)),
            Self::Answer(Answer::Sunk { .. } | Answer::SunkAnyLength) => WHITE.on(Ansi256Color(88)),
            Self::Answer(Answer::Miss | Answer::MissAt { .. }) => BLACK.on(Ansi256Color(153)),
        };
        format!("{style}{text}{style:#}")
    }

    /// The symbol as a legend shows it.
    pub(crate) fn to_text(self, colour: Colour) -> String {
        self.paint(&self.label(), colour)
    }
}

/// One player's waters.
pub(crate) struct Board<'a> {
    pub(crate) title: String,
    /// The shots at this board. The last is drawn in brackets.
    pub(crate) evidence: &'a Evidence,
    /// The ships that the viewer may see.
    pub(crate) ships: &'a [Ship],
}

/// A line of text, and the columns that it takes, which escape codes do not count towards.
struct Line {
    text: String,
    width: usize,
}

impl Line {
    fn plain(text: String) -> Self {
        Self { width: text.chars().count(), text }
    }
}

impl Board<'_> {
    fn symbol(&self, cell: Cell) -> Symbol {
        match self.evidence.answer_at(cell) {
            Some(answer) => Symbol::Answer(answer),
            None if self.ships.iter().any(|ship| ship.contains(cell)) => Symbol::Ship,
            None => Symbol::NotShot,
        }
    }

    fn row(&self, row: u16, colour: Colour) -> Line {
        let columns = 0..self.evidence.rules().size().width();
        let symbols: Vec<_> = columns.map(|col| self.symbol(Cell { row, col })).collect();
        let mut plain = format!("{} ", row_letter(row));
        plain.extend(symbols.iter().map(|symbol| format!("{:>2} ", symbol.label())));
        if let Some(last) = self.evidence.shots().last().filter(|last| last.cell.row == row) {
            // The brackets take the spaces on both sides of the label.
            let label = Symbol::Answer(last.answer).label();
            let end = MARGIN + CELL_WIDTH * (usize::from(last.cell.col) + 1);
            plain.replace_range(end - label.len() - 2..end, &format!("[{label}]"));
        }
        let mut text = plain[..MARGIN].to_owned();
        for (symbol, start) in symbols.iter().zip((MARGIN..).step_by(CELL_WIDTH)) {
            text += &symbol.paint(&plain[start..start + CELL_WIDTH], colour);
        }
        Line { text, width: plain.len() }
    }

    fn lines(&self, colour: Colour) -> Vec<Line> {
        let size = self.evidence.rules().size();
        let numbers: String = (1..=size.width()).map(|number| format!("{number:>2} ")).collect();
        let heading = [self.title.clone(), format!("{:MARGIN$}{numbers}", "")].map(Line::plain);
        heading.into_iter().chain((0..size.height()).map(|row| self.row(row, colour))).collect()
    }

    /// The board alone.
    pub(crate) fn to_text(&self, colour: Colour) -> String {
        self.lines(colour).iter().map(|line| format!("{}\n", line.text.trim_end())).collect()
    }

    /// The board with one of the same size to its right, or below it if the screen is too narrow for both.
    pub(crate) fn beside(&self, other: &Self, colour: Colour) -> String {
        let left = self.lines(colour);
        let right = other.lines(colour);
        let widest = |lines: &[Line]| lines.iter().map(|line| line.width).max().unwrap_or(0);
        let indent = widest(&left) + GAP;
        if indent + widest(&right) > SCREEN_WIDTH {
            return format!("{}\n{}", self.to_text(colour), other.to_text(colour));
        }
        let join = |(left, right): (&Line, &Line)| {
            format!("{}{}{}\n", left.text, " ".repeat(indent - left.width), right.text.trim_end())
        };
        left.iter().zip(&right).map(join).collect()
    }
}
