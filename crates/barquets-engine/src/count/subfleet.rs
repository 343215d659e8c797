//! Numbering the subsets of a fleet.
//!
//! Ships of one length are a kind. A subset's number has one digit a kind, which counts its ships of that kind.

use super::error::CountError;
use crate::placement::Setup;

/// The number of a subset.
pub(super) type Subfleet = u16;

pub(super) const EMPTY: Subfleet = 0;

#[derive(Debug)]
pub(super) struct Kind {
    pub(super) length: u16,
    /// Each subset less one such ship, or [`Subfleets::len`] if it has none.
    pub(super) taken_from: Vec<Subfleet>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    /// The cells that its ships claim together.
    pub(super) claim: u32,
    /// One bit for each kind that it has.
    pub(super) kinds: u32,
}

#[derive(Debug)]
pub(super) struct Subfleets {
    pub(super) kinds: Vec<Kind>,
    pub(super) summaries: Vec<Summary>,
}

impl Subfleets {
    /// The subsets of the ships that `setup` has yet to place.
    pub(super) fn new(setup: &Setup) -> Result<Self, CountError> {
        let remaining = setup.remaining();
        let groups = || remaining.chunk_by(u16::eq);
        // At most 27^26, for 26 ships of each length, which fits.
        let subsets: u128 = groups().map(|group| group.len() as u128 + 1).product();
        let len =
            Subfleet::try_from(subsets).map_err(|_| CountError::Variety { subsets, limit: Subfleet::MAX.into() })?;

        let mut summaries = vec![Summary { claim: 0, kinds: 0 }; len.into()];
        let mut kinds = Vec::new();
        let mut stride = 1;
        for group in groups() {
            let (length, radix) = (group[0], group.len() as Subfleet + 1);
            let ships_in = |subfleet: Subfleet| subfleet / stride % radix;
            for (subfleet, summary) in (0..len).zip(&mut summaries) {
                summary.claim += u32::from(ships_in(subfleet)) * setup.claim(length) as u32;
                summary.kinds |= u32::from(ships_in(subfleet) > 0) << kinds.len();
            }
            let taken_from = (0..len).map(|from| if ships_in(from) > 0 { from - stride } else { len }).collect();
            kinds.push(Kind { length, taken_from });
            stride *= radix;
        }
        Ok(Self { kinds, summaries })
    }

    pub(super) fn len(&self) -> usize {
        self.summaries.len()
    }

    pub(super) fn whole(&self) -> Subfleet {
        (self.len() - 1) as Subfleet
    }
}
