//! The choice between plain and coloured text.

/// Whether a picture in text may carry colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// Plain ASCII.
    Plain,
    /// With ANSI escape codes.
    Ansi,
}
