//! Whether a standard stream gets colour, and writers that can show it.
//!
//! `anstream` decides, from the stream and from `NO_COLOR`, `CLICOLOR_FORCE`, `CLICOLOR`, `TERM` and `CI`. A caller
//! asks before it draws, so text for a plain stream holds no escape codes and needs no filter.

use std::{
    io::{self, Write},
    sync::LazyLock,
};

use anstream::{
    AutoStream, ColorChoice,
    stream::{AsLockedWrite, RawStream},
};
use grid_core::Colour;

/// How to draw text that goes to standard output.
pub fn of_stdout() -> Colour {
    static COLOUR: LazyLock<Colour> = LazyLock::new(|| decide(&io::stdout()));
    *COLOUR
}

/// How to draw text that goes to standard error.
pub fn of_stderr() -> Colour {
    static COLOUR: LazyLock<Colour> = LazyLock::new(|| decide(&io::stderr()));
    *COLOUR
}

fn decide(stream: &impl RawStream) -> Colour {
    if AutoStream::choice(stream) == ColorChoice::Never { Colour::Plain } else { Colour::Ansi }
}

/// Standard output, for text drawn with [`of_stdout`].
pub(crate) fn stdout() -> Box<dyn Write> {
    writer(io::stdout().lock(), of_stdout())
}

/// Standard error, for text drawn with [`of_stderr`].
pub(crate) fn stderr() -> Box<dyn Write> {
    writer(io::stderr().lock(), of_stderr())
}

/// A Windows console must be told to accept escape codes, or have them translated. `anstream` does either.
fn writer<S: RawStream + AsLockedWrite + 'static>(stream: S, colour: Colour) -> Box<dyn Write> {
    if colour == Colour::Plain { Box::new(stream) } else { Box::new(AutoStream::always(stream)) }
}
