//! Adding up the ways into one node, by subfleet.

use std::mem;

use super::{layer::Entry, subfleet::Subfleet, ways::Ways};

/// A sparse accumulator: a sum for every subfleet, and a list of those that are not zero.
///
/// The list makes reading and clearing cost as much as the node has entries, however many subfleets there are.
#[derive(Debug)]
pub(super) struct Accumulator<W> {
    sums: Vec<W>,
    /// Its first `len` items are the subfleets whose sum is not zero.
    touched: Vec<Subfleet>,
    len: usize,
}

impl<W: Ways> Accumulator<W> {
    /// An extra last slot collects the entries that have no ship of the group being placed. The sweep ignores it.
    pub(super) fn new(subfleets: usize) -> Self {
        Self { sums: vec![W::ZERO; subfleets + 1], touched: vec![Subfleet::EMPTY; subfleets + 2], len: 0 }
    }

    /// Adds `entries`, each of which has at least one way.
    #[inline]
    pub(super) fn add(&mut self, entries: impl Iterator<Item = Entry<W>>) {
        let sums = &mut self.sums[..];
        let touched = &mut self.touched[..];
        let mut len = self.len;
        for Entry { remaining, ways } in entries {
            let sum = &mut sums[remaining.index()];
            // To avoid a branch, every subfleet is written past the end of the list, which grows only for a new one.
            touched[len] = remaining;
            len += usize::from(*sum == W::ZERO);
            *sum = sum.saturating_add(ways);
        }
        self.len = len;
    }

    /// The number of sums that are not zero.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Takes the sums out, in the order of their first addition.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = Entry<W>> {
        let touched = &self.touched[..mem::take(&mut self.len)];
        touched
            .iter()
            .map(|&remaining| Entry { remaining, ways: mem::replace(&mut self.sums[remaining.index()], W::ZERO) })
    }
}
