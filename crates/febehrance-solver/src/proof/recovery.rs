//! Finding the moves of a route of which a search has found one position.
//!
//! Layers keep no parents, so the part before that position and the part after it are each searched again, and so on
//! down to single moves. Each part is a shortest route itself, or the whole would not be.

use grid_core::{Bitboard, invariant};

use super::{
    methods::Search,
    resources::{Halt, Resources},
    search::{
        frontier::{MeetingPoint, Verdict},
        space::SearchSpace,
    },
};
use crate::{rules::Puzzle, state::Route};

/// The route through `middle`, which `found_by` has found.
pub(super) fn recover(
    puzzle: &Puzzle,
    found_by: &Search,
    middle: MeetingPoint,
    resources: &mut Resources<'_>,
) -> Result<Route, Halt> {
    let mut positions = vec![puzzle.starts()];
    append(puzzle, found_by.length(), middle, found_by, resources, &mut positions)?;
    Ok(Route::new(positions))
}

/// Appends to `route` the positions after each of the `length` moves that solve `puzzle` by way of `middle`.
fn append(
    puzzle: &Puzzle,
    length: usize,
    middle: MeetingPoint,
    found_by: &Search,
    resources: &mut Resources<'_>,
    route: &mut Vec<Bitboard>,
) -> Result<(), Halt> {
    invariant!(length < 2 || (1..length).contains(&middle.moves_before), "{middle:?} is at an end");
    let parts = [
        (puzzle.between(puzzle.starts(), middle.position), middle.moves_before),
        (puzzle.between(middle.position, puzzle.goals()), length - middle.moves_before),
    ];
    for (part, length) in parts {
        if length <= 1 {
            route.extend((length == 1).then_some(part.goals()));
            continue;
        }
        let space = SearchSpace::new(&part, resources.pool);
        let verdict = found_by.with_same_method(&space, length).run(&space, resources)?;
        let Verdict::Met(middle) = verdict else { unreachable!("the layers held a route this long") };
        drop(space);
        append(&part, length, middle, found_by, resources, route)?;
    }
    Ok(())
}
