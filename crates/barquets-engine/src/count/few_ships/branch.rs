//! Splitting a count into smaller ones.
//!
//! Two identities make the tree.
//!
//! - *Branching*, as in `packing/rest.rs`: on the placements of one length, on those that meet a clue, or, if clues
//!   outnumber ships, on those that meet several.
//! - *Inclusion and exclusion.* The layouts that meet a clue are those that ignore it, less those that avoid it.
//!
//! Branching on a clue spends a ship, so it is the better one until the formula can take the ships that are left. From
//! then on, `n` clues cost `2^n` uses of the formula, which is often less than branching on one of them.

use crate::packing::{Placements, Rest, Space, count};

/// The most ships that the formula takes.
pub(super) const LEAF_SHIPS: usize = 3;

/// The most clues that a branch asks one ship to meet.
const MAX_SHARED: usize = 4;

/// How a node is counted.
#[derive(Debug)]
pub(super) enum Step {
    /// It has no layout.
    Dead,
    /// By the formula: no clue is unmet, and at most [`LEAF_SHIPS`] are left.
    Leaf,
    /// By [`Rest::branch`] on each of these placements, in ascending order.
    Branch(Placements),
    /// As itself, which has dropped one of its clues, less this node, which avoids that clue.
    Less(Rest),
}

impl Step {
    /// Decides how to count `rest`, and changes it as that step says.
    pub(super) fn choose(rest: &mut Rest, space: &Space) -> Self {
        let ships = rest.ships();
        if ships == 1 {
            rest.narrow_to_unmet_clues(space);
        }
        if rest.lacks_room(space) {
            return Self::Dead;
        }
        if rest.unmet.is_empty() && ships <= LEAF_SHIPS {
            return Self::Leaf;
        }
        let Some(scarcest) = rest.groups(space).min() else { return Self::Dead };
        if rest.unmet.is_empty() {
            return Self::Branch(rest.of_group(space, scarcest.of));
        }
        let Some(hardest) = rest.hardest_clue(space) else { return Self::Dead };
        let meeting = space.meeting(hardest.of);
        let is_cheap_to_exclude =
            |branches: usize| ships <= LEAF_SHIPS && rest.unmet.len() <= branches.ilog2() as usize;

        // With more clues than ships, some ship meets several. Each further one that it meets halves the work below.
        let shared = rest.unmet.len().div_ceil(ships).min(MAX_SHARED);
        if shared > 1 {
            let sharing = meeting_at_least(rest, space, shared);
            let branches = count(&sharing);
            if branches == 0 {
                return Self::Dead;
            }
            let is_less_work = branches >> (shared - 1) < hardest.placements;
            if is_less_work && !is_cheap_to_exclude(branches) {
                return Self::Branch(sharing);
            }
        }
        if is_cheap_to_exclude(hardest.placements) {
            rest.unmet.retain(|clue| *clue != hardest.of);
            Self::Less(Rest { available: rest.available.without(meeting), ..rest.clone() })
        } else if hardest.placements / 2 > scarcest.placements {
            // That leaves the clue to inclusion and exclusion, which doubles the work.
            Self::Branch(rest.of_group(space, scarcest.of))
        } else {
            Self::Branch(rest.available.and(meeting))
        }
    }
}

/// The available placements that meet at least this many unmet `clues`, up to [`MAX_SHARED`].
fn meeting_at_least(rest: &Rest, space: &Space, clues: usize) -> Placements {
    let of_word = |(index, &available): (usize, &u64)| {
        let mut at_least = [0; MAX_SHARED + 1];
        at_least[0] = available;
        for &clue in &rest.unmet {
            let meets = space.meeting(clue)[index];
            (0..MAX_SHARED).rev().for_each(|fewer| at_least[fewer + 1] |= at_least[fewer] & meets);
        }
        at_least[clues]
    };
    rest.available.iter().enumerate().map(of_word).collect()
}
