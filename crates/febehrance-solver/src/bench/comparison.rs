//! Solving a suite with several heuristics.

use std::{collections::BTreeSet, fmt};

use rayon::prelude::*;

use super::{
    beams,
    budget::Budget,
    contender::Contender,
    error::{BenchError, check_names},
    output,
    results::{Row, Run},
    statistics::Difference,
    suite::{NamedPuzzle, Suite},
};

/// Solves each puzzle of `suite` with each contender at each budget. The first contender is the baseline.
///
/// By effort, the puzzles are spread over rayon's threads, and the result is the same on every machine. By time, one
/// solve runs after another, and the contenders take turns on each puzzle so that a slow spell hits them all alike.
///
/// # Errors
/// Before anything is solved: if there is no contender or no budget, efforts and times are mixed, a name is repeated or
/// is not a short line of text, or a heuristic fails [`heuristic::check`](crate::heuristic::check).
pub fn compare(
    suite: &Suite,
    contenders: &[Contender<'_>],
    budgets: impl IntoIterator<Item = Budget>,
) -> Result<Comparison, BenchError> {
    let budgets = BTreeSet::from_iter(budgets);
    let kind = budgets.first().ok_or(BenchError::NoBudgets)?.kind();
    if budgets.iter().any(|budget| budget.kind() != kind) {
        return Err(BenchError::MixedBudgets);
    }
    if contenders.is_empty() {
        return Err(BenchError::NoContenders);
    }
    check_names(contenders.iter().map(Contender::name))?;
    contenders.iter().try_for_each(|contender| contender.check(suite))?;
    let rows = budgets.into_iter().flat_map(|budget| rows_at(suite, contenders, budget)).collect();
    Ok(Comparison { suite: suite.clone(), rows })
}

fn rows_at(suite: &Suite, contenders: &[Contender<'_>], budget: Budget) -> Vec<Row> {
    let solve_with_each = |named: &NamedPuzzle| -> Vec<Run> {
        contenders.iter().map(|contender| beams::solve(named, contender.heuristic(), budget)).collect()
    };
    let by_puzzle: Vec<_> = match budget {
        Budget::Effort(_) => suite.puzzles().par_iter().with_max_len(1).map(solve_with_each).collect(),
        Budget::Time(_) => suite.puzzles().iter().map(solve_with_each).collect(),
    };
    let row = |(index, contender): (usize, &Contender<'_>)| {
        let differences: Vec<_> =
            by_puzzle.iter().map(|runs| runs[index].moves as f64 - runs[0].moves as f64).collect();
        Row {
            heuristic: contender.name().to_owned(),
            budget,
            runs: by_puzzle.iter().map(|runs| runs[index].clone()).collect(),
            difference: Difference::of(&differences),
        }
    };
    contenders.iter().enumerate().map(row).collect()
}

/// What [`compare`] found. It prints as [`Self::markdown`].
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    suite: Suite,
    rows: Vec<Row>,
}

impl Comparison {
    /// One row for each budget, from the smallest, and each contender, in their order.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The row of the contender named `heuristic` at `budget`, if both were in the comparison.
    pub fn row(&self, heuristic: &str, budget: Budget) -> Option<&Row> {
        self.rows.iter().find(|row| row.heuristic == heuristic && row.budget == budget)
    }

    /// A Markdown table of the totals and the differences from the baseline, aligned to read well as plain text too.
    /// Under it are the puzzles that fell back to steps alone.
    pub fn markdown(&self) -> String {
        output::markdown::differences(&self.suite, &self.rows)
    }

    /// A Markdown table of the total moves on each [family](NamedPuzzle::family) of puzzles.
    pub fn markdown_by_family(&self) -> String {
        output::markdown::families(&self.suite, &self.rows)
    }

    /// One line for each solve, as comma-separated values under a header:
    /// `heuristic,effort,seconds,puzzle,family,moves,expanded,fell_back`.
    ///
    /// One of `effort` and `seconds` holds the budget. A name that a spreadsheet would run as a formula gets a `'` in front.
    pub fn csv(&self) -> String {
        output::spreadsheet::runs(&self.suite, &self.rows)
    }

    /// A self-contained SVG plot of each heuristic's total moves against the budget, which is on a logarithmic axis.
    pub fn svg(&self) -> String {
        output::plot::moves_by_budget(&self.suite, &self.rows)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.markdown())
    }
}
