//! `febehrance generate`.

use std::hash::{BuildHasher, RandomState};

use crate::{Exit, args::GenerateArgs, console, failure::Failure, output::Output};

pub(crate) fn run(args: &GenerateArgs) -> Result<Exit, Failure> {
    // Nine digits are enough to differ from run to run, and few enough to type.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let puzzle = args.family.generate_seeded(args.size, args.rules.variant(), seed)?;
    if args.seed.is_none() {
        console::say(format_args!("seed: {seed}"));
    }
    Output::stdout().write(&puzzle.to_string())?;
    Ok(Exit::Done)
}
