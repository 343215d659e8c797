//! The `barquets` command: arguments, files, the terminal, signals and exit codes.

mod args;
mod commands;
mod failure;
mod input;
mod output;
mod signals;
mod usage;

use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use failure::Failure;

fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) => usage::answer(error).map(|()| ExitCode::SUCCESS).map_err(Failure::of_stdout),
    };
    outcome.unwrap_or_else(Failure::report)
}

fn run(cli: Cli) -> Result<ExitCode, Failure> {
    let done = |()| ExitCode::SUCCESS;
    match cli.command.unwrap_or(Command::Run(cli.run)) {
        Command::Run(args) => commands::run(&args).map(done),
        Command::Check(args) => commands::check(&args),
        Command::Generate(args) => commands::generate(&args).map(done),
        Command::Count(rules) => commands::count(&rules).map(done),
        Command::Show(args) => commands::show(&args).map(done),
    }
}
