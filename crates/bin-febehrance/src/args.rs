//! The command line.

use std::{num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand};
use febehrance_solver::{
    Family, PieceCount, Puzzle, Solver, Variant,
    grid_core::{Connectivity, Size, SizeError},
};

const EXAMPLES: &str = "\
Examples:
  febehrance                                  solve febehrance.gir into febehrance.cik
  febehrance solve puzzle.gir --time-limit 10 print a solution after ten seconds
  febehrance solve puzzle.gir --prove         try to prove that no solution is shorter
  febehrance check puzzle.gir answer.cik      judge a solution
  febehrance generate --family camps          print a random puzzle
  febehrance show puzzle.gir answer.cik       draw each move

Exit codes: 0 done, 1 `check` found a fault, 2 bad usage, bad input or an I/O failure, 130 interrupted.";

/// Solves Febehrance: solitaire Halma without diagonals, in as few moves as it can.
///
/// With no subcommand it runs `solve`. `-` in place of a file means a standard stream.
#[derive(Debug, Parser)]
#[command(name = "febehrance", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) solve: SolveArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find a short solution, and a bound on how short one can be
    #[command(after_help = "Example:\n  febehrance solve puzzle.gir -o answer.cik --time-limit 0.5")]
    Solve(SolveArgs),
    /// Judge a solution, or a puzzle alone
    #[command(after_help = "Example:\n  febehrance check puzzle.gir answer.cik --strict")]
    Check(CheckArgs),
    /// Print a random puzzle
    #[command(after_help = "Example:\n  febehrance generate --size 12x9 --family sides --seed 7 > puzzle.gir")]
    Generate(GenerateArgs),
    /// Draw a puzzle, or each move of a solution
    #[command(after_help = "Example:\n  febehrance show puzzle.gir answer.cik --svg replay.svg")]
    Show(ShowArgs),
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    /// The puzzle [default: febehrance.gir]
    pub(crate) input: Option<PathBuf>,
    /// Where the solution goes [default: standard output with INPUT, febehrance.cik without]
    #[arg(short, long)]
    pub(crate) output: Option<PathBuf>,
    /// How long the whole run may take [default: 1, or no limit with --effort]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub(crate) time_limit: Option<Duration>,
    /// Positions to expand; gives the same output on any machine
    #[arg(long, value_name = "N")]
    pub(crate) effort: Option<u64>,
    /// Find a good solution, then spend the rest of the budget on the lower bound
    #[arg(long)]
    pub(crate) prove: bool,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(crate) threads: Option<NonZeroUsize>,
    /// The most memory to use, at least 32
    #[arg(long, value_name = "MIB", default_value_t = Solver::DEFAULT_MEMORY_LIMIT_MIB, value_parser = mebibytes)]
    pub(crate) memory_limit: usize,
    /// Print no progress and no summary
    #[arg(short, long)]
    pub(crate) quiet: bool,
    /// Print one JSON object; an output file still gets the contest's format
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) rules: Rules,
}

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    /// The puzzle
    pub(crate) input: PathBuf,
    /// The solution to judge; without it, the puzzle is judged
    pub(crate) solution: Option<PathBuf>,
    /// Make each departure from the exact format or the contest's limits a fault
    #[arg(long)]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) rules: Rules,
}

#[derive(Debug, Args)]
pub(crate) struct GenerateArgs {
    /// Columns by rows
    #[arg(long, value_name = "WxH", default_value = "10x10", value_parser = size)]
    pub(crate) size: Size,
    /// scatter, sides, camps, gather or spread
    #[arg(long, default_value_t)]
    pub(crate) family: Family,
    /// Gives the same puzzle in every release [default: random, printed to standard error]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) rules: Rules,
}

#[derive(Debug, Args)]
pub(crate) struct ShowArgs {
    /// The puzzle
    pub(crate) input: PathBuf,
    /// A solution to replay
    pub(crate) solution: Option<PathBuf>,
    /// Write an SVG picture, animated if there is a solution, in place of text
    #[arg(long, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) rules: Rules,
}

#[derive(Debug, Args)]
pub(crate) struct Rules {
    /// The number of pieces, 1 to 19
    #[arg(long, value_name = "K", default_value = "9", value_parser = pieces)]
    pieces: PieceCount,
    /// 4 for Febehrance, 6 for Chinese checkers, 8 for Halma
    #[arg(long, value_name = "4|6|8", default_value = "4", value_parser = directions)]
    directions: Connectivity,
}

impl Rules {
    pub(crate) fn variant(&self) -> Variant {
        Variant::new(self.pieces, self.directions)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

fn pieces(text: &str) -> Result<PieceCount, Box<dyn std::error::Error + Send + Sync>> {
    Ok(PieceCount::new(text.parse()?)?)
}

fn directions(text: &str) -> Result<Connectivity, &'static str> {
    let found = Connectivity::ALL.into_iter().find(|connectivity| text.parse() == Ok(connectivity.directions().len()));
    found.ok_or("expected 4, 6 or 8")
}

/// A [`Size`] has looser limits than a board, so its own would mislead.
fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|error| match error {
        SizeError::Syntax { .. } => error.to_string(),
        _ => format!("each side must be 1 to {} cells long", Puzzle::MAX_SIDE),
    })
}

fn mebibytes(text: &str) -> Result<usize, String> {
    let least = Solver::MIN_MEMORY_LIMIT_MIB;
    text.parse()
        .ok()
        .filter(|&limit| limit >= least)
        .ok_or_else(|| format!("expected a whole number of MiB, at least {least}"))
}
