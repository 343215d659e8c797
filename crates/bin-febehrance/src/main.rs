//! The `febehrance` command: arguments, files, the terminal, signals and exit codes.

mod args;
mod check;
mod console;
mod failure;
mod generate;
mod input;
mod output;
mod show;
mod solve;

use std::{io, process::ExitCode, time::Instant};

use args::{Cli, Command};
use clap::Parser;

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
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => solve::run(&args, started),
        Command::Check(args) => check::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Show(args) => show::run(&args),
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
