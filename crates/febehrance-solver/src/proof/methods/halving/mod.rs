//! Halving: ruling out a length by cases, since one half of any route is the faster one.
//!
//! # The idea
//!
//! The [pace bound](mod@crate::bound::pace) says how much the level sum of a group can gain in some moves. A route of `n`
//! moves usually has slack: it may fall behind the best pace by some amount `s` in all, and still arrive. A search that
//! prunes by the pace must keep every position that has lost up to `s`, and their number grows exponentially with `s`.
//!
//! But at least one half of the route loses no more than `s / 2`. So choose a *threshold* for the level sum, and look
//! at the position after the middle move. Exactly one of these cases holds:
//!
//! 1. Its sum is at least the threshold. The first half was fast. Search from the starts, and drop every position that
//!    the pace does not allow to reach the threshold by the middle.
//! 2. Its sum is below the threshold. The second half was fast. Search from the goals along the reversed axis, and drop
//!    every position that cannot get back below the threshold by the middle.
//!
//! ```text
//!           level sum in the middle of the route  ->
//!           |<------------------ slack ------------------>|
//!           |        case 2        |        case 1        |
//!     the lowest that the      threshold       the highest that the
//!     goals can get back to                    starts can reach
//! ```
//!
//! Any threshold is correct. The one in the middle leaves each search half the slack, and two such searches are far
//! smaller than one with all of it. The first threshold is then [shifted](balance) until its two cases cost about
//! the same.
//!
//! **Example.** Can the 3×3 block cross 8×8 in 19 moves? Let a cell's level be its distance from the south-western
//! corner. The starts sum to 18, and the goals to 108. By the pace, the starts can gain at most 60 in the first 9
//! moves, and the goals can give back at most 68 in the last 10. After move 9 the sum therefore lies between 40 and 78,
//! a slack of 38, and the threshold is 59. Case 1 may fall behind the best pace by 19, and case 2 by 18. Neither holds
//! a route, and the two take less than a tenth of the positions of one search with all the slack.
//!
//! # The recursion
//!
//! The few positions that do reach the threshold are a new frontier. Between it and the frontier at the other end lie
//! half as many moves, and those are split into two cases in the same way. A case ends when a frontier is empty, when
//! its slack is negative, or when the frontiers reach the same depth and can be compared.
//!
//! Open cases wait on a stack. **The invariant:** if a route of `n` moves exists, one belongs to some open case. A
//! split keeps it so, because its two cases between them hold every route of the pair that is split.
//!
//! One case can be skipped. If a symmetry swaps the ends and reverses the axis, and `n` is even, it turns each route
//! with a fast second half into one with a fast first half. So at the first split, case 1 is enough.

mod balance;

use balance::Balance;

use crate::{
    bound::pace::{Axis, Gain, LevelSum, PaceTable},
    proof::{
        resources::{Halt, Resources, poll},
        search::{
            frontier::{ByEnd, End, FrontierPair, Verdict},
            pruner::Checkpoint,
            space::SearchSpace,
        },
    },
};

/// A search by halving, and how far it has come.
pub(crate) struct Halving {
    splitter: Splitter,
    /// The cases that are still open, the next one last.
    cases: Vec<Case>,
    balance: Balance,
}

/// The routes through `pair` that have reached `threshold` when they are `depth` moves from `end`.
struct Case {
    pair: FrontierPair,
    end: End,
    depth: usize,
    /// Along the axis as `end` sees it. A threshold of [`LevelSum::ZERO`] drops nothing.
    threshold: LevelSum,
}

/// What it takes to divide the routes through a pair of frontiers into cases.
struct Splitter {
    pace: PaceTable,
    /// The axis as each end sees it: rising towards the other end.
    axes: ByEnd<Axis>,
    pieces: usize,
    /// Whether a symmetry swaps the ends and reverses the axis. It turns each route with a fast second half into one
    /// with a fast first half.
    is_symmetric: bool,
}

impl Halving {
    /// Halves along the axis that leaves a route of `length` moves the least slack.
    ///
    /// `None` if the puzzle has too many pieces for a pace table, or if its symmetries keep no axis. A layer holds one
    /// position for all its mirror images, which is right only if they have the same levels.
    pub(crate) fn new(space: &SearchSpace, length: usize) -> Option<Self> {
        let puzzle = space.puzzle();
        let mut pace = PaceTable::new(puzzle)?;
        let axis = Axis::all(puzzle)
            .filter(|axis| space.symmetries.keep_axis(puzzle, axis))
            .min_by_key(|axis| pace.slack(puzzle, axis, length))?;
        let splitter = Splitter {
            pace,
            pieces: puzzle.variant().pieces().get(),
            is_symmetric: space.symmetries.swap_reverses_axis(puzzle, &axis),
            axes: ByEnd { goals: axis.reversed(), starts: axis },
        };
        let mut halving = Self { splitter, cases: Vec::new(), balance: Balance::default() };
        halving.restart(space, length);
        Some(halving)
    }

    /// Starts again, with one case that holds a route of `length` moves if there is any.
    pub(crate) fn restart(&mut self, space: &SearchSpace, length: usize) {
        self.splitter.pace.extend_to(length.div_ceil(2));
        self.balance.begin(length);
        let pair = space.initial_frontiers(length);
        let puzzle = space.puzzle();
        let axis = &self.splitter.axes.starts;
        self.cases = vec![if self.splitter.is_symmetric && length.is_multiple_of(2) {
            // If a route has gained less than half by the middle, its mirror image played backwards has gained more.
            let threshold = axis.sum(puzzle.starts()) + (axis.required_gain(puzzle) + 1) / 2;
            Case { pair, end: End::Starts, depth: length / 2, threshold }
        } else {
            // This asks nothing of a route, so it goes straight on to be split.
            Case { pair, end: End::Starts, depth: 0, threshold: LevelSum::ZERO }
        }];
    }

    /// Starts again, with only the routes through `pair`.
    #[cfg(test)]
    pub(crate) fn restart_from(&mut self, pair: FrontierPair) {
        self.cases = vec![Case { pair, end: End::Starts, depth: 0, threshold: LevelSum::ZERO }];
    }

    /// Works through the cases, depth first, until one holds a route or none is left.
    pub(crate) fn run(&mut self, space: &SearchSpace, resources: &mut Resources<'_>) -> Result<Verdict, Halt> {
        let Self { splitter, cases, balance } = self;
        while let Some((Case { pair, end, depth, threshold }, waiting)) = cases.split_last_mut() {
            let waiting: Vec<_> = waiting.iter().map(|case| &case.pair).collect();
            while !pair.has_empty_frontier() && pair[*end].depth < *depth {
                let moves_after_next = *depth - pair[*end].depth - 1;
                let max_gains = splitter.pace.max_gains(moves_after_next);
                let checkpoint = Checkpoint { axis: &splitter.axes[*end], max_gains, threshold: *threshold };
                let positions = pair[*end].layer.len();
                space.advance(pair, *end, Some(checkpoint), &waiting, resources)?;
                let other_end_is_unmoved = pair[end.opposite()].depth == 0;
                if other_end_is_unmoved {
                    balance.charge(*end, positions);
                }
            }
            if pair.moves_between() == 0
                && let Some(middle) = pair.meeting_point(resources.stop)?
            {
                return Ok(Verdict::Met(middle));
            }
            // The case stays on the stack until nothing can pause any more, so that a pause loses no route.
            let is_whole_route = pair.moves_between() == pair.length;
            let shift = if is_whole_route { balance.shift() } else { 0 };
            let next = splitter.split(pair, shift, resources)?;
            cases.pop();
            cases.extend(next);
        }
        balance.learn();
        Ok(Verdict::RuledOut)
    }
}

impl Splitter {
    /// Cases that between them hold every route from one frontier of `pair` to the other. Their threshold is `shift`
    /// above the middle of the slack.
    fn split(&self, pair: &FrontierPair, shift: Gain, resources: &Resources<'_>) -> Result<Vec<Case>, Halt> {
        let case =
            |end: End, moves, threshold| Case { pair: pair.clone(), end, depth: pair[end].depth + moves, threshold };
        let (forwards, backwards) = match pair.moves_between() {
            moves if moves == 0 || pair.has_empty_frontier() => return Ok(Vec::new()),
            1 => return Ok(vec![case(pair.cheaper_end(), 1, LevelSum::ZERO)]),
            moves => (moves / 2, moves.div_ceil(2)),
        };
        let reversed = |sum| Axis::reversed_sum(sum, self.pieces);
        // The range of the level sum in the middle, on the axis of the starts.
        let highest = self.highest_sum(pair, End::Starts, forwards, resources)?;
        let lowest = reversed(self.highest_sum(pair, End::Goals, backwards, resources)?);
        let slack = highest - lowest;
        if slack < 0 {
            return Ok(Vec::new());
        }
        let threshold = lowest + ((slack + 1) / 2 + shift).clamp(0, slack + 1);
        // To be below the threshold is to be above it on the reversed axis.
        Ok(vec![case(End::Goals, backwards, reversed(threshold) + 1), case(End::Starts, forwards, threshold)])
    }

    /// The highest sum that the pace allows any position of the frontier from `end` after `moves` more moves.
    fn highest_sum(
        &self,
        pair: &FrontierPair,
        end: End,
        moves: usize,
        resources: &Resources<'_>,
    ) -> Result<LevelSum, Halt> {
        let max_gains = self.pace.max_gains(moves);
        let axis = &self.axes[end];
        let mut highest = LevelSum::ZERO;
        for keys in pair[end].layer.shards().iter().filter(|keys| !keys.is_empty()) {
            poll(resources.stop)?;
            for key in keys {
                highest = highest.max(max_gains.highest_sum(axis, key.squares().collect()));
            }
        }
        Ok(highest)
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use grid_core::{Connectivity, Square};

    use super::*;
    use crate::{
        proof::methods::Search,
        rules::Puzzle,
        testing,
        work::{Budget, BudgetTracker, StopSignal, ThreadPool},
    };

    fn block() -> Puzzle {
        let rows = [".....xxx", ".....xxx", ".....xxx", "........", "........", "ooo.....", "ooo.....", "ooo....."];
        testing::drawn(&rows, Connectivity::Four)
    }

    /// A route that is its own mirror image has gained exactly half by the middle.
    #[test]
    fn the_one_case_of_a_symmetric_puzzle_holds_the_routes_that_gain_just_half() {
        let puzzle = block();
        let space = SearchSpace::new(&puzzle, &ThreadPool::new(NonZeroUsize::MIN));
        let Halving { splitter, cases, .. } = Halving::new(&space, 22).unwrap();
        let [Case { end: End::Starts, depth: 11, threshold, .. }] = cases[..] else { panic!("other cases") };
        let axis = &splitter.axes.starts;
        assert_eq!(threshold - axis.sum(puzzle.starts()), axis.sum(puzzle.goals()) - threshold);
    }

    /// The example at the top of this file.
    #[test]
    fn nineteen_moves_of_the_block_split_at_a_sum_of_59() {
        let puzzle = block();
        let pool = &ThreadPool::new(NonZeroUsize::MIN);
        let tracker = &mut BudgetTracker::start(Budget::default());
        let resources =
            &mut Resources { pool, stop: &StopSignal::default(), tracker, memory_bytes: 1 << 30, on_batch: &drop };
        let space = SearchSpace::new(&puzzle, pool);
        let splitter = Halving::new(&space, 19).unwrap().splitter;
        let pair = space.initial_frontiers(19);

        let axis = &splitter.axes.starts;
        let corner = axis.sum([Square::from_index(7 << 4); 9]);
        let from_starts = |end, sum| (if end == End::Starts { sum } else { Axis::reversed_sum(sum, 9) }) - corner;
        assert_eq!([puzzle.starts(), puzzle.goals()].map(|end| axis.sum(end) - corner), [18, 108]);
        let cases =
            splitter.split(&pair, 0, resources).unwrap().into_iter().map(|Case { end, depth, threshold, .. }| {
                let at_best = splitter.highest_sum(&pair, end, depth, resources).unwrap();
                (end, depth, from_starts(end, at_best), from_starts(end, threshold))
            });
        assert_eq!(cases.collect::<Vec<_>>(), [(End::Goals, 10, 40, 58), (End::Starts, 9, 78, 59)]);

        let methods = [Search::halving(&space, 19).unwrap(), Search::bidirectional(&space, 19)];
        let [halved, plain] = methods.map(|mut search| {
            let before = resources.tracker.spent();
            assert!(matches!(search.run(&space, resources), Ok(Verdict::RuledOut)));
            resources.tracker.spent() - before
        });
        assert!(10 * halved < plain, "{halved} positions against {plain}");
    }
}
