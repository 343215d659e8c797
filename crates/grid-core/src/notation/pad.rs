//! Width, fill and alignment for values that print in several pieces.

use std::fmt;

/// Formats all that `write` writes as one `str`, so that a width or a precision applies to the whole and to no part.
///
/// Without either, `write` goes straight to `f`, and nothing is allocated.
///
/// ```
/// use std::fmt;
///
/// struct Score(u8, u8);
///
/// impl fmt::Display for Score {
///     fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
///         grid_core::pad(f, |f| write!(f, "{}:{}", self.0, self.1))
///     }
/// }
///
/// assert_eq!(format!("{:.>6}", Score(2, 1)), "...2:1");
/// ```
///
/// # Errors
/// If `write` or `f` fails.
#[inline]
pub fn pad(f: &mut fmt::Formatter<'_>, write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() { write(f) } else { pad_whole(f, Pieces(&write)) }
}

#[cold]
fn pad_whole(f: &mut fmt::Formatter<'_>, pieces: Pieces<'_>) -> fmt::Result {
    let mut whole = String::new();
    // `to_string` would panic where this returns the error.
    fmt::write(&mut whole, format_args!("{pieces}"))?;
    f.pad(&whole)
}

/// Prints what its function writes.
struct Pieces<'a>(&'a dyn Fn(&mut fmt::Formatter<'_>) -> fmt::Result);

impl fmt::Display for Pieces<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
