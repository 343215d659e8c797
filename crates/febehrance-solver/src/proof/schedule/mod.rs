//! Choosing what to try next. No proof rests on this folder: it can only ask the [`Ledger`] to work.
//!
//! Which method is cheapest depends on the puzzle, and can change from one length to the next. So the searches take
//! turns, and a turn is one search on one length:
//!
//! 1. What each search's last length cost [forecasts](forecast) its later ones. From those, each [entry](super::ledger::Entry)
//!    of the ledger gets a [`plan`]: what it would cost that entry to raise the bound.
//! 2. A method [joins](JOINING) the ledger once even the cheapest plan costs as much as that method's tables.
//! 3. The first search of the cheapest plan runs. Its *allowance* is [`PATIENCE`] times the cost of the second
//!    cheapest.
//!
//! | The turn ends because | Then |
//! |---|---|
//! | the length is ruled out | its cost corrects that search's forecasts |
//! | a route is met | its moves are recovered |
//! | one side of a split is solved | that side retires, and a new split is added, whose dividing line gives it more room |
//! | the allowance is spent | it is expected to cost twice that, and starts afresh in a later turn |
//! | the memory is full | the search waits until a call brings more, and then starts afresh |
//!
//! If the caller's effort runs out or its signal is raised, the turn only pauses, and the next call goes on with it.
//! Only the search whose turn it is holds any layers. Costs are counted, never timed, so every machine makes the same
//! choices.

mod forecast;
mod plan;

use std::{collections::BTreeMap, mem};

use forecast::{Forecast, Status};
use plan::Plan;

use super::{
    ledger::{Finding, Ledger, Meeting, SearchId},
    methods::{Method, split::Shape},
    resources::{Halt, Resources},
    search::frontier::End,
};
use crate::{
    state::Route,
    work::{Budget, BudgetTracker},
};

/// The methods in the order in which they join, each with about what its tables cost, in positions.
const JOINING: &[(Method, u64)] = &[
    (Method::Bidirectional, 0),
    (Method::LazySteps(End::Starts), 300),
    (Method::LazySteps(End::Goals), 300),
    (Method::Split(Shape::Straight), 600),
    (Method::Split(Shape::Bisector), 600),
    (Method::Halving, 4_000),
];

/// A search is abandoned once it has cost this many times what the next best plan is expected to.
const PATIENCE: u64 = 8;

/// What a call to the prover has achieved, if it did not halt.
pub(crate) enum Advance {
    BoundRose,
    /// A route that is as short as the bound.
    Found(Route),
    /// Every search is of a side, and is solved. A prover with all its methods never comes to this.
    AllSidesSolved,
}

pub(super) struct Scheduler {
    /// What is left of [`JOINING`].
    waiting: &'static [(Method, u64)],
    /// One for each search of the ledger.
    forecasts: Vec<Forecast>,
    task: Task,
    /// What each search has expanded since [`Self::take_expanded`].
    expanded: BTreeMap<SearchId, u64>,
}

/// What the scheduler does next.
#[derive(Clone, Copy)]
enum Task {
    Choose,
    Run(Turn),
    Recover(SearchId, Meeting),
}

/// One search on one length.
#[derive(Clone, Copy)]
struct Turn {
    search: SearchId,
    /// The positions that it may expand, and those that it has.
    allowance: u64,
    spent: u64,
}

impl Scheduler {
    pub(super) fn new() -> Self {
        Self { waiting: JOINING, forecasts: Vec::new(), task: Task::Choose, expanded: BTreeMap::new() }
    }

    /// What each search has expanded since the last call.
    pub(super) fn take_expanded(&mut self) -> BTreeMap<SearchId, u64> {
        mem::take(&mut self.expanded)
    }

    /// Adds `methods` to `ledger` at once, and will add no others.
    #[cfg(test)]
    pub(super) fn with(methods: &[Method], ledger: &mut Ledger) -> Self {
        let mut scheduler = Self { waiting: &[], ..Self::new() };
        for &method in methods {
            ledger.add(method);
            scheduler.forecast_new_searches(ledger);
        }
        scheduler
    }

    /// Gives turns until the bound rises or a route is found. It halts for memory only when no search can go on.
    pub(super) fn advance(&mut self, ledger: &mut Ledger, resources: &mut Resources<'_>) -> Result<Advance, Halt> {
        let before = ledger.bound();
        while ledger.bound() == before {
            match self.task {
                Task::Choose => {
                    let plans = plan::cheapest_first(ledger, &self.forecasts, resources.memory_bytes);
                    if let Some(method) = self.next_to_join(plans.first()) {
                        ledger.add(method);
                        self.forecast_new_searches(ledger);
                    } else if let Some(cheapest) = plans.first() {
                        let allowance = plans.get(1).map_or(u64::MAX, |second| second.cost.saturating_mul(PATIENCE));
                        self.task = Task::Run(Turn { search: cheapest.first_search, allowance, spent: 0 });
                    } else if self.forecasts.iter().all(|forecast| matches!(forecast.status, Status::Solved { .. })) {
                        return Ok(Advance::AllSidesSolved);
                    } else {
                        return Err(Halt::Memory);
                    }
                }
                Task::Run(turn) => self.run(ledger, turn, resources)?,
                Task::Recover(search, meeting) => match ledger.recover(meeting, resources) {
                    Ok(route) => return Ok(Advance::Found(route)),
                    Err(Halt::Memory) => {
                        self.forecasts[search.index()].status = Status::Outgrew { bytes: resources.memory_bytes };
                        self.task = Task::Choose;
                    }
                    Err(halt @ (Halt::Effort | Halt::Stop)) => return Err(halt),
                },
            }
        }
        Ok(Advance::BoundRose)
    }

    /// Takes the next method off the waiting list, unless `cheapest` costs less than its tables.
    fn next_to_join(&mut self, cheapest: Option<&Plan>) -> Option<Method> {
        let (&(method, tables), later) = self.waiting.split_first()?;
        if cheapest.is_some_and(|plan| plan.cost < tables) {
            return None;
        }
        self.waiting = later;
        Some(method)
    }

    /// Gives a first forecast to each search that has just been added to the ledger.
    fn forecast_new_searches(&mut self, ledger: &Ledger) {
        self.forecasts.extend(ledger.methods().skip(self.forecasts.len()).map(Forecast::new));
    }

    /// Goes on with `turn`, within its allowance and the caller's effort. It fails only if the turn pauses.
    fn run(&mut self, ledger: &mut Ledger, mut turn: Turn, resources: &mut Resources<'_>) -> Result<(), Halt> {
        let allowance_left = turn.allowance - turn.spent;
        let effort_left = resources.tracker.affordable();
        let mut tracker = BudgetTracker::start(Budget::of_positions(allowance_left.min(effort_left)));
        let result = ledger.run(turn.search, &mut Resources { tracker: &mut tracker, ..*resources });
        resources.tracker.spend(tracker.spent());
        turn.spent += tracker.spent();
        *self.expanded.entry(turn.search).or_default() += tracker.spent();

        let forecast = &mut self.forecasts[turn.search.index()];
        self.task = Task::Choose;
        match result {
            Ok(Finding::RuledOut) => forecast.learn(turn.spent),
            Ok(Finding::Met(meeting)) => self.task = Task::Recover(turn.search, meeting),
            Ok(Finding::SideSolved) => {
                forecast.status = Status::Solved { cost: turn.spent };
                // The other side is the dearer one now, so the next line gives it less room.
                ledger.add_wider_split(turn.search);
                self.forecast_new_searches(ledger);
            }
            // It was the allowance that ran out, and not the caller's effort.
            Err(Halt::Effort) if allowance_left <= effort_left => {
                forecast.raise_to(turn.allowance.saturating_mul(2));
                ledger.restart(turn.search);
            }
            Err(Halt::Memory) => {
                forecast.raise_to(turn.spent);
                forecast.status = Status::Outgrew { bytes: resources.memory_bytes };
                ledger.restart(turn.search);
            }
            Err(halt @ (Halt::Effort | Halt::Stop)) => {
                self.task = Task::Run(turn);
                return Err(halt);
            }
        }
        Ok(())
    }
}
