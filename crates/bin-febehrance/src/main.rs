//! The `febehrance` command: arguments, files, the terminal, signals and exit codes.

mod args;
mod check;
mod console;
mod failure;
mod generate;
mod input;
mod output;
mod show;
mod signals;
mod solve;
mod usage;

use std::{io, process::ExitCode, time::Instant};

use args::{Cli, Command};
use clap::Parser;
use output::Output;

/// How the program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Done = 0,
    FaultFound = 1,
    Failed = 2,
    Interrupted = 130,
}

fn main() -> ExitCode {
    let started = Instant::now();
    let result = match Cli::try_parse().map(|cli| cli.command.unwrap_or(Command::Solve(cli.solve))) {
        Ok(Command::Solve(args)) => solve::run(&args, started),
        Ok(Command::Check(args)) => check::run(&args),
        Ok(Command::Generate(args)) => generate::run(&args),
        Ok(Command::Show(args)) => show::run(&args),
        Err(error) => usage::answer(error).map(|()| Exit::Done).map_err(|error| Output::stdout().failure(error)),
    };
    let exit = match result {
        Ok(exit) => exit,
        Err(failure) if failure.is_closed_pipe() => Exit::Done,
        Err(failure) => {
            console::say(format_args!("error: {}", failure.explain(console::colour_of(&io::stderr()))));
            Exit::Failed
        }
    };
    ExitCode::from(exit as u8)
}
