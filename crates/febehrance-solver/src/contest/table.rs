//! A ranking as a table, with the faults and the records below it.

use std::io::{self, Write};

use grid_core::text::escape;

use super::ranking::{Contest, Entry, Standing};

impl Contest {
    /// Writes the [ranking](Self::ranking) as `febehrance score` prints it: the table, then each fault, then each
    /// solution that is shorter than the jury's. Names are escaped for a terminal.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_table(&self, mut out: impl Write) -> io::Result<()> {
        let ranking = self.ranking();
        out.write_all(table(&ranking).as_bytes())?;
        write_section(&mut out, "Faults", &ranking, |entry| entry.fault().map(ToString::to_string))?;
        write_section(&mut out, "Fewer moves than the jury", &ranking, record)
    }
}

/// Both lengths, if `entry` beats the jury.
fn record(entry: &Entry<'_>) -> Option<String> {
    let moves = entry.moves()?;
    let jury = entry.task().jury()?;
    (moves < jury).then(|| format!("{moves} for the jury's {jury}"))
}

/// The team stands last, so that a name of any width leaves the columns straight.
fn table(ranking: &[Standing<'_>]) -> String {
    let decimals = decimals(ranking);
    let row = |standing: &Standing<'_>| {
        let entries = standing.entries();
        let total = standing.total();
        let legal = format!("{}/{}", entries.iter().filter_map(Entry::moves).count(), entries.len());
        [standing.rank().to_string(), format!("{total:.decimals$}"), legal, escape(standing.team())]
    };
    let mut rows = vec![["rank", "points", "legal", "team"].map(String::from)];
    rows.extend(ranking.iter().map(row));
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let [rank_width, points_width, legal_width] = [0, 1, 2].map(widest);
    let line = |[rank, points, legal, team]: &[String; 4]| {
        format!("{rank:>rank_width$}  {points:>points_width$}  {legal:>legal_width$}  {team}\n")
    };
    rows.iter().map(line).collect()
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
fn write_section(
    out: &mut dyn Write,
    title: &str,
    ranking: &[Standing<'_>],
    remark: fn(&Entry<'_>) -> Option<String>,
) -> io::Result<()> {
    let mut title = Some(title);
    for standing in ranking {
        for (entry, remark) in standing.entries().iter().filter_map(|entry| Some((entry, remark(entry)?))) {
            if let Some(title) = title.take() {
                writeln!(out, "\n{title}:")?;
            }
            writeln!(out, "  {}, {}: {remark}", escape(standing.team()), escape(entry.task().name()))?;
        }
    }
    Ok(())
}
