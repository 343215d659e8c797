//! Splitting a count into smaller ones.
//!
//! Two identities make the tree.
//!
//! - *Branching.* Take a set of placements of which every layout has at least one: those of one length, those that
//!   meet a clue, or, if clues outnumber ships, those that meet several. Each layout has exactly one *first* member of
//!   the set. So the layouts are the sum, over the members, of those that have that one and no earlier one. That also
//!   counts equal ships only once.
//! - *Inclusion and exclusion.* The layouts that meet a clue are those that ignore it, less those that avoid it.
//!
//! Branching on a clue spends a ship, so it is the better one until the formula can take the ships that are left. From
//! then on, `n` clues cost `2^n` uses of the formula, which is often less than branching on one of them.

use std::iter;

use smallvec::{SmallVec, smallvec};

use super::space::{self, Placements, Space};
use crate::{count::problem::Problem, rules::Ship};

/// The most ships that the formula takes.
pub(super) const LEAF_SHIPS: usize = 3;

/// The most clues that a branch asks one ship to meet.
const MAX_SHARED: usize = 4;

/// What is left of a problem at one node of the tree.
#[derive(Debug)]
pub(super) struct Rest {
    /// Only of the groups that have a ship left.
    pub(super) available: Placements,
    /// For each group, the ships to place.
    pub(super) left: SmallVec<[u16; 8]>,
    /// The indices of the clues to meet.
    unmet: SmallVec<[u16; 16]>,
}

/// How a node is counted.
#[derive(Debug)]
pub(super) enum Step {
    /// It has no layout.
    Dead,
    /// By the formula: no clue is unmet, and at most [`LEAF_SHIPS`] are left.
    Leaf,
    /// By [`Rest::branch`] on each of these placements, in ascending order.
    Branch(Placements),
    /// As itself, which no longer has one of its clues, less this node, which avoids that clue.
    Less(Rest),
}

impl Rest {
    pub(super) fn root(problem: &Problem, space: &Space) -> Self {
        let left = problem.groups.iter().map(|group| group.ships as u16).collect();
        Self { available: space.allowed(problem), left, unmet: (0..problem.clues.len() as u16).collect() }
    }

    /// As `clone`, which would copy the items one by one.
    pub(super) fn copy(&self) -> Self {
        let (available, left) = (SmallVec::from_slice(&self.available), SmallVec::from_slice(&self.left));
        Self { available, left, unmet: SmallVec::from_slice(&self.unmet) }
    }

    pub(super) fn ships(&self) -> usize {
        self.left.iter().copied().map(usize::from).sum()
    }

    /// Rules out `placement` from now on.
    pub(super) fn exclude(&mut self, placement: usize) {
        self.available[placement / 64] &= !(1 << (placement % 64));
    }

    /// The node whose layouts have `placement`, and the ship that it is. This node goes on with the other layouts.
    pub(super) fn branch(&mut self, space: &Space, placement: usize) -> (Self, Ship) {
        self.exclude(placement);
        let ((group, ship), mut child) = (space.ship(placement), self.copy());
        space.remove_near(&mut child.available, ship);
        child.left[group] -= 1;
        if child.left[group] == 0 {
            child.available[space.words_of(group)].fill(0);
        }
        child.unmet.retain(|&mut clue| space.meeting[usize::from(clue)][placement / 64] >> (placement % 64) & 1 == 0);
        (child, ship)
    }

    /// Decides how to count this node, and changes it as that step says.
    pub(super) fn step(&mut self, space: &Space) -> Step {
        let ships = self.ships();
        if ships == 1 {
            for clue in self.unmet.drain(..) {
                iter::zip(&mut self.available, &space.meeting[usize::from(clue)])
                    .for_each(|(word, meets)| *word &= meets);
            }
        }
        // The number of placements of the group that has the fewest, and that group.
        let mut scarcest = (usize::MAX, 0);
        for (group, &left) in self.left.iter().enumerate().filter(|&(_, &left)| left > 0) {
            let placements = space::len(&self.available[space.words_of(group)]);
            if placements < left.into() {
                return Step::Dead;
            }
            scarcest = scarcest.min((placements, group));
        }
        if self.unmet.is_empty() {
            return if ships <= LEAF_SHIPS { Step::Leaf } else { self.branch_on_group(space, scarcest.1) };
        }
        let Some((placements, index)) = self.hardest_clue(space, ships) else { return Step::Dead };
        let meeting = &space.meeting[usize::from(self.unmet[index])];
        let is_cheap_to_exclude =
            |branches: usize| ships <= LEAF_SHIPS && self.unmet.len() <= branches.ilog2() as usize;
        // With more clues than ships, some ship meets several. Each further one that it meets halves the work below.
        if let several @ 2.. = self.unmet.len().div_ceil(ships).min(MAX_SHARED) {
            let sharing = self.meeting_at_least(space, several);
            match space::len(&sharing) {
                0 => return Step::Dead,
                branches if branches >> (several - 1) < placements && !is_cheap_to_exclude(branches) => {
                    return Step::Branch(sharing);
                }
                _ => {}
            }
        }
        if is_cheap_to_exclude(placements) {
            self.unmet.remove(index);
            let mut avoiding = self.copy();
            iter::zip(&mut avoiding.available, meeting).for_each(|(word, meets)| *word &= !meets);
            Step::Less(avoiding)
        } else if placements / 2 > scarcest.0 {
            // That leaves the clue to inclusion and exclusion, which doubles the work.
            self.branch_on_group(space, scarcest.1)
        } else {
            Step::Branch(iter::zip(&self.available, meeting).map(|(word, meets)| word & meets).collect())
        }
    }

    /// The available placements that meet at least this many unmet `clues`, up to [`MAX_SHARED`].
    fn meeting_at_least(&self, space: &Space, clues: usize) -> Placements {
        let of_word = |(index, &available): (usize, &u64)| {
            let mut at_least = [0; MAX_SHARED + 1];
            at_least[0] = available;
            for &clue in &self.unmet {
                let meets = space.meeting[usize::from(clue)][index];
                (0..MAX_SHARED).rev().for_each(|fewer| at_least[fewer + 1] |= at_least[fewer] & meets);
            }
            at_least[clues]
        };
        self.available.iter().enumerate().map(of_word).collect()
    }

    fn branch_on_group(&self, space: &Space, group: usize) -> Step {
        let (mut placements, words): (Placements, _) = (smallvec![0; space.words()], space.words_of(group));
        placements[words.clone()].copy_from_slice(&self.available[words]);
        Step::Branch(placements)
    }

    /// The fewest placements that meet one unmet clue, and the index of that clue in the list.
    ///
    /// Returns `None` if `ships` cannot meet all the clues: one has no placement, or more than `ships` share none.
    fn hardest_clue(&self, space: &Space, ships: usize) -> Option<(usize, usize)> {
        let mut claimed: Placements = smallvec![0; space.words()];
        let (mut hardest, mut needed) = ((usize::MAX, 0), 0);
        for (index, &clue) in self.unmet.iter().enumerate() {
            let meeting = || iter::zip(&self.available, &space.meeting[usize::from(clue)]).map(|(a, b)| a & b);
            if iter::zip(meeting(), &claimed).all(|(word, claimed)| word & claimed == 0) {
                iter::zip(meeting(), &mut claimed).for_each(|(word, claimed)| *claimed |= word);
                needed += 1;
            }
            hardest = hardest.min((meeting().map(|word| word.count_ones() as usize).sum(), index));
            if hardest.0 == 0 || needed > ships {
                return None;
            }
        }
        Some(hardest)
    }
}
