//! `barquets generate`: make random games, on standard output or as test cases in a folder, or the edge cases.

use std::{io, mem, path::PathBuf};

use barquets_engine::{Generator, Uniformity, text::Language};
use clap::builder::{PathBufValueParser, TypedValueParser};
use grid_cli::{Exit, Failure, message, output, seed};

use crate::{memory::MemoryArgs, rules::RuleArgs, test_cases};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Gives the same games in every release [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Shots in each game; none repeats until every cell is shot
    #[arg(long, value_name = "N", default_value_t = Generator::DEFAULT_SHOTS)]
    shots: u64,
    /// The number of games
    #[arg(long, value_name = "GAMES", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Write game-0001.inp and its expected output game-0001.cor, and so on, into this folder
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(parse_folder))]
    out_dir: Option<PathBuf>,
    /// The language of the expected outputs
    #[arg(long, value_name = "ca|en|es", default_value_t, requires = "out_dir")]
    lang: Language,
    /// Use the Markov chain at once: fast even on a large, tight board, but only close to uniform
    #[arg(long)]
    quick: bool,
    /// Write named games that are each aimed at one mistake, in place of random ones
    #[arg(long, requires = "out_dir", conflicts_with_all = ["seed", "shots", "count", "quick", "memory_limit"])]
    edge_cases: bool,
    #[command(flatten)]
    memory: MemoryArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let rules = args.rules.to_rules()?;
    if let Some(folder) = args.out_dir.as_ref().filter(|_| args.edge_cases) {
        test_cases::write_edge_cases(&test_cases::edge_cases(&rules)?, args.lang, folder)?;
        return Ok(Exit::Done);
    }
    let seed = args.seed.unwrap_or_else(seed::pick);
    let cells = rules.size().area();
    if args.shots > cells as u64 {
        message::warn(format_args!("{} shots on {cells} cells must repeat, which `check` reports", args.shots));
    }
    let uniformity = if args.quick { Uniformity::Approximate } else { Uniformity::ExactIfPossible };
    let generator =
        Generator::new(rules, seed).shots(args.shots).memory_limit(args.memory.bytes()).uniformity(uniformity);
    let mut has_warned = false;
    for index in 0..args.count {
        let game = generator.game(index)?;
        if !game.is_exactly_uniform() && !mem::replace(&mut has_warned, true) {
            warn_of_chain(args, index + 1);
        }
        if let Some(folder) = &args.out_dir {
            test_cases::write(&game, args.lang, folder, index + 1)?;
        } else {
            // Two blank lines separate games, because one already separates the ships from the shots.
            output::print(if index == 0 { "" } else { "\n\n" })?;
            game.write_input(io::stdout().lock()).map_err(output::stdout_failure)?;
        }
    }
    if let Some(folder) = &args.out_dir {
        test_cases::warn_of_leftovers(folder, args.count);
    }
    Ok(Exit::Done)
}

/// Says that game `number` is the first whose layout comes from the chain.
fn warn_of_chain(args: &Args, number: u64) {
    if args.quick {
        return message::warn("`--quick` draws layouts with a Markov chain, so they are only close to uniform");
    }
    let others = if number < args.count { ", as later ones may be" } else { "" };
    message::warn(format_args!(
        "exact sampling gave up on game {number}, so its layout comes from a Markov chain and is only close to \
         uniform{others}; `--quick` goes there at once, and a higher `--memory-limit` may keep it exact"
    ));
}

fn parse_folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.as_os_str() == "-" { Err("expected a folder; leave the flag out to print the games") } else { Ok(path) }
}
