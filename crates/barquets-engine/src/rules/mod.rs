//! What a game is made of: the size of its board, a fleet, and ships.

mod error;
mod fleet;
mod limits;
pub(crate) mod notation;
mod ruleset;
mod ship;

pub use error::RulesError;
pub use fleet::Fleet;
pub(crate) use notation::{cell_name, last_cell, row_letter};
pub use ruleset::{Rules, Touching};
pub use ship::{Orientation, Ship};
