//! Ruling out a length by cases: one half of any route is the faster one.
//!
//! Take two fronts, the move halfway between them, and any sum of levels as a mark. After that move a route has either
//! reached the mark, or it has not, and then it has passed the mark when played backwards. Each case is searched from
//! the front for which it is the fast half, where the [pace](crate::bound::pace) drops all that cannot make the mark in
//! time. That leaves each search about half the slack of the whole route. The few positions that do make it are a new
//! front, and the gap that remains is halved in turn.

use super::{
    Means, Pause,
    ends::{End, Ends, Span},
    pruner::Checkpoint,
    trial::Verdict,
};
use crate::bound::pace::{Axis, Gain, Paces};

/// A direction of travel, and the pace along it.
pub(super) struct Course {
    paces: Paces,
    /// As each [`End`] sees it.
    axes: [Axis; 2],
    /// A position's sums along the two axes add up to this.
    both_sums: Gain,
    /// Whether a symmetry turns each route into one that is as fast from the other end.
    is_reversible: bool,
}

/// The routes through a span on which one front has reached a mark by some depth.
pub(super) struct Case {
    span: Span,
    end: End,
    depth: usize,
    mark: Gain,
}

impl Course {
    /// Along the axis that leaves a route of `length` moves least to spare, among those that the symmetries keep.
    pub(super) fn new(ends: &Ends, length: usize) -> Option<Self> {
        let puzzle = ends.puzzle();
        let mut paces = Paces::new(puzzle)?;
        let axis = Axis::all(puzzle)
            .filter(|axis| ends.symmetries.agree_with(puzzle, axis))
            .min_by_key(|axis| paces.spare(puzzle, axis, length))?;
        let axes = [axis.clone(), axis.reversed()];
        let both_sums = axes.iter().map(|axis| axis.sum(puzzle.starts())).sum();
        Some(Self { paces, axes, both_sums, is_reversible: ends.symmetries.swap_reverses(puzzle, &axis) })
    }

    /// A case that holds a route of `length` moves if there is one.
    pub(super) fn first_case(&mut self, ends: &Ends, length: usize) -> Case {
        self.paces.extend_to(length.div_ceil(2));
        let (span, axis) = (ends.span(length), &self.axes[End::Starts as usize]);
        if self.is_reversible && length.is_multiple_of(2) {
            // A route that is short of half the way at half time has an image, played backwards, that is past it.
            let mark = axis.sum(ends.puzzle().starts()) + (axis.way(ends.puzzle()) + 1) / 2;
            Case { span, end: End::Starts, depth: length / 2, mark }
        } else {
            // Every route has reached any mark that low by its start, so this goes straight on to be split.
            Case { span, end: End::Starts, depth: 0, mark: Gain::MIN }
        }
    }

    /// Works through `cases` until one holds a route or none is left.
    pub(super) fn settle(&self, ends: &Ends, cases: &mut Vec<Case>, means: &mut Means<'_>) -> Result<Verdict, Pause> {
        while let Some((Case { span, end, depth, mark }, waiting)) = cases.split_last_mut() {
            let waiting: Vec<_> = waiting.iter().map(|case| &case.span).collect();
            while !span.is_dead()
                && let Some(moves) = depth.checked_sub(span[*end].depth + 1)
            {
                let checkpoint =
                    Checkpoint { axis: &self.axes[*end as usize], prospects: self.paces.prospects(moves), mark: *mark };
                ends.deepen(span, *end, Some(checkpoint), &waiting, means)?;
            }
            if span.gap() == 0
                && let Some(waypoint) = span.waypoint(means.alarm)?
            {
                return Ok(Verdict::Met(waypoint));
            }
            let next = self.split(span, means)?;
            cases.pop();
            cases.extend(next);
        }
        Ok(Verdict::RuledOut)
    }

    /// Cases that between them hold every route across the gap of `span`.
    fn split(&self, span: &Span, means: &Means<'_>) -> Result<Vec<Case>, Pause> {
        let case = |end: End, moves, mark| Case { span: span.clone(), end, depth: span[end].depth + moves, mark };
        let moves = match span.gap() {
            gap if gap == 0 || span.is_dead() => return Ok(Vec::new()),
            1 => return Ok(vec![case(span.cheaper_end(), 1, Gain::MIN)]),
            gap => [gap / 2, gap.div_ceil(2)],
        };
        let [ahead, behind] = End::BOTH.map(|end| self.highest(span, end, moves[end as usize], means));
        let (ahead, behind) = (ahead?, behind?);
        let spare = ahead + behind - self.both_sums;
        if spare < 0 {
            return Ok(Vec::new());
        }
        let mark = ahead - spare / 2;
        Ok(vec![case(End::Goals, moves[1], self.both_sums - mark + 1), case(End::Starts, moves[0], mark)])
    }

    /// The highest sum that the pace allows any position of a front after `moves` more moves.
    fn highest(&self, span: &Span, end: End, moves: usize, means: &Means<'_>) -> Result<Gain, Pause> {
        let (prospects, axis) = (self.paces.prospects(moves), &self.axes[end as usize]);
        let mut shards = span[end].layer.shards().iter().filter(|keys| !keys.is_empty());
        shards.try_fold(0, |highest, keys| {
            Pause::if_rung(means.alarm)?;
            Ok(keys.iter().map(|key| prospects.sum_from(axis, key.squares().collect())).fold(highest, Gain::max))
        })
    }
}
