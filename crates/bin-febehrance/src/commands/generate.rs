//! `febehrance generate`: print a random puzzle.

use febehrance_solver::{Family, Puzzle, grid_core::Size};
use grid_cli::{Exit, Failure, output, seed, size};

use crate::rules::RuleArgs;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Columns by rows
    #[arg(long, value_name = "WxH", default_value = "10x10", value_parser = size::parser(Puzzle::MAX_SIDE))]
    size: Size,
    /// scatter, sides, camps, gather or spread
    #[arg(long, default_value_t)]
    family: Family,
    /// Gives the same puzzle in every release [default: random, printed to standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let seed = args.seed.unwrap_or_else(seed::pick);
    let puzzle = args.family.generate_seeded(args.size, args.rules.variant(), seed)?;
    output::print(&puzzle.to_string())?;
    Ok(Exit::Done)
}
