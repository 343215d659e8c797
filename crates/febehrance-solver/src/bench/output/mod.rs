//! The rows of a comparison as tables and a plot.
//!
//! Each takes the rows of one whole comparison: there is at least one, and the first is the baseline's. Names hold no
//! control characters, and each format escapes whatever else it would act on.

pub(super) mod markdown;
pub(super) mod plot;
pub(super) mod spreadsheet;
