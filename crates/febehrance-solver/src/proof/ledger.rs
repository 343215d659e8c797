//! The searches of one puzzle, and the bound that they have proven.
//!
//! **The invariant:** each search has ruled out every length below its own. It starts at an instant bound, and its
//! length rises only when it has ruled that length out.
//!
//! No function here takes a length, a line or a verdict from its caller. So whichever of them the
//! [schedule](super::schedule) calls, in whatever order, the bound is a true one.

use super::{
    methods::{Method, Search, split::Line},
    recovery::recover,
    refutation::ProofMethod,
    resources::{Halt, Resources},
    search::{
        frontier::{ByEnd, End, MeetingPoint, Verdict},
        space::SearchSpace,
    },
};
use crate::{rules::Puzzle, state::Route, work::ThreadPool};

pub(super) struct Ledger {
    space: SearchSpace,
    searches: Vec<Search>,
    /// Each search belongs to exactly one.
    entries: Vec<Entry>,
}

/// A search of a ledger. They are numbered from zero, in the order in which they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SearchId(usize);

impl SearchId {
    pub(super) fn index(self) -> usize {
        self.0
    }
}

/// The searches that give one bound on the puzzle.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    /// The bound is its length.
    Whole(SearchId),
    /// One for each side of a line. The bound is [the sum of their lengths, less the pieces](super::methods::split).
    Split(Line, ByEnd<SearchId>),
}

/// What a search has shown about the length that it had in hand.
pub(super) enum Finding {
    /// No route is that long, and the search has gone on to the next length.
    RuledOut,
    /// The puzzle has a route that long, whose moves [`Ledger::recover`] gives.
    Met(Meeting),
    /// The search is of one side, whose relaxed game has a route that long. Its length can rise no further.
    SideSolved,
}

/// A position on a shortest route, and the search that found it.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    search: SearchId,
    point: MeetingPoint,
}

impl Ledger {
    pub(super) fn new(puzzle: &Puzzle, pool: &ThreadPool) -> Self {
        Self { space: SearchSpace::new(puzzle, pool), searches: Vec::new(), entries: Vec::new() }
    }

    /// The shortest length that is not ruled out.
    pub(super) fn bound(&self) -> usize {
        self.entries.iter().map(|&entry| self.bound_of(entry)).max().unwrap_or(0)
    }

    /// The shortest length that `entry` has not ruled out.
    pub(super) fn bound_of(&self, entry: Entry) -> usize {
        let length = |id: SearchId| self.searches[id.0].length();
        match entry {
            Entry::Whole(id) => length(id),
            Entry::Split(_, sides) => {
                length(sides.starts) + length(sides.goals) - self.space.puzzle().variant().pieces().get()
            }
        }
    }

    /// The method that gives the bound, and its searches. Just after a rise, only one entry gives it.
    pub(super) fn leader(&self) -> (ProofMethod, Vec<SearchId>) {
        let bound = self.bound();
        let mut searched = self.entries.iter().filter(|_| bound > self.space.initial_bound());
        let searches = match searched.find(|&&entry| self.bound_of(entry) == bound) {
            Some(&Entry::Whole(id)) => vec![id],
            Some(&Entry::Split(_, sides)) => vec![sides.starts, sides.goals],
            None => return (ProofMethod::InstantBounds, Vec::new()),
        };
        (self.searches[searches[0].0].method(), searches)
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The method of each search, by its [index](SearchId::index).
    pub(super) fn methods(&self) -> impl Iterator<Item = ProofMethod> {
        self.searches.iter().map(Search::method)
    }

    /// Adds an entry for `method`, unless the puzzle does not allow it.
    ///
    /// It starts at its own first bound, even if a higher one is known. The extra lengths are cheap, and show how fast
    /// the method is.
    pub(super) fn add(&mut self, method: Method) {
        let space = &self.space;
        let whole = match method {
            Method::Bidirectional => Some(Search::bidirectional(space, space.initial_bound())),
            Method::Halving => Search::halving(space, space.initial_bound()),
            Method::LazySteps(end) => Some(Search::lazy(space, end, space.initial_bound())),
            Method::Split(shape) => return self.add_split(Line::midway(space.puzzle(), shape)),
        };
        if let Some(search) = whole {
            let id = self.push(search);
            self.entries.push(Entry::Whole(id));
        }
    }

    /// Adds a split along the next line that gives `side` more room, if there is one.
    pub(super) fn add_wider_split(&mut self, side: SearchId) {
        let wider = self.entries.iter().find_map(|entry| match *entry {
            Entry::Split(line, sides) if sides.starts == side => line.away_from(End::Starts, self.space.puzzle()),
            Entry::Split(line, sides) if sides.goals == side => line.away_from(End::Goals, self.space.puzzle()),
            _ => None,
        });
        self.add_split(Vec::from_iter(wider));
    }

    /// Adds a split along the one of `lines` with the highest first bound, if any is new.
    fn add_split(&mut self, lines: Vec<Line>) {
        let is_new =
            |line: &Line| !self.entries.iter().any(|entry| matches!(entry, Entry::Split(old, _) if old == line));
        let splits = lines
            .into_iter()
            .filter(is_new)
            .map(|line| (line, line.sides(self.space.puzzle()).map(Search::evacuation)));
        if let Some((line, sides)) = splits.max_by_key(|(_, sides)| sides.starts.length() + sides.goals.length()) {
            let sides = sides.map(|side| self.push(side));
            self.entries.push(Entry::Split(line, sides));
        }
    }

    fn push(&mut self, search: Search) -> SearchId {
        self.searches.push(search);
        SearchId(self.searches.len() - 1)
    }

    /// Lets a search decide its length. If it halts, it keeps its layers, and goes on from them in the next call.
    pub(super) fn run(&mut self, id: SearchId, resources: &mut Resources<'_>) -> Result<Finding, Halt> {
        Ok(match self.searches[id.0].run(&self.space, resources)? {
            Verdict::RuledOut => Finding::RuledOut,
            Verdict::Met(point) => Finding::Met(Meeting { search: id, point }),
            Verdict::Unrefuted => Finding::SideSolved,
        })
    }

    /// Frees the layers of a search, so that it starts its length afresh.
    pub(super) fn restart(&mut self, id: SearchId) {
        self.searches[id.0].restart(&self.space);
    }

    /// The route through `meeting`. After a halt this starts afresh.
    pub(super) fn recover(&self, meeting: Meeting, resources: &mut Resources<'_>) -> Result<Route, Halt> {
        recover(self.space.puzzle(), &self.searches[meeting.search.0], meeting.point, resources)
    }
}
