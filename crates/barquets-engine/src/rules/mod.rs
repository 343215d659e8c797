//! What a game is made of: a board, a fleet, ships, and the names of cells.

mod error;
mod fleet;
mod limits;
mod notation;
mod ruleset;
mod ship;

pub use error::RulesError;
pub use fleet::Fleet;
pub use notation::cell_name;
pub(crate) use notation::{last_cell, row_letter};
pub use ruleset::{Rules, Touching};
pub use ship::{Orientation, Ship};
