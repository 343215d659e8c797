//! Growing layers from the two ends of a puzzle.

use std::{
    ops::{Index, IndexMut},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{
    Means, Pause, Waypoint,
    key::Key,
    layer::{Growing, Inlet, Layer},
    pruner::{Checkpoint, Limits, Pruner, Scratch},
    symmetry::{Mapping, Symmetries},
};
use crate::{
    Puzzle,
    board::Board,
    simd::BackEnd,
    work::{Alarm, Crew},
};

/// Positions that a thread takes between looks at the clock.
const BATCH: usize = 256;

/// The end that a front grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Starts,
    Goals,
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Starts, Self::Goals];
}

/// Positions that are `depth` moves from one end.
#[derive(Clone)]
pub(super) struct Front {
    pub(super) depth: usize,
    pub(super) layer: Arc<Layer>,
}

/// A front from each [`End`], for a route of `length` moves that passes through both.
#[derive(Clone)]
pub(super) struct Span {
    pub(super) length: usize,
    fronts: [Front; 2],
}

impl Span {
    /// The moves between the fronts.
    pub(super) fn gap(&self) -> usize {
        self.length - self.fronts[0].depth - self.fronts[1].depth
    }

    pub(super) fn is_dead(&self) -> bool {
        self.fronts.iter().any(|front| front.layer.len() == 0)
    }

    /// The memory of the layers of this span and of `others`, each counted once.
    fn bytes_with<'a>(&'a self, others: &[&'a Self]) -> usize {
        let mut layers: Vec<_> =
            others.iter().copied().chain([self]).flat_map(|span| &span.fronts).map(|front| &front.layer).collect();
        layers.sort_by_key(|layer| Arc::as_ptr(layer));
        layers.dedup_by_key(|layer| Arc::as_ptr(layer));
        layers.iter().map(|layer| layer.bytes()).sum()
    }

    /// The end whose front is smaller. One that has not moved yet goes first, so the fronts never meet at an end.
    pub(super) fn cheaper_end(&self) -> End {
        let [ahead, behind] = self.fronts.each_ref().map(|front| (front.depth > 0, front.layer.len()));
        if behind < ahead { End::Goals } else { End::Starts }
    }

    /// A position that both fronts hold, once there is no gap.
    pub(super) fn waypoint(&self, alarm: &Alarm) -> Result<Option<Waypoint>, Pause> {
        let [ahead, behind] = &self.fronts;
        let key = ahead.layer.first_shared_with(&behind.layer, alarm)?;
        Ok(key.map(|key| Waypoint { position: key.squares().collect(), moves_before: ahead.depth }))
    }
}

impl Index<End> for Span {
    type Output = Front;

    fn index(&self, end: End) -> &Front {
        &self.fronts[end as usize]
    }
}

impl IndexMut<End> for Span {
    fn index_mut(&mut self, end: End) -> &mut Front {
        &mut self.fronts[end as usize]
    }
}

/// The tables of one puzzle.
pub(super) struct Ends {
    board: Board,
    pub(super) symmetries: Symmetries,
    pruners: [Pruner; 2],
}

impl Ends {
    pub(super) fn new(puzzle: &Puzzle, crew: &Crew) -> Self {
        let back_end = BackEnd::best();
        let pruners = crew.both([*puzzle, puzzle.reversed()], |leg| Pruner::new(&leg, back_end));
        Self { board: Board::new(puzzle), symmetries: Symmetries::of(puzzle), pruners }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.pruners[0].leg()
    }

    pub(super) fn connection_bound(&self) -> usize {
        let [ahead, behind] = self.pruners.each_ref().map(Pruner::bound_at_start);
        ahead.max(behind)
    }

    /// The span of a whole route.
    pub(super) fn span(&self, length: usize) -> Span {
        let front = |pruner: &Pruner| Front { depth: 0, layer: Layer::of(Key::of(pruner.leg().starts())).into() };
        Span { length, fronts: self.pruners.each_ref().map(front) }
    }

    /// Moves a front on by one move. The layers of the `waiting` spans take memory too.
    pub(super) fn deepen(
        &self,
        span: &mut Span,
        end: End,
        checkpoint: Option<Checkpoint<'_>>,
        waiting: &[&Span],
        means: &mut Means<'_>,
    ) -> Result<(), Pause> {
        let front = &span[end];
        if front.layer.len() as u64 > means.meter.affordable() {
            return Err(Pause::Budget);
        }
        means.meter.spend(front.layer.len() as u64);
        let next = Growing::new(means.bytes.saturating_sub(span.bytes_with(waiting)));
        let limits = Limits { moves_left: span.length - front.depth - 1, checkpoint };
        let scratch = || Scratch::new(self.board.clone(), &self.symmetries, Inlet::new(&next));
        share_out(&front.layer, &next, means, scratch, |scratch, keys| {
            self.pruners[end as usize].expand(keys, limits, scratch);
        });
        span[end] = finish(next, front.depth + 1, means)?;
        Ok(())
    }

    /// Makes the front from the goals the image of the one from the starts, under a symmetry that swaps the two.
    pub(super) fn mirror(&self, span: &mut Span, mapping: &Mapping, means: &Means<'_>) -> Result<(), Pause> {
        let next = Growing::new(means.bytes.saturating_sub(span.bytes_with(&[])));
        let mirror = |inlet: &mut Inlet<'_>, keys: &[Key]| {
            keys.iter().for_each(|key| inlet.add(self.symmetries.key(mapping.image(key.squares()))));
        };
        share_out(&span[End::Starts].layer, &next, means, || Inlet::new(&next), mirror);
        span[End::Goals] = finish(next, span[End::Starts].depth, means)?;
        Ok(())
    }
}

fn finish(next: Growing, depth: usize, means: &Means<'_>) -> Result<Front, Pause> {
    // An alarm never stops ringing, so a layer that it cut short is never finished.
    let must_stop = || means.alarm.rung().is_some();
    match next.finish(means.crew, must_stop) {
        Some(layer) => Ok(Front { depth, layer: layer.into() }),
        None if must_stop() => Err(Pause::Budget),
        None => Err(Pause::Memory),
    }
}

/// Hands all of `layer` to the threads, each with a state of its own, unless the alarm rings or `next` overflows.
fn share_out<T>(
    layer: &Layer,
    next: &Growing,
    means: &Means<'_>,
    new_state: impl Fn() -> T + Sync,
    job: impl Fn(&mut T, &[Key]) + Sync,
) {
    let (crew, alarm) = (means.crew, means.alarm);
    // A small layer is joined up, so that its positions fill the vector lanes.
    let joined = (layer.len() < BATCH * layer.shards().len()).then(|| layer.shards().concat());
    let batches: Vec<&[Key]> = match &joined {
        Some(keys) => keys.chunks(BATCH).collect(),
        None => layer.shards().iter().flat_map(|keys| keys.chunks(BATCH)).collect(),
    };
    let taken = AtomicUsize::new(0);
    crew.map(&mut vec![(); crew.len().min(batches.len())], |()| {
        let mut state = new_state();
        while let Some(keys) = batches.get(taken.fetch_add(1, Ordering::Relaxed))
            && alarm.rung().is_none()
            && !next.has_overflowed()
        {
            job(&mut state, keys);
        }
    });
}
