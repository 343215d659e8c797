//! The search for a route of one given length.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{
    Means, Meeting, Pause,
    key::Key,
    layer::{Growing, Inlet, Layer},
    pruner::{Pruner, Scratch},
    symmetry::Symmetries,
};
use crate::{Puzzle, board::Board, bound::cuts, simd::BackEnd, work::Crew};

/// Positions that a thread takes between looks at the clock.
const BATCH: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict {
    RuledOut,
    /// A route passes here. On a route of two moves or more it is neither end.
    Met(Meeting),
}

/// The latest layer from one end.
struct Front {
    pruner: Pruner,
    depth: usize,
    layer: Layer,
}

pub(super) struct Trial {
    board: Board,
    symmetries: Symmetries,
    length: usize,
    /// From the starts, then from the goals.
    fronts: [Front; 2],
    verdict: Option<Verdict>,
}

impl Trial {
    /// Builds the tables. [`Self::restart`] sets the length.
    pub(super) fn new(puzzle: &Puzzle, crew: &Crew) -> Self {
        let back_end = BackEnd::best();
        let front = |leg: Puzzle| Front { pruner: Pruner::new(&leg, back_end), depth: 0, layer: Layer::default() };
        let fronts = crew.both([*puzzle, puzzle.reversed()], front);
        Self { board: Board::new(puzzle), symmetries: Symmetries::of(puzzle), length: 0, fronts, verdict: None }
    }

    pub(super) fn connection_bound(&self) -> usize {
        let one_way = |front: &Front| front.pruner.forest_bound().max(cuts::moves(front.pruner.leg()));
        one_way(&self.fronts[0]).max(one_way(&self.fronts[1]))
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn restart(&mut self, length: usize) {
        (self.length, self.verdict) = (length, None);
        for front in &mut self.fronts {
            (front.depth, front.layer) = (0, Layer::of(Key::of(front.pruner.leg().starts())));
        }
    }

    /// Goes on from where it paused.
    pub(super) fn run(&mut self, means: &mut Means<'_>) -> Result<Verdict, Pause> {
        loop {
            if let Some(verdict) = self.verdict {
                self.fronts.iter_mut().for_each(|front| front.layer = Layer::default());
                return Ok(verdict);
            }
            let [ahead, behind] = &self.fronts;
            if ahead.layer.len() == 0 || behind.layer.len() == 0 {
                self.verdict = Some(Verdict::RuledOut);
            } else if ahead.depth + behind.depth == self.length {
                let meeting = |key: Key| Meeting { position: key.squares().collect(), moves_before: ahead.depth };
                self.verdict = Some(
                    ahead.layer.first_shared_with(&behind.layer).map(meeting).map_or(Verdict::RuledOut, Verdict::Met),
                );
            } else {
                self.deepen(means)?;
            }
        }
    }

    fn deepen(&mut self, means: &mut Means<'_>) -> Result<(), Pause> {
        let [ahead, behind] = &self.fronts;
        let bytes = means.bytes.saturating_sub(ahead.layer.bytes() + behind.layer.bytes());
        let next = Growing::new(bytes);
        let side = match &self.symmetries.swapping {
            Some(mapping) if ahead.depth > behind.depth => {
                let mirror = |inlet: &mut Inlet<'_>, keys: &[Key]| {
                    keys.iter().for_each(|key| inlet.add(self.symmetries.key(mapping.image(key.squares()))));
                };
                share_out(&ahead.layer, &next, means, || Inlet::new(&next), mirror);
                1
            }
            _ => {
                let size = |front: &Front| (front.depth > 0, front.layer.len());
                let side = usize::from(self.symmetries.swapping.is_none() && size(behind) < size(ahead));
                let front = &self.fronts[side];
                if front.layer.len() as u64 > means.meter.affordable() {
                    return Err(Pause::Budget);
                }
                means.meter.spend(front.layer.len() as u64);
                let scratch = || Scratch::new(self.board.clone(), &self.symmetries, Inlet::new(&next));
                let moves_left = self.length - front.depth - 1;
                share_out(&front.layer, &next, means, scratch, |scratch, keys| {
                    front.pruner.expand(keys, moves_left, scratch);
                });
                side
            }
        };
        // An alarm never stops ringing, so a layer that it cut short is never finished.
        let must_stop = || means.alarm.rung().is_some();
        let layer = next
            .finish(means.crew, must_stop)
            .ok_or_else(|| if must_stop() { Pause::Budget } else { Pause::Memory })?;
        self.fronts[side].layer = layer;
        self.fronts[side].depth += 1;
        Ok(())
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
