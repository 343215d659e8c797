//! `febehrance show`.

use std::io;

use febehrance_solver::picture;

use crate::{Exit, args::ShowArgs, console, failure::Failure, input::Input, output::Output};

pub(crate) fn run(args: &ShowArgs) -> Result<Exit, Failure> {
    let input = Input(&args.input);
    let answer = input.paired_with(args.solution.as_deref())?;
    let puzzle = input.accept(input.puzzle(args.rules.variant())?);
    let solution = answer.map(|answer| answer.solution(&puzzle).map(|parsed| answer.accept(parsed))).transpose()?;
    let colour = console::colour_of(&io::stdout());
    let drawing = match (&args.svg, &solution) {
        (None, None) => picture::board(&puzzle, colour),
        (None, Some(solution)) => picture::replay(solution, colour),
        (Some(_), None) => picture::board_svg(&puzzle),
        (Some(_), Some(solution)) => picture::replay_svg(solution),
    };
    match &args.svg {
        Some(path) => Output::open(path, [input].into_iter().chain(answer))?.write(&drawing)?,
        None => Output::stdout().write(&drawing)?,
    }
    Ok(Exit::Done)
}
