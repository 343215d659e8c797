use std::path::PathBuf;

use barquets_engine::{Fleet, Generator, Rules, RulesError, Size, Touching, grid_core::SizeError, text::Language};
use clap::{
    Args, Parser, Subcommand,
    builder::{PathBufValueParser, TypedValueParser},
};

const EXAMPLES: &str = "\
Examples:
  barquets < game.inp                  answer the shots, as the judge expects
  barquets run game.inp --lang en      the same, in English
  barquets check game.inp --strict     judge the file itself
  barquets generate | barquets show    draw a random game
  barquets count --size 9x9            count the layouts

A game is its ships, such as `a1 3 h` (first cell, length, h or v), then its shots, such as `d8`.
Exit codes: 0 done, 1 `check` found a fault, 2 bad usage, bad input or an I/O failure, 130 interrupted.";

/// Battleship in which a miss tells how far the nearest ship is.
///
/// With no subcommand it runs `run`.
#[derive(Debug, Parser)]
#[command(name = "barquets", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) run: Run,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print the board and answer each shot
    #[command(after_help = "Example:\n  barquets run game.inp --lang en")]
    Run(Run),
    /// Report every broken rule and repeated shot in a game
    #[command(after_help = "Example:\n  barquets check game.inp --strict")]
    Check(Check),
    /// Make games with uniformly random fleets
    #[command(after_help = "Example:\n  barquets generate --seed 7 --count 10 --out-dir tests")]
    Generate(Generate),
    /// Print the exact number of layouts, using at most 512 MiB
    #[command(after_help = "Example:\n  barquets count --fleet 5,4,3,3,2 --touching")]
    Count(RuleArgs),
    /// Draw the fleet, the shots and the distance map
    #[command(after_help = "Example:\n  barquets show game.inp --svg game.svg")]
    Show(Show),
}

#[derive(Debug, Args)]
pub(crate) struct Run {
    #[command(flatten)]
    pub(crate) game: GameArgs,
    /// The language of the answers
    #[arg(long, value_name = "ca|en|es", default_value_t)]
    pub(crate) lang: Language,
}

#[derive(Debug, Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) game: GameArgs,
    /// Count each departure from the judge's exact format as a fault
    #[arg(long)]
    pub(crate) strict: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// Gives the same games in every release [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Shots in each game; none repeats until every cell is shot
    #[arg(long, value_name = "N", default_value_t = Generator::DEFAULT_SHOTS)]
    pub(crate) shots: u64,
    /// The number of games
    #[arg(long, value_name = "GAMES", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) count: u64,
    /// Write game-0001.inp and its expected output game-0001.cor, and so on, into this folder
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(folder))]
    pub(crate) out_dir: Option<PathBuf>,
    /// The language of the expected outputs
    #[arg(long, value_name = "ca|en|es", default_value_t, requires = "out_dir")]
    pub(crate) lang: Language,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

#[derive(Debug, Args)]
pub(crate) struct Show {
    #[command(flatten)]
    pub(crate) game: GameArgs,
    /// Write an SVG heat map instead of text; `-` is standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct GameArgs {
    /// The game file; `-` is standard input
    #[arg(default_value = "-")]
    pub(crate) input: PathBuf,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

#[derive(Debug, Args)]
pub(crate) struct RuleArgs {
    /// Columns by rows, up to 26x26
    #[arg(long, value_name = "WxH", default_value_t = Rules::default().size(), value_parser = size)]
    #[arg(help_heading = "Rules")]
    size: Size,
    /// The length of each ship
    #[arg(long, value_name = "LENGTHS", default_value_t, help_heading = "Rules")]
    fleet: Fleet,
    /// Let ships touch
    #[arg(long, help_heading = "Rules")]
    touching: bool,
}

impl RuleArgs {
    pub(crate) fn to_rules(&self) -> Result<Rules, RulesError> {
        Rules::new(self.size, self.fleet.clone(), if self.touching { Touching::Allowed } else { Touching::Forbidden })
    }
}

/// A [`Size`] has looser limits than a board, so its own would mislead.
fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|error| match error {
        SizeError::Syntax { .. } => error.to_string(),
        _ => format!("each side must be 1 to {} cells long", Rules::MAX_SIDE),
    })
}

fn folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.as_os_str() == "-" { Err("expected a folder; leave the flag out to print the games") } else { Ok(path) }
}
