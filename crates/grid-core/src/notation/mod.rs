//! What every value needs to print and parse itself, and to word an error.

mod colour;
mod invisible;
mod line;
mod pad;
mod syntax;

pub use colour::Colour;
pub(crate) use invisible::Escaped;
#[cfg(feature = "text")]
pub(crate) use invisible::{CodePoint, is_invisible};
pub use line::Line;
pub use pad::pad;
pub use syntax::{SyntaxError, parse_name};
