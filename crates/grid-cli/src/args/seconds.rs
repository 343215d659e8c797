//! The value of `--time-limit`.

use std::time::Duration;

use clap::builder::ValueParser;

/// Parses a [`Duration`], which may be zero.
pub fn parser() -> ValueParser {
    ValueParser::new(|text: &str| parse(text).ok_or("expected a number of seconds, such as 10 or 0.5"))
}

/// Parses a [`Duration`] above zero.
pub fn positive_parser() -> ValueParser {
    ValueParser::new(|text: &str| {
        parse(text).filter(|limit| !limit.is_zero()).ok_or("expected a number of seconds above 0, such as 10 or 0.5")
    })
}

fn parse(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}
