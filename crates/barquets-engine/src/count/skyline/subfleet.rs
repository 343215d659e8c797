//! Numbering the subfleets, which are the subsets of the ships to place.
//!
//! The ships of one group are interchangeable, so a subfleet is a count for each group. Its number has those counts as
//! digits, in mixed radix: a group of `n` ships has a digit from 0 to `n`. The empty subfleet is then the first number
//! and the whole fleet the last.

use crate::{
    count::error::CountError,
    packing::{Problem, footprint_area},
};

/// The number of a subfleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Subfleet(u16);

impl Subfleet {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of groups, with one bit for each. Every group at least doubles the subfleets, so there are fewer than 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GroupSet(u32);

impl GroupSet {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn contains(self, group: u8) -> bool {
        self.0 >> group & 1 == 1
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What the sweep asks about a subfleet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    /// The area of its footprints together.
    pub(super) area: u32,
    /// The groups of which it has a ship.
    pub(super) groups: GroupSet,
}

/// Tables over all the subfleets of one fleet.
#[derive(Debug)]
pub(super) struct Subfleets {
    /// For each group and subfleet, what remains once a ship of that group is placed. A subfleet that has no such ship
    /// maps to the number past the last, which spares the innermost loop a branch.
    pub(super) after_placing: Vec<Vec<Subfleet>>,
    summaries: Vec<Summary>,
}

impl Subfleets {
    /// The subsets of the ships that `problem` has to place.
    pub(super) fn new(problem: &Problem) -> Result<Self, CountError> {
        // At most 27^26, for 26 ships of each length, which fits.
        let subsets: u128 = problem.groups.iter().map(|group| group.ships as u128 + 1).product();
        let len = u16::try_from(subsets).map_err(|_| CountError::Variety { subsets, limit: u16::MAX.into() })?;

        let mut summaries = vec![Summary { area: 0, groups: GroupSet::EMPTY }; len.into()];
        let mut after_placing = Vec::new();
        // What one ship of the current group adds to a number.
        let mut stride = 1;
        for group in &problem.groups {
            let radix = group.ships as u16 + 1;
            let digit = |number: u16| number / stride % radix;
            for (number, summary) in (0..len).zip(&mut summaries) {
                summary.area += u32::from(digit(number)) * footprint_area(group.length, problem.margin) as u32;
                summary.groups.0 |= u32::from(digit(number) > 0) << after_placing.len();
            }
            let less_one = |number| Subfleet(if digit(number) > 0 { number - stride } else { len });
            after_placing.push((0..len).map(less_one).collect());
            stride *= radix;
        }
        Ok(Self { after_placing, summaries })
    }

    pub(super) fn len(&self) -> usize {
        self.summaries.len()
    }

    /// The subfleet with every ship.
    pub(super) fn whole(&self) -> Subfleet {
        Subfleet((self.len() - 1) as u16)
    }

    /// Returns `None` for the number past the last subfleet, which [`Self::after_placing`] can give.
    pub(super) fn summary(&self, subfleet: Subfleet) -> Option<&Summary> {
        self.summaries.get(subfleet.index())
    }
}
