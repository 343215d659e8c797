//! `febehrance solve`: search for short solutions, and write them even if a signal stops the search.

mod answer;
mod args;
mod batch;
mod resources;
mod saver;
mod search;
mod single;
mod status;
mod stored;

use std::time::Instant;

pub(crate) use args::Args;
use grid_cli::{Exit, Failure};

pub(crate) fn run(args: &Args, started: Instant, cli: &clap::Command) -> Result<Exit, Failure> {
    match (&args.out_dir, args.inputs.as_slice()) {
        (Some(folder), _) => batch::run(args, folder, cli),
        (None, [_, second, ..]) => Err(Failure::SecondInput { name: second.to_string(), flag: "--out-dir DIR" }),
        (None, at_most_one) => single::run(args, at_most_one.first(), started),
    }
}
