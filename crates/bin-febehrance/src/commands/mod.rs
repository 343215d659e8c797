//! The subcommands of `febehrance`. Each is a file with its `Args` and its `run`, and a variant of [`Command`].

mod check;
mod generate;
mod show;
pub(crate) mod solve;

use std::time::Instant;

use grid_cli::{Exit, Failure};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Find a short solution, and a bound on how short one can be
    #[command(after_help = "Example:\n  febehrance solve puzzle.gir -o answer.cik --time-limit 0.5")]
    Solve(solve::Args),
    /// Judge a solution, or a puzzle alone
    #[command(after_help = "Example:\n  febehrance check puzzle.gir answer.cik --strict")]
    Check(check::Args),
    /// Print a random puzzle
    #[command(after_help = "Example:\n  febehrance generate --size 12x9 --family sides --seed 7 > puzzle.gir")]
    Generate(generate::Args),
    /// Draw a puzzle, or each move of a solution
    #[command(after_help = "Example:\n  febehrance show puzzle.gir answer.cik --svg replay.svg")]
    Show(show::Args),
}

impl Command {
    /// Runs it in a process that began at `started`.
    pub(crate) fn run(&self, started: Instant) -> Result<Exit, Failure> {
        match self {
            Self::Solve(args) => solve::run(args, started),
            Self::Check(args) => check::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Show(args) => show::run(args),
        }
    }
}
