//! Messages on standard error, and colour.

use std::{
    env,
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use febehrance_solver::picture::Colour;

/// Unlike `eprintln!` it survives a closed standard error, which leaves nobody to tell.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn colour_of(stream: &impl IsTerminal) -> Colour {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|value| value == "dumb");
    if stream.is_terminal() && !is_refused { Colour::Ansi } else { Colour::Plain }
}
