//! Comma-separated values.

use crate::bench::{budget::Budget, results::Row, suite::Suite};

pub(crate) fn runs(suite: &Suite, rows: &[Row]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write = |fields: [&str; 8]| writer.write_record(fields).expect("memory takes any record");
    write(["heuristic", "effort", "seconds", "puzzle", "family", "moves", "expanded", "fell_back"]);
    for row in rows {
        let [effort, seconds] = match row.budget {
            Budget::Effort(positions) => [positions.to_string(), String::new()],
            Budget::Time(time) => [String::new(), time.as_secs_f64().to_string()],
        };
        for (named, run) in suite.puzzles().iter().zip(&row.runs) {
            let [heuristic, puzzle, family] = [&row.heuristic, named.name(), named.family()].map(as_text);
            let [moves, expanded, fell_back] =
                [run.moves.to_string(), run.expanded.to_string(), run.fell_back.to_string()];
            write([&heuristic, &effort, &seconds, &puzzle, &family, &moves, &expanded, &fell_back]);
        }
    }
    String::from_utf8(writer.into_inner().expect("memory takes any record")).expect("the fields are text")
}

/// A spreadsheet runs a field that starts like a formula, quoted or not, unless an apostrophe comes first.
fn as_text(name: &str) -> String {
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{name}")
}
