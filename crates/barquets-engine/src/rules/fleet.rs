//! The lengths of the ships in a game.

use std::{fmt, mem, str::FromStr};

use grid_core::pad;
use smallvec::SmallVec;

use super::{error::RulesError, limits::MAX_SIDE};

/// The lengths of the ships in a game. Ships of equal length are interchangeable.
///
/// It prints and parses as `5,4,3,3,2`. The default is the judge's: `5,4,4,3,3,3,2,2,2,2`.
///
/// ```
/// use barquets_engine::Fleet;
///
/// let fleet: Fleet = "2,5,3".parse()?;
/// assert_eq!(fleet.lengths(), [5, 3, 2]);
/// assert_eq!(fleet, Fleet::new([3, 2, 5])?);
/// # Ok::<(), barquets_engine::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<u16>", into = "Vec<u16>"))]
pub struct Fleet {
    lengths: SmallVec<[u16; 12]>,
}

impl Fleet {
    /// The most ships: one on each cell of the largest board.
    pub const MAX_SHIPS: usize = MAX_SIDE as usize * MAX_SIDE as usize;

    /// A fleet with these lengths, in any order.
    ///
    /// # Errors
    /// If there is no ship or more than [`Self::MAX_SHIPS`], or a length is 0 or over
    /// [`Rules::MAX_SIDE`](crate::Rules::MAX_SIDE).
    pub fn new(lengths: impl IntoIterator<Item = u16>) -> Result<Self, RulesError> {
        let mut lengths: SmallVec<_> = lengths.into_iter().take(Self::MAX_SHIPS + 1).collect();
        if !(1..=Self::MAX_SHIPS).contains(&lengths.len()) {
            return Err(RulesError::ShipCount { count: lengths.len(), limit: Self::MAX_SHIPS });
        }
        lengths.iter().copied().try_for_each(check_length)?;
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        Ok(Self { lengths })
    }

    /// One length a ship, longest first.
    pub fn lengths(&self) -> &[u16] {
        &self.lengths
    }

    /// How many ships have this length.
    pub(crate) fn count_of(&self, length: u16) -> usize {
        self.lengths.iter().filter(|&&own| own == length).count()
    }

    /// The lengths that are left, longest first, once each of `placed` has taken one if it can.
    pub(crate) fn without(&self, placed: impl Iterator<Item = u16>) -> Vec<u16> {
        let mut left = self.lengths.to_vec();
        for length in placed {
            if let Some(index) = left.iter().position(|&own| own == length) {
                left.remove(index);
            }
        }
        left
    }
}

pub(super) fn check_length(length: u16) -> Result<(), RulesError> {
    match length {
        1..=MAX_SIDE => Ok(()),
        _ => Err(RulesError::Length { length, limit: MAX_SIDE }),
    }
}

impl Default for Fleet {
    fn default() -> Self {
        Self { lengths: SmallVec::from_slice(&[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]) }
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            let mut separator = "";
            self.lengths.iter().try_for_each(|length| write!(f, "{}{length}", mem::replace(&mut separator, ",")))
        })
    }
}

impl FromStr for Fleet {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let lengths: Result<Vec<u16>, _> = text.split(',').map(|length| length.trim().parse()).collect();
        Self::new(lengths.map_err(|_| RulesError::FleetSyntax { found: text.to_owned() })?)
    }
}

impl TryFrom<Vec<u16>> for Fleet {
    type Error = RulesError;

    fn try_from(lengths: Vec<u16>) -> Result<Self, RulesError> {
        Self::new(lengths)
    }
}

impl From<Fleet> for Vec<u16> {
    fn from(fleet: Fleet) -> Self {
        fleet.lengths.into_vec()
    }
}
