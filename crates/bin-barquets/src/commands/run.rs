//! `barquets run`: print the board and answer each shot, as the judge expects.

use std::io;

use barquets_engine::text::{self, AnswerError, Language};
use grid_cli::{Exit, Failure, output};

use crate::game_file::GameFile;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFile,
    /// The language of the answers
    #[arg(long, value_name = "ca|en|es", default_value_t)]
    lang: Language,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let rules = args.game.rules.to_rules()?;
    let source = args.game.open(&rules)?;
    // The engine buffers the answers, and flushes them before it waits for input. They have no colour, so they go
    // straight to standard output.
    match text::answer(&rules, args.lang, source, io::stdout().lock(), |finding| args.game.warn(&finding)) {
        Ok(()) => Ok(Exit::Done),
        Err(AnswerError::Input(error)) => Err(args.game.failure(&error)),
        Err(AnswerError::Output(error)) => Err(output::stdout_failure(error)),
        Err(other) => Err(other.into()),
    }
}
