//! Frontiers: how far the search has come from each end of a puzzle.

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

use grid_core::{Bitboard, invariant};

use crate::{
    proof::{resources::Halt, store::layer::Layer},
    work::StopSignal,
};

/// The end of the puzzle that a frontier grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Starts,
    Goals,
}

impl End {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Starts => Self::Goals,
            Self::Goals => Self::Starts,
        }
    }
}

/// One value for each [`End`].
#[derive(Clone, Copy, Default)]
pub(crate) struct ByEnd<T> {
    pub(crate) starts: T,
    pub(crate) goals: T,
}

impl<T> ByEnd<T> {
    /// Takes the value of the starts first.
    pub(crate) fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByEnd<U> {
        ByEnd { starts: change(self.starts), goals: change(self.goals) }
    }
}

impl<T> Index<End> for ByEnd<T> {
    type Output = T;

    fn index(&self, end: End) -> &T {
        match end {
            End::Starts => &self.starts,
            End::Goals => &self.goals,
        }
    }
}

impl<T> IndexMut<End> for ByEnd<T> {
    fn index_mut(&mut self, end: End) -> &mut T {
        match end {
            End::Starts => &mut self.starts,
            End::Goals => &mut self.goals,
        }
    }
}

/// The positions that `depth` moves from one end lead to, less those that were pruned.
#[derive(Clone)]
pub(crate) struct Frontier {
    pub(crate) depth: usize,
    /// The cases of halving share layers.
    pub(crate) layer: Arc<Layer>,
    /// The layer before it, if that is known.
    pub(crate) previous: Option<Arc<Layer>>,
}

impl Frontier {
    pub(crate) fn layers(&self) -> impl Iterator<Item = &Arc<Layer>> {
        self.previous.iter().chain([&self.layer])
    }
}

/// A frontier from each end. It stands for the routes of `length` moves that pass through both.
#[derive(Clone)]
pub(crate) struct FrontierPair {
    pub(crate) length: usize,
    pub(crate) frontiers: ByEnd<Frontier>,
}

/// The answer to whether a route of some length exists.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Verdict {
    RuledOut,
    /// A route passes through this point. If it has two moves or more, the point is at neither end.
    Met(MeetingPoint),
    /// A relaxed game has such a route. That says nothing of the real one.
    Unrefuted,
}

/// A position on a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MeetingPoint {
    pub(crate) position: Bitboard,
    /// The moves from the starts to it.
    pub(crate) moves_before: usize,
}

impl FrontierPair {
    /// The moves that a route makes from one frontier to the other.
    pub(crate) fn moves_between(&self) -> usize {
        self.length - self[End::Starts].depth - self[End::Goals].depth
    }

    /// If so, no route passes through the pair.
    pub(crate) fn has_empty_frontier(&self) -> bool {
        self[End::Starts].layer.len() == 0 || self[End::Goals].layer.len() == 0
    }

    /// The memory of the layers of this pair and of `others`, each counted once.
    pub(crate) fn bytes_with<'a>(&'a self, others: &[&'a Self]) -> usize {
        let mut layers: Vec<_> = others.iter().copied().chain([self]).flat_map(Self::layers).collect();
        layers.sort_by_key(|layer| Arc::as_ptr(layer));
        layers.dedup_by_key(|layer| Arc::as_ptr(layer));
        layers.iter().map(|layer| layer.bytes()).sum()
    }

    /// The end whose frontier is smaller. One that has not moved yet goes first, so that they never meet at an end.
    pub(crate) fn cheaper_end(&self) -> End {
        let cost = |end: End| (self[end].depth > 0, self[end].layer.len());
        if cost(End::Goals) < cost(End::Starts) { End::Goals } else { End::Starts }
    }

    /// A position that both frontiers hold. There must be no moves between them.
    pub(crate) fn meeting_point(&self, stop: &StopSignal) -> Result<Option<MeetingPoint>, Halt> {
        invariant!(self.moves_between() == 0);
        let ByEnd { starts, goals } = &self.frontiers;
        let key = starts.layer.first_shared_with(&goals.layer, stop)?;
        Ok(key.map(|key| MeetingPoint { position: key.squares().collect(), moves_before: starts.depth }))
    }

    fn layers(&self) -> impl Iterator<Item = &Arc<Layer>> {
        [&self[End::Starts], &self[End::Goals]].into_iter().flat_map(Frontier::layers)
    }
}

impl Index<End> for FrontierPair {
    type Output = Frontier;

    fn index(&self, end: End) -> &Frontier {
        &self.frontiers[end]
    }
}

impl IndexMut<End> for FrontierPair {
    fn index_mut(&mut self, end: End) -> &mut Frontier {
        &mut self.frontiers[end]
    }
}
