//! The flags that set a solve's threads and memory, and fitting them to the machine.

use std::{num::NonZeroUsize, thread};

use febehrance_solver::Solver;
use grid_cli::{
    message,
    room::{self, MemoryWish, Request, Resources},
};

/// The solver uses no more, so no more need room.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

#[derive(Debug, clap::Args)]
pub(super) struct ResourceArgs {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "MIB", value_parser = grid_cli::memory::parser(Solver::MIN_MEMORY_LIMIT_MIB))]
    #[arg(help = format!(
        "The most memory to use, at least {} [default: {}]",
        Solver::MIN_MEMORY_LIMIT_MIB,
        Solver::DEFAULT_MEMORY_LIMIT_MIB
    ))]
    memory_limit: Option<usize>,
}

impl ResourceArgs {
    /// What the system has room for, with a warning for each flag that had to be lowered.
    pub(super) fn fit(&self, effort: Option<u64>) -> Resources {
        let threads = self.threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let memory_mib = self.memory_limit.unwrap_or(Solver::DEFAULT_MEMORY_LIMIT_MIB);
        let wanted = Resources { threads: threads.min(MAX_THREADS), memory_mib };
        let memory_wish = if self.memory_limit.is_some() { MemoryWish::Chosen } else { MemoryWish::Default };
        let grant = room::fit(Request { wanted, memory_wish, least_memory_mib: Solver::MIN_MEMORY_LIMIT_MIB });

        let mut given = grant.resources;
        if effort.is_some() {
            // The result of an effort depends on the memory, and must not depend on the threads.
            given.memory_mib = grant.assured_memory_mib;
        }
        if self.threads.is_some() && given.threads < wanted.threads {
            warn_of_lowered("--threads", threads.get(), given.threads.get());
        }
        if self.memory_limit.is_some() && given.memory_mib < memory_mib {
            warn_of_lowered("--memory-limit", memory_mib, given.memory_mib);
        }
        given
    }
}

fn warn_of_lowered(flag: &str, from: usize, to: usize) {
    message::warn(format_args!("`{flag} {from}` is lowered to {to}, to fit the system's limits on this process"));
}
