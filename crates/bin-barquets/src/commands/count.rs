//! `barquets count`: print the exact number of layouts.

use barquets_engine::Counter;
use grid_cli::{Exit, Failure, Progress, output};

use crate::{
    memory::{self, MemoryArgs},
    rules::RuleArgs,
};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    memory: MemoryArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let counter = Counter::new(args.rules.to_rules()?).memory_limit(args.memory.bytes());
    let bar = Progress::bar();
    let layouts =
        counter.count_with_progress(|steps| bar.set_steps(steps.done, steps.total)).map_err(memory::count_failure)?;
    // The bar is erased first, since the number may go to the same terminal.
    drop(bar);
    output::print(&format!("{layouts}\n"))?;
    Ok(Exit::Done)
}
