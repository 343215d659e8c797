//! Choosing between the two exact methods.
//!
//! The search for few ships is used if its predicted work is less than a sweep's. If the sweep is then refused, the
//! search gets a larger budget. Both give the same numbers, and the choice depends only on the problem and the limit.

use super::{
    cells::PlacementCounts,
    error::CountError,
    few_ships::{Marginals, Search},
    progress::{Progress, Report},
    skyline::{
        backward,
        sweep::{self, Keep},
        table::Table,
        ways::Ways,
    },
};
use crate::{
    packing::{Problem, Work},
    rules::Ship,
};

/// The most that a search is given: some ten seconds.
const LAST_RESORT: Work = Work(1e10);

/// A search this short is not worth weighing against a sweep.
const TRIFLE: Work = Work(1e5);

/// The number of solutions.
pub(super) fn count(problem: &Problem, limit: usize, report: Report) -> Result<u128, CountError> {
    let sweep = |report: Report| Ok(sweep::run(problem, Keep::Total, limit, report)?.map_or(0, |graph| graph.total));
    by_either(problem, limit, report, |_, counts| counts.layouts, sweep)
}

/// The number of solutions, and of those that have each placement.
pub(super) fn placement_counts(problem: &Problem, limit: usize, report: Report) -> Result<PlacementCounts, CountError> {
    by_either(problem, limit, report, |_, counts| counts, |report| sweep_there_and_back(problem, limit, report))
}

/// What it takes to draw solutions uniformly.
#[derive(Debug)]
pub(crate) enum Census {
    Table(Table),
    Marginals(Box<Marginals>),
}

impl Census {
    /// Returns `None` if there is no solution.
    pub(crate) fn new(problem: &Problem, limit: usize) -> Result<Option<Self>, CountError> {
        let searched = |search, counts| Marginals::new(search, &counts).map(Box::new).map(Self::Marginals);
        by_either(problem, limit, &mut |_| {}, searched, |_| Ok(Table::compact(problem, limit)?.map(Self::Table)))
    }

    /// The ships of a solution. It is uniform if `below` gives uniform numbers below its argument.
    pub(crate) fn draw(&self, mut below: impl FnMut(u128) -> u128) -> Vec<Ship> {
        match self {
            Self::Table(table) => table.unrank(below(table.len())),
            Self::Marginals(marginals) => marginals.draw(below),
        }
    }
}

fn by_either<T>(
    problem: &Problem,
    limit: usize,
    report: Report,
    from_search: impl FnOnce(Search, PlacementCounts) -> T,
    sweep: impl FnOnce(Report) -> Result<T, CountError>,
) -> Result<T, CountError> {
    let search = Search::new(problem);
    // A sweep answers for a clearly impossible problem at once, and with no memory.
    if problem.is_clearly_impossible || search.bytes() > limit as u64 {
        return sweep(report);
    }
    let budget = Work(sweep_work(problem).0.clamp(TRIFLE.0, LAST_RESORT.0));
    let counts = match search.run(budget, report) {
        Some(counts) => counts,
        None => match sweep(report) {
            Err(error @ CountError::Memory { .. }) if budget < LAST_RESORT => {
                search.run(LAST_RESORT, report).ok_or(error)?
            }
            swept => return swept,
        },
    };
    Ok(from_search(search, counts))
}

/// A rough prediction from the number of skylines.
///
/// A skyline is fixed by the few ships that cross it: their columns, and how far each sticks out. Those ships are
/// taken to be the longest, and to have lost the same share of their placements there as on the whole board.
fn sweep_work(problem: &Problem) -> Work {
    let size = problem.size;
    let margin = f64::from(problem.margin);
    let width = f64::from(size.width());
    let height = f64::from(size.height());
    let depths = problem.groups.iter().flat_map(|group| {
        let tail = f64::from(group.length) - 1.0;
        let on_empty_board = (width - tail).max(0.0) * height + (height - tail).max(0.0) * width;
        let share = group.placements.len() as f64 / on_empty_board;
        std::iter::repeat_n((tail + margin) * share, group.ships)
    });
    let mut skylines = 1.0;
    let mut product = 1.0;
    for (ships, depth) in (1..).zip(depths) {
        product *= depth;
        let cols = width.min(height) - margin * f64::from(ships - 1);
        let choices: f64 = (0..ships).map(|taken| (cols - f64::from(taken)).max(0.0) / f64::from(taken + 1)).product();
        if choices * product == 0.0 {
            break;
        }
        skylines += choices * product;
    }
    // Among ships that may touch, a ring is seldom settled by the skyline, so it splits nodes.
    if problem.margin == 0 && problem.clues.iter().any(|clue| clue.len() > 1) {
        skylines *= 4.0;
    }
    Work(200.0 * skylines * problem.free_cells.len() as f64)
}

/// Counts by a sweep and a pass back over its graph, in 64 bits if those are enough.
pub(super) fn sweep_there_and_back(
    problem: &Problem,
    limit: usize,
    report: Report,
) -> Result<PlacementCounts, CountError> {
    match there_and_back::<u64>(problem, limit, report) {
        Err(CountError::Overflow) => there_and_back::<u128>(problem, limit, report),
        narrow => narrow,
    }
}

fn there_and_back<W: Ways>(problem: &Problem, limit: usize, report: Report) -> Result<PlacementCounts, CountError> {
    let mut forward = |Progress { done, total }| report(Progress { done, total: 2 * total });
    let Some(graph) = sweep::run::<W>(problem, Keep::Paths, limit, &mut forward)? else {
        return Ok(PlacementCounts::default());
    };
    backward::placement_counts(graph, &mut |Progress { done, total }| {
        report(Progress { done: total + done, total: 2 * total });
    })
}
