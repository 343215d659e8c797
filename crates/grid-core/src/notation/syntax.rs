//! What the `FromStr` of small values share: their error, and the look-up of a name.

use std::fmt::Display;

/// The text is not the printed form of a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected {expected}, found `{found}`")]
#[non_exhaustive]
pub struct SyntaxError {
    /// The forms that are accepted, in words.
    pub expected: String,
    /// The text.
    pub found: String,
}

impl SyntaxError {
    /// The error for `found`, where `expected` belongs.
    pub fn new(expected: impl Display, found: &str) -> Self {
        Self { expected: expected.to_string(), found: found.to_owned() }
    }
}

/// The first of `values` that prints as `text`, in either case of ASCII letters.
///
/// ```
/// use grid_core::{Direction, parse_name};
///
/// let ways = [Direction::East, Direction::West];
/// assert_eq!(parse_name("West", &ways), Ok(Direction::West));
/// assert_eq!(parse_name("up", &ways).unwrap_err().to_string(), "expected east or west, found `up`");
/// ```
///
/// # Errors
/// If none does. The message lists the names.
pub fn parse_name<T: Copy + Display>(text: &str, values: &[T]) -> Result<T, SyntaxError> {
    let found = values.iter().find(|value| value.to_string().eq_ignore_ascii_case(text));
    found.copied().ok_or_else(|| SyntaxError::new(alternatives(values), text))
}

/// Such as `4, 6 or 8`.
fn alternatives(values: &[impl Display]) -> String {
    match values.iter().map(ToString::to_string).collect::<Vec<_>>().as_slice() {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}
