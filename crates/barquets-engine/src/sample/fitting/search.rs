//! Finding the layouts that fit, by backtracking.
//!
//! Each step [branches](crate::packing::Rest) on the placements that meet the hardest clue or, once all clues are met,
//! on those of the longest ship to place. So it reaches each layout exactly once.

use std::ops::ControlFlow;

use rand_chacha::ChaCha8Rng;

use super::list::LayoutList;
use crate::{
    packing::{Placement, Placements, Rest, Space, Work, count, members, select},
    sample::uniform,
};

/// The steps of the first try at finding one layout, for each ship. A search that went wrong early can take very long
/// to notice, so it starts afresh, with half as many steps again each time.
const FIRST_TRY_STEPS_PER_SHIP: usize = 8;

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
    let root = Rest::root(space);
    let mut layouts = LayoutList::new(space);
    let mut room = 0..limit;
    let steps_left = affordable_steps(space, work).min(2 * (limit + root.ships()));
    let flow = Search { space, placed: Vec::new(), steps_left, shuffle: None }.extend(root, &mut |layout| {
        layouts.push(layout.iter().copied());
        if room.next().is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    flow.is_continue().then_some(layouts)
}

/// Looks for any layout that fits. The first try places all ships at random, and each later one half as many.
pub(crate) fn find_one(space: &Space, work: Work, rng: &mut ChaCha8Rng) -> Found {
    let root = Rest::root(space);
    let mut steps = FIRST_TRY_STEPS_PER_SHIP * root.ships();
    let mut spent = 0;
    let mut scattered = root.ships();
    while spent <= affordable_steps(space, work) {
        let mut found = None;
        let mut search =
            Search { space, placed: Vec::new(), steps_left: steps, shuffle: Some(Shuffle { rng, scattered }) };
        let flow = search.extend(root.clone(), &mut |layout| {
            found = Some(layout.to_vec());
            ControlFlow::Break(())
        });
        match (found, flow) {
            (Some(layout), _) => return Found::Layout(layout),
            (None, ControlFlow::Continue(())) => return Found::NoneExists,
            (None, ControlFlow::Break(())) => spent += steps,
        }
        steps += steps / 2;
        scattered /= 2;
    }
    Found::GaveUp
}

fn affordable_steps(space: &Space, work: Work) -> usize {
    work.times(Work((space.words() * (space.clues().len() / 4 + 8)) as f64))
}

/// One run of the search.
struct Search<'a> {
    space: &'a Space,
    placed: Vec<Placement>,
    steps_left: usize,
    shuffle: Option<Shuffle<'a>>,
}

/// Tries placements in a random order: those that meet a clue, and those of the first `scattered` ships. The other ships
/// are tried in ascending order, which packs them tightly.
struct Shuffle<'a> {
    rng: &'a mut ChaCha8Rng,
    scattered: usize,
}

impl Search<'_> {
    /// Visits each way to complete the placed ships. Breaks if `visit` does, or if the steps run out.
    fn extend(&mut self, mut rest: Rest, visit: &mut impl FnMut(&[Placement]) -> ControlFlow<()>) -> ControlFlow<()> {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return ControlFlow::Break(()) };
        self.steps_left = steps_left;
        if rest.ships() == 1 {
            rest.narrow_to_unmet_clues(self.space);
            return members(&rest.available).try_for_each(|last| {
                self.placed.push(last);
                visit(&self.placed)?;
                self.placed.pop();
                ControlFlow::Continue(())
            });
        }
        let Some(mut choices) = branches(self.space, &rest) else { return ControlFlow::Continue(()) };
        for choices_left in (1..=count(&choices) as u32).rev() {
            let rank = match &mut self.shuffle {
                Some(Shuffle { rng, scattered }) if !rest.unmet.is_empty() || self.placed.len() < *scattered => {
                    uniform::below(rng, choices_left)
                }
                _ => 0,
            };
            let placement = Placement::new(select(&choices, rank));
            choices.remove(placement);
            self.placed.push(placement);
            self.extend(rest.branch(self.space, placement), visit)?;
            self.placed.pop();
        }
        ControlFlow::Continue(())
    }
}

/// Placements of which every layout of `rest` has one, or `None` if it is plain that there is no layout.
fn branches(space: &Space, rest: &Rest) -> Option<Placements> {
    let ship_cells: usize =
        space.lengths.iter().zip(&rest.left).map(|(length, ships)| usize::from(length * ships)).sum();
    let unmet_hits = rest.unmet.partition_point(|clue| clue.index() < space.hits);
    if unmet_hits > ship_cells || rest.lacks_room(space) {
        None
    } else if rest.unmet.is_empty() {
        Some(rest.of_group(space, rest.groups(space).next()?.of))
    } else {
        Some(rest.available.and(space.meeting(rest.hardest_clue(space)?.of)))
    }
}
