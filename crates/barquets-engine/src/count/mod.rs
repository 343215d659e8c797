//! The exact number of layouts, in all and with a ship on each cell.
//!
//! A [`Counter`] takes the rules, some ships that are in place, or the answers so far.

// `method` chooses between two ways to count, each with its argument: `skyline` for narrow boards, and `few_ships`.

mod cells;
mod counter;
mod error;
pub(crate) mod few_ships;
mod method;
#[cfg(test)]
pub(crate) mod oracle;
mod progress;
mod skyline;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use cells::CellCounts;
pub use counter::Counter;
pub(crate) use counter::DEFAULT_MEMORY_LIMIT;
pub use error::CountError;
pub(crate) use method::Census;
pub use progress::Progress;
pub(crate) use skyline::table::Table;
