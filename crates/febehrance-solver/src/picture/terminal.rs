//! Boards as text.

use anstyle::{AnsiColor, Style};
use grid_core::{Cell, Colour, Square};

use super::frame::frames;
use crate::rules::{Puzzle, Solution, Xy};

/// What a cell shows.
#[derive(Clone, Copy)]
enum Mark {
    Empty,
    Goal,
    Player,
    PlayerOnGoal,
    /// The moving piece started or landed here.
    Passed,
}

impl Mark {
    fn draw(self, colour: Colour) -> String {
        let (symbol, style) = match self {
            Self::Empty => ('.', Style::new().dimmed()),
            Self::Goal => ('x', AnsiColor::Yellow.on_default()),
            Self::Player => ('o', AnsiColor::Cyan.on_default().bold()),
            Self::PlayerOnGoal => ('@', AnsiColor::Green.on_default().bold()),
            Self::Passed => ('*', AnsiColor::Magenta.on_default()),
        };
        match colour {
            Colour::Ansi => format!("{style}{symbol}{style:#}"),
            _ => symbol.to_string(),
        }
    }
}

/// The start of `puzzle`, north up, with the contest's coordinates and a key.
pub fn board(puzzle: &Puzzle, colour: Colour) -> String {
    let [player, goal, both] = [Mark::Player, Mark::Goal, Mark::PlayerOnGoal].map(|mark| mark.draw(colour));
    format!("{}{player} player, {goal} goal, {both} player on a goal\n", grid(puzzle, &[], colour))
}

/// The start, then the board after each move, with the moving piece in brackets and its way marked.
pub fn replay(solution: &Solution, colour: Colour) -> String {
    let frames =
        frames(solution).map(|frame| format!("\nmove {}\n{}", frame.caption, grid(&frame.after, &frame.stops, colour)));
    board(solution.puzzle(), colour) + &frames.collect::<String>()
}

fn grid(puzzle: &Puzzle, stops: &[Cell], colour: Colour) -> String {
    let size = puzzle.size();
    let mut text = String::new();
    let squares: Vec<Square> = puzzle.squares().collect();
    for row in squares.chunks(size.width().into()) {
        let mut line = format!("{:2} ", Xy::of(row[0].cell(), size).y);
        for &square in row {
            let mark = match (puzzle.starts().contains(square), puzzle.goals().contains(square)) {
                (true, true) => Mark::PlayerOnGoal,
                (true, false) => Mark::Player,
                _ if stops.contains(&square.cell()) => Mark::Passed,
                (false, true) => Mark::Goal,
                (false, false) => Mark::Empty,
            };
            let [open, close] = if stops.last() == Some(&square.cell()) { ['[', ']'] } else { [' ', ' '] };
            line += &format!("{open}{}{close}", mark.draw(colour));
        }
        text += line.trim_end();
        text.push('\n');
    }
    let axis: String = (1..=size.width()).map(|x| format!("{x:3}")).collect();
    format!("{text}  {axis}\n")
}
