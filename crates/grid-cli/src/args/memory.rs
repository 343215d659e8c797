//! The value of `--memory-limit`.

use clap::builder::ValueParser;

/// Parses a `usize` of mebibytes, for a command that needs at least `least`.
pub fn parser(least: usize) -> ValueParser {
    ValueParser::new(move |text: &str| {
        text.parse::<usize>()
            .ok()
            .filter(|&limit| limit >= least)
            .ok_or_else(|| format!("expected a whole number of MiB, at least {least}"))
    })
}
