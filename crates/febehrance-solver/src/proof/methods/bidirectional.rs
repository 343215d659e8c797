//! Bidirectional breadth-first search for a route of one length: the two frontiers advance until they meet.

use crate::proof::{
    resources::{Halt, Resources},
    search::{
        frontier::{End, FrontierPair, Verdict},
        space::SearchSpace,
    },
};

/// Advances the smaller frontier each time. If a symmetry swaps the two ends, only the one from the starts is searched,
/// and the other is its mirror image.
pub(crate) fn run(
    space: &SearchSpace,
    pair: &mut FrontierPair,
    resources: &mut Resources<'_>,
) -> Result<Verdict, Halt> {
    while !pair.has_empty_frontier() {
        if pair.moves_between() == 0 {
            return Ok(pair.meeting_point(resources.stop)?.map_or(Verdict::RuledOut, Verdict::Met));
        }
        match &space.symmetries.swapping {
            Some(mapping) if pair[End::Starts].depth > pair[End::Goals].depth => {
                space.mirror(pair, mapping, resources)?;
            }
            Some(_) => space.advance(pair, End::Starts, None, &[], resources)?,
            None => space.advance(pair, pair.cheaper_end(), None, &[], resources)?,
        }
    }
    Ok(Verdict::RuledOut)
}
