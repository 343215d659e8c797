//! What both searches run on: threads and budgets.

mod budget;
mod crew;

pub use budget::Cancel;
pub(crate) use budget::{Alarm, Meter, Quota};
pub(crate) use crew::Crew;
