//! The ships that are off the board.

/// Footprints that have no place yet.
#[derive(Clone, Debug, Default)]
pub(super) struct Pool {
    /// How many there are with each longer side.
    counts: [u16; 32],
    /// A bit for each count that is not zero.
    present: u32,
    /// The sum of their longer sides.
    total_length: u32,
}

impl Pool {
    pub(super) fn add(&mut self, long: u8) {
        self.counts[usize::from(long)] += 1;
        self.present |= 1 << long;
        self.total_length += u32::from(long);
    }

    pub(super) fn take(&mut self, long: u8) {
        self.counts[usize::from(long)] -= 1;
        self.present &= !(u32::from(self.counts[usize::from(long)] == 0) << long);
        self.total_length -= u32::from(long);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.present == 0
    }

    pub(super) fn total_length(&self) -> u32 {
        self.total_length
    }

    /// The different longer sides, longest first.
    pub(super) fn longs(&self) -> impl Iterator<Item = u8> + use<> {
        let mut left = self.present;
        std::iter::from_fn(move || {
            let long = left.checked_ilog2()?;
            left ^= 1 << long;
            Some(long as u8)
        })
    }
}
