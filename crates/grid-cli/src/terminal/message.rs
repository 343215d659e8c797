//! Messages to the user, on standard error.

use std::fmt::Display;

use super::colour;

/// Writes `message` and a line end.
pub fn say(message: impl Display) {
    // One write keeps the line whole when several processes share the stream. If it fails there is nowhere left to
    // say so, and `eprintln!` would panic.
    let _ = colour::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Reports something that does not stop the command.
pub fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}

/// Reports something that could not be done.
pub fn error(message: impl Display) {
    say(format_args!("error: {message}"));
}
