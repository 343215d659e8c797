//! The value of `--size`.

use std::fmt::Display;

use clap::builder::ValueParser;
use grid_core::{Size, SizeError};

/// Parses `WxH` for a game whose board has sides of at most `max_side` cells.
///
/// The game's library enforces that limit. It is only quoted here, where a [`Size`] would quote its own far looser one.
pub fn parser(max_side: impl Display) -> ValueParser {
    let out_of_range = format!("each side must be 1 to {max_side} cells long");
    ValueParser::new(move |text: &str| {
        text.parse::<Size>().map_err(|error| match error {
            SizeError::Syntax { .. } => error.to_string(),
            _ => out_of_range.clone(),
        })
    })
}
