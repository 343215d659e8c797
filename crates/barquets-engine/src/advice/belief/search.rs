//! Finding the layouts that fit, by backtracking.
//!
//! Each step takes a set of placements of which every layout needs one: those that meet the unmet clue with the fewest
//! left, or, once all clues are met, those of the longest ship to place. It tries each in turn, and bars it from the
//! later tries. A layout is thus reached only through the first of its placements in that set, and so exactly once.

use std::{iter, ops::ControlFlow};

use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::{
    bits,
    list::LayoutList,
    space::{Clue, Placement, Space},
    work::Work,
};
use crate::sample::uniform;

/// The steps of the first try at finding one layout, for each ship. A search that went wrong early can take very long
/// to notice, so it starts afresh, with half as many steps again each time.
const FIRST_TRY_STEPS_PER_SHIP: u64 = 8;

type Set = SmallVec<[u64; 12]>;

/// What came of looking for one layout.
#[derive(Debug)]
pub(crate) enum Found {
    Layout(Vec<Placement>),
    /// It is proven that none fits.
    NoneExists,
    GaveUp,
}

/// Every layout that fits, or `None` if there are more than `limit`, too many dead ends, or more steps than `work` pays for.
pub(crate) fn list_all(space: &Space, limit: usize, work: Work) -> Option<LayoutList> {
    let (mut layouts, mut room) = (LayoutList::new(space), 0..limit);
    let steps = affordable_steps(space, work).min(2 * (limit + space.fleet_size()) as u64);
    let flow = Search::new(space, steps, None).run(&mut |layout| {
        layouts.push(layout);
        if room.next().is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    flow.is_continue().then_some(layouts)
}

/// Looks for any layout that fits.
pub(crate) fn find_one(space: &Space, work: Work, rng: &mut ChaCha8Rng) -> Found {
    let step_limit = affordable_steps(space, work);
    let (mut steps, mut spent) = (FIRST_TRY_STEPS_PER_SHIP * space.fleet_size() as u64, 0);
    while spent <= step_limit {
        let mut found = None;
        let flow = Search::new(space, steps, Some(rng)).run(&mut |layout| {
            found = Some(layout.to_vec());
            ControlFlow::Break(())
        });
        match (found, flow) {
            (Some(layout), _) => return Found::Layout(layout),
            (None, ControlFlow::Continue(())) => return Found::NoneExists,
            (None, ControlFlow::Break(())) => spent += steps,
        }
        steps += steps / 2;
    }
    Found::GaveUp
}

fn affordable_steps(space: &Space, work: Work) -> u64 {
    work.times(Work((space.allowed.len() * (space.clues / 4 + 8)) as u64))
}

/// One run of the search.
struct Search<'a> {
    space: &'a Space,
    placed: Vec<Placement>,
    /// For each kind, the ships still to place.
    unplaced: Vec<usize>,
    /// For each clue, the placed ships that meet it.
    witnesses: Vec<u16>,
    steps_left: u64,
    /// Shuffles the ways to meet a clue. Other ships are always tried in reading order, which packs them tightly.
    rng: Option<&'a mut ChaCha8Rng>,
}

impl<'a> Search<'a> {
    fn new(space: &'a Space, steps: u64, rng: Option<&'a mut ChaCha8Rng>) -> Self {
        let unplaced = space.kinds.iter().map(|kind| kind.ships).collect();
        Self { space, placed: Vec::new(), unplaced, witnesses: vec![0; space.clues], steps_left: steps, rng }
    }

    /// Breaks if `visit` does, or if the steps run out.
    fn run(mut self, visit: &mut impl FnMut(&[Placement]) -> ControlFlow<()>) -> ControlFlow<()> {
        self.extend(Set::from_slice(&self.space.allowed), visit)
    }

    /// Visits each way to complete the placed ships from the placements in `open`.
    fn extend(&mut self, mut open: Set, visit: &mut impl FnMut(&[Placement]) -> ControlFlow<()>) -> ControlFlow<()> {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return ControlFlow::Break(()) };
        self.steps_left = steps_left;
        let space = self.space;
        if self.placed.len() + 1 == space.fleet_size() {
            return self.finish(open, visit);
        }
        let Some(longest) = self.unplaced.iter().position(|&ships| ships > 0).filter(|_| !self.is_dead_end(&open))
        else {
            return ControlFlow::Continue(());
        };

        let clue = self.tightest_clue(&open);
        let words = &space.kinds[longest].words;
        let mut choices: Set = match clue {
            Some(clue) => iter::zip(&open, space.meeting(clue)).map(|(open, meeting)| open & meeting).collect(),
            None => (0..words.end).map(|word| if word < words.start { 0 } else { open[word] }).collect(),
        };
        for choices_left in (1..=bits::len(&choices)).rev() {
            let rank = self.rng.as_mut().filter(|_| clue.is_some()).map_or(0, |rng| uniform::below(rng, choices_left));
            let placement = Placement(bits::select(&choices, rank) as u16);
            bits::remove(&mut choices, placement.index());
            bits::remove(&mut open, placement.index());
            self.try_placement(placement, &open, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// As [`Self::extend`] for the last ship, which must meet every clue that is left.
    fn finish(&mut self, mut open: Set, visit: &mut impl FnMut(&[Placement]) -> ControlFlow<()>) -> ControlFlow<()> {
        for clue in unmet(&self.witnesses) {
            iter::zip(&mut open, self.space.meeting(clue)).for_each(|(open, meeting)| *open &= meeting);
        }
        for number in bits::members(&open) {
            self.placed.push(Placement(number as u16));
            visit(&self.placed)?;
            self.placed.pop();
        }
        ControlFlow::Continue(())
    }

    fn try_placement(
        &mut self,
        placement: Placement,
        open: &[u64],
        visit: &mut impl FnMut(&[Placement]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (space, kind) = (self.space, self.space.kind(placement));
        let mut open: Set =
            iter::zip(open, space.clashing(placement)).map(|(open, clashing)| open & !clashing).collect();
        self.unplaced[kind] -= 1;
        if self.unplaced[kind] == 0 {
            open[space.kinds[kind].words.clone()].fill(0);
        }
        space.clues_of(placement).iter().for_each(|clue| self.witnesses[clue.index()] += 1);
        self.placed.push(placement);

        self.extend(open, visit)?;

        self.placed.pop();
        space.clues_of(placement).iter().for_each(|clue| self.witnesses[clue.index()] -= 1);
        self.unplaced[kind] += 1;
        ControlFlow::Continue(())
    }

    /// Whether a kind has fewer placements than ships, or the ships are too short to cover the hits.
    fn is_dead_end(&self, open: &[u64]) -> bool {
        let mut kinds = iter::zip(&self.space.kinds, &self.unplaced);
        let cells: usize = kinds.clone().map(|(kind, ships)| usize::from(kind.length) * ships).sum();
        kinds.any(|(kind, &ships)| (bits::len(&open[kind.words.clone()]) as usize) < ships)
            || self.witnesses[..self.space.hits].iter().filter(|&&ships| ships == 0).count() > cells
    }

    /// The unmet clue that the fewest placements in `open` meet.
    fn tightest_clue(&self, open: &[u64]) -> Option<Clue> {
        unmet(&self.witnesses).min_by_key(|&clue| {
            iter::zip(open, self.space.meeting(clue)).map(|(open, meeting)| (open & meeting).count_ones()).sum::<u32>()
        })
    }
}

/// The clues that no placed ship meets.
fn unmet(witnesses: &[u16]) -> impl Iterator<Item = Clue> {
    (0..).map(Clue).zip(witnesses).filter(|&(_, &ships)| ships == 0).map(|(clue, _)| clue)
}
