//! `febehrance show`: draw a puzzle or each move of a solution, as text or as SVG.

use std::{iter, path::PathBuf};

use febehrance_solver::picture;
use grid_cli::{Exit, Failure, Input, Output, colour, output};

use crate::{files, rules::RuleArgs};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The puzzle
    input: Input,
    /// A solution to replay
    solution: Option<Input>,
    /// Write an SVG picture, animated if there is a solution, in place of text
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    files::refuse_stdin_twice(&args.input, args.solution.as_ref())?;
    let puzzle = files::accept(&args.input, files::read_puzzle(&args.input, args.rules.variant())?)?;
    let solution = match &args.solution {
        Some(input) => Some(files::accept(input, files::read_solution(input, &puzzle)?)?),
        None => None,
    };
    let drawing = match (&args.svg, &solution) {
        (None, None) => picture::board(&puzzle, colour::of_stdout()),
        (None, Some(solution)) => picture::replay(solution, colour::of_stdout()),
        (Some(_), None) => picture::board_svg(&puzzle),
        (Some(_), Some(solution)) => picture::replay_svg(solution),
    };
    match &args.svg {
        Some(path) => Output::open(path, iter::once(&args.input).chain(&args.solution))?.write(&drawing)?,
        None => output::print(&drawing)?,
    }
    Ok(Exit::Done)
}
