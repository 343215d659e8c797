//! The exact number of layouts.

mod counter;
mod error;
mod layer;
mod skyline;
mod subfleet;
mod sums;
mod sweep;
mod table;

pub use counter::Counter;
pub(crate) use counter::DEFAULT_MEMORY_LIMIT;
pub use error::CountError;
pub use sweep::Progress;
pub(crate) use table::Table;
