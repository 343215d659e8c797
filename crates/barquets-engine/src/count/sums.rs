use std::mem;

use super::subfleet::Subfleet;

/// The sums for one node: dense, with a list of the subfleets in use so that clearing is cheap.
#[derive(Debug)]
pub(super) struct Sums {
    ways: Vec<u128>,
    used: Vec<Subfleet>,
    len: usize,
}

impl Sums {
    /// One slot past the last subfleet takes the entries that lack the ship being placed.
    pub(super) fn new(subfleets: usize) -> Self {
        Self { ways: vec![0; subfleets + 1], used: vec![0; subfleets + 2], len: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, entries: impl Iterator<Item = (Subfleet, u128)>) {
        let (sums, used, mut len) = (&mut self.ways[..], &mut self.used[..], self.len);
        for (subfleet, ways) in entries {
            let sum = &mut sums[usize::from(subfleet)];
            used[len] = subfleet;
            len += usize::from(*sum == 0);
            *sum = sum.saturating_add(ways);
        }
        self.len = len;
    }

    pub(super) fn drain(&mut self) -> impl Iterator<Item = (Subfleet, u128)> {
        let used = &self.used[..mem::take(&mut self.len)];
        used.iter().map(|&subfleet| (subfleet, mem::take(&mut self.ways[usize::from(subfleet)])))
    }
}
