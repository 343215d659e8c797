//! What is left of a problem once some ships are placed.
//!
//! Every search here *branches*. It takes a set of placements of which every layout has at least one, such as those of
//! one length or those that meet a clue. Each layout has exactly one first member of that set. So trying the members in
//! turn, and barring each from the later tries, reaches every layout once, even among equal ships.

use std::iter;

use smallvec::SmallVec;

use super::{
    placements::{Placement, Placements, count},
    space::{Clue, Space},
};

/// One node of a search.
#[derive(Debug)]
pub(crate) struct Rest {
    /// Only of the groups that have a ship left.
    pub(crate) available: Placements,
    /// For each group, the ships to place.
    pub(crate) left: SmallVec<[u16; 8]>,
    /// The clues to meet, in ascending order.
    pub(crate) unmet: SmallVec<[Clue; 16]>,
}

/// How many available placements a group has, or a clue. The fewest sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Options<T> {
    pub(crate) placements: usize,
    pub(crate) of: T,
}

/// A derived one would copy the items one by one.
impl Clone for Rest {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            available: self.available.clone(),
            left: SmallVec::from_slice(&self.left),
            unmet: SmallVec::from_slice(&self.unmet),
        }
    }
}

impl Rest {
    /// The whole problem.
    pub(crate) fn root(space: &Space) -> Self {
        Self {
            available: space.allowed.clone(),
            left: SmallVec::from_slice(&space.fleet),
            unmet: space.clues().collect(),
        }
    }

    #[inline]
    pub(crate) fn ships(&self) -> usize {
        self.left.iter().copied().map(usize::from).sum()
    }

    /// The node whose layouts have `placement`. This node goes on with the other layouts.
    #[inline]
    pub(crate) fn branch(&mut self, space: &Space, placement: Placement) -> Self {
        self.available.remove(placement);
        let mut child = self.clone();
        space.near(placement).remove_from(&mut child.available);
        let group = space.group(placement);
        child.left[group] -= 1;
        if child.left[group] == 0 {
            child.available[space.words_of(group)].fill(0);
        }
        child.unmet.retain(|&mut clue| !space.meeting(clue).contains(placement));
        child
    }

    /// Leaves to the last ship only the placements that meet every clue that is left.
    #[inline]
    pub(crate) fn narrow_to_unmet_clues(&mut self, space: &Space) {
        for clue in self.unmet.drain(..) {
            iter::zip(self.available.iter_mut(), space.meeting(clue).iter()).for_each(|(word, meets)| *word &= meets);
        }
    }

    /// The available placements of `group`.
    pub(crate) fn of_group(&self, space: &Space, group: usize) -> Placements {
        let mut placements = Placements::empty(space.words());
        placements[space.words_of(group)].copy_from_slice(&self.available[space.words_of(group)]);
        placements
    }

    /// Whether some group has fewer placements than ships.
    #[inline]
    pub(crate) fn lacks_room(&self, space: &Space) -> bool {
        self.groups(space).any(|group| group.placements < self.left[group.of].into())
    }

    /// The groups that have a ship left, longest first.
    #[inline]
    pub(crate) fn groups(&self, space: &Space) -> impl Iterator<Item = Options<usize>> {
        let groups = (0..self.left.len()).filter(|&group| self.left[group] > 0);
        groups.map(|group| Options { placements: count(&self.available[space.words_of(group)]), of: group })
    }

    /// The unmet clue that the fewest placements meet.
    ///
    /// Returns `None` if no clue is unmet, or if the ships cannot meet them all: one clue has no placement, or more clues
    /// than there are ships have no placement in common, two by two.
    #[inline]
    pub(crate) fn hardest_clue(&self, space: &Space) -> Option<Options<Clue>> {
        let mut claimed = Placements::empty(space.words());
        let mut spare_ships = self.ships();
        let mut hardest: Option<Options<Clue>> = None;
        for &clue in &self.unmet {
            let meeting = || iter::zip(self.available.iter(), space.meeting(clue).iter()).map(|(a, b)| a & b);
            let placements = meeting().map(|word| word.count_ones() as usize).sum();
            if placements == 0 {
                return None;
            }
            if iter::zip(meeting(), claimed.iter()).all(|(word, claimed)| word & claimed == 0) {
                iter::zip(meeting(), claimed.iter_mut()).for_each(|(word, claimed)| *claimed |= word);
                spare_ships = spare_ships.checked_sub(1)?;
            }
            if hardest.is_none_or(|hardest| placements < hardest.placements) {
                hardest = Some(Options { placements, of: clue });
            }
        }
        hardest
    }
}
