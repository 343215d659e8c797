//! Places on a board and the ways between them: sizes, cells, directions and distances.

mod cell;
mod cells;
mod direction;
mod metric;
mod size;
mod walk;

pub use cell::Cell;
pub(crate) use cells::Cells;
pub use direction::{Connectivity, Direction};
pub use metric::Metric;
pub use size::{OffBoardError, Size, SizeError};
pub use walk::Neighbour;
