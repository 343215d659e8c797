//! Telling the caller how far a count has come.

/// How far a count has come. Steps are not equally long, and start again if one method gives way to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Progress {
    /// The steps finished.
    pub done: usize,
    /// The steps in all.
    pub total: usize,
}

/// Where a method sends its progress.
pub(super) type Report<'a> = &'a mut dyn FnMut(Progress);
