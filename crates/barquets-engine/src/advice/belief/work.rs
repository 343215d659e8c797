//! A measure of effort that is the same on every machine.

/// A number of operations on words of sets. One takes about a nanosecond.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work(pub(crate) u64);

impl Work {
    /// How many times it pays for `cost`.
    pub(super) fn times(self, cost: Self) -> u64 {
        self.0 / cost.0
    }
}
