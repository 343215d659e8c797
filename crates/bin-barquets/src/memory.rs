//! The flag that limits the memory of exact counting, and the errors that it can lift.

use barquets_engine::CountError;
use grid_cli::Failure;

const LEAST_MIB: usize = 1;
const DEFAULT_MIB: usize = 512;

#[derive(Debug, clap::Args)]
pub(crate) struct MemoryArgs {
    /// The most memory to use for exact counting, at least 1
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MIB, value_parser = grid_cli::memory::parser(LEAST_MIB))]
    memory_limit: usize,
}

impl MemoryArgs {
    /// The limit, as the library's builders take it.
    pub(crate) fn bytes(&self) -> usize {
        self.memory_limit.saturating_mul(1 << 20)
    }
}

/// `error` as a failure, which names the flag if that could help.
pub(crate) fn count_failure(error: CountError) -> Failure {
    match error {
        CountError::Memory { .. } => Failure::other(format_args!("{error}, or raise `--memory-limit`")),
        _ => error.into(),
    }
}
