//! `barquets show`: draw a game, as text or as SVG.

use std::path::PathBuf;

use barquets_engine::{Picture, text};
use grid_cli::{Exit, Failure, Output, colour, output};

use crate::game_file::GameFile;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFile,
    /// Write an SVG heat map instead of text; `-` is standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let rules = args.game.rules.to_rules()?;
    let game = &args.game;
    // A game may be long, or typed by hand, so a bad output is refused first.
    let svg = args.svg.as_deref().map(|path| Output::open(path, [&game.input])).transpose()?;
    let (draft, shots) =
        text::read(&rules, game.open(&rules)?, |finding| game.warn(&finding)).map_err(|error| game.failure(&error))?;
    let mut picture = Picture::new(&draft)?;
    for shot in shots {
        picture.mark_shot(shot.map_err(|error| game.failure(&error))?)?;
    }
    match svg {
        Some(svg) => svg.write(&picture.to_svg())?,
        None => output::print(&picture.to_text(colour::of_stdout()))?,
    }
    Ok(Exit::Done)
}
