//! The `barquets` command: arguments, files, the terminal and exit codes.

mod args;
mod commands;
mod failure;
mod input;
mod output;

use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let done = |()| ExitCode::SUCCESS;
    let outcome = match cli.command.unwrap_or(Command::Run(cli.run)) {
        Command::Run(args) => commands::run(&args).map(done),
        Command::Check(args) => commands::check(&args),
        Command::Generate(args) => commands::generate(&args).map(done),
        Command::Count(rules) => commands::count(&rules).map(done),
        Command::Show(args) => commands::show(&args).map(done),
    };
    outcome.unwrap_or_else(failure::Failure::report)
}
