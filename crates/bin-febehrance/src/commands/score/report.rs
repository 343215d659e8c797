//! A ranking, as a table and as JSON.

use febehrance_solver::contest::{Entry, Standing};
use grid_cli::escape;
use serde_json::{Map, Value, json};

/// The table, then each fault, then each solution that is shorter than the jury's.
pub(super) fn text(ranking: &[Standing<'_>]) -> String {
    let fault = |entry: &Entry<'_>| entry.fault().map(ToString::to_string);
    let record = |entry: &Entry<'_>| {
        let (moves, jury) = entry.moves().zip(entry.task().jury())?;
        (moves < jury).then(|| format!("{moves} for the jury's {jury}"))
    };
    table(ranking) + &section("Faults", ranking, fault) + &section("Fewer moves than the jury", ranking, record)
}

pub(super) fn json(ranking: &[Standing<'_>]) -> String {
    let puzzle = |entry: &Entry<'_>| {
        let fault = entry.fault().map(ToString::to_string);
        let result = json!({"moves": entry.moves(), "points": entry.points().get(), "fault": fault});
        (entry.task().name().to_owned(), result)
    };
    let team = |standing: &Standing<'_>| {
        let puzzles: Map<_, _> = standing.entries().iter().map(puzzle).collect();
        json!({"team": standing.team(), "points": standing.total().get(), "puzzles": puzzles})
    };
    format!("{}\n", ranking.iter().map(team).collect::<Value>())
}

/// The team stands last, so that a name of any width leaves the columns straight.
fn table(ranking: &[Standing<'_>]) -> String {
    let decimals = decimals(ranking);
    let row = |standing: &Standing<'_>| {
        let (entries, total) = (standing.entries(), standing.total());
        let legal = format!("{}/{}", entries.iter().filter_map(Entry::moves).count(), entries.len());
        [standing.rank().to_string(), format!("{total:.decimals$}"), legal, escape(standing.team())]
    };
    let mut rows = vec![["rank", "points", "legal", "team"].map(String::from)];
    rows.extend(ranking.iter().map(row));
    let [a, b, c] = [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    rows.iter().map(|[rank, points, legal, team]| format!("{rank:>a$}  {points:>b$}  {legal:>c$}  {team}\n")).collect()
}

/// Three, or as many as show why two teams have different ranks.
fn decimals(ranking: &[Standing<'_>]) -> usize {
    let tell_apart = |&decimals: &usize| {
        let shown = |standing: &Standing<'_>| format!("{:.decimals$}", standing.total());
        ranking.windows(2).all(|pair| pair[0].rank() == pair[1].rank() || shown(&pair[0]) != shown(&pair[1]))
    };
    (3..10).find(tell_apart).unwrap_or(10)
}

/// A line for each entry that has a `remark`, under `title`, or nothing.
fn section(title: &str, ranking: &[Standing<'_>], remark: impl Fn(&Entry<'_>) -> Option<String>) -> String {
    let mut lines = String::new();
    for standing in ranking {
        for (entry, remark) in standing.entries().iter().filter_map(|entry| Some((entry, remark(entry)?))) {
            lines += &format!("  {}, {}: {remark}\n", escape(standing.team()), escape(entry.task().name()));
        }
    }
    if lines.is_empty() { lines } else { format!("\n{title}:\n{lines}") }
}
