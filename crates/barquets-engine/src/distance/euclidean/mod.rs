//! The Euclidean transform.
//!
//! Of the sources in one column, only the nearest to a row matters to that row: the column's *candidate*. A cell's
//! nearest source is one of its row's candidates, and the task is to find which without trying them all.
//!
//! The columns are cut into blocks of 16, with a vertical *seam* between each block and the next. Moving east along a
//! row brings a point strictly closer to an eastern source, relative to a western one. So if the nearest sources of
//! the seams on either side of a block lie in columns `a` and `b`, every nearest source of a cell in the block lies in
//! a column from `a` to `b`. Vector code tries exactly those candidates, on the 16 cells at once ([`row`]). The ranges
//! of neighbouring blocks share only their ends, so a row tries each column once, and one more for each seam.
//!
//! The nearest sources of the seams come from the usual linear algorithm, a lower envelope of parabolas down each seam
//! ([`seams`]). That algorithm is scalar and branches unpredictably, but it runs on only one column in 16.
//!
//! [`passes`] does all this in one southward and one northward pass, and keeps its notes in the output ([`notes`]).

mod notes;
mod passes;
mod row;
mod seams;

pub(super) use passes::{nearest, squared_distances};
