//! Total moves against the budget, as self-contained SVG.

use std::ops::Range;

use crate::{
    bench::{budget::Budget, results::Row, suite::Suite},
    text::escape_xml,
};

/// The frame of the plot, in pixels. The legend stands to its right.
const ACROSS: Range<f64> = 64.0..524.0;
const DOWN: Range<f64> = 44.0..344.0;
/// Keeps the outermost points off the frame.
const INSET: f64 = 24.0;
const LEGEND_LINE: f64 = 20.0;
/// About the width of an average letter, to leave room for text.
const LETTER_WIDTH: f64 = 7.5;
/// The least room between two labels of the budgets.
const LABEL_GAP: f64 = 56.0;

/// Okabe and Ito's colours, which colour-blind readers tell apart, without their yellow.
const COLOURS: [&str; 7] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
/// Once the colours run out, they come again with the next pattern of dashes.
const DASHES: [&str; 3] = ["none", "7 4", "2 3"];

const STYLE: &str = "text{font:12px sans-serif;fill:#24292f}.title{font-size:14px}.middle{text-anchor:middle}\
    .end{text-anchor:end}.grid{stroke:#e1e4e8}polyline{fill:none;stroke-width:2}circle{stroke-width:2}";
const FALLBACK_NOTE: &str = "some fell back to steps alone";

pub(crate) fn moves_by_budget(suite: &Suite, rows: &[Row]) -> String {
    let axes = Axes::of(rows);
    let title = format!("Total moves: {}", suite.caption());
    let mut labels: Vec<&str> =
        rows.iter().filter(|row| row.budget == rows[0].budget).map(|row| &*row.heuristic).collect();
    let mut body = axes.drawn(rows);
    for (index, &name) in labels.iter().enumerate() {
        let colour = COLOURS[index % COLOURS.len()];
        let dashes = DASHES[index / COLOURS.len() % DASHES.len()];
        let own: Vec<&Row> = rows.iter().filter(|row| row.heuristic == name).collect();
        let line = |points: &[Point]| {
            let points: Vec<_> = points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).collect();
            format!("<polyline points=\"{}\" stroke=\"{colour}\" stroke-dasharray=\"{dashes}\"/>\n", points.join(" "))
        };
        body += &line(&own.iter().map(|row| axes.place(row)).collect::<Vec<_>>());
        for row in own {
            let fill = if row.fallbacks().count() > 0 { "#fff" } else { colour };
            let tip = format!("{name} at {}: {} moves", row.budget, row.total_moves());
            body += &marker(axes.place(row), colour, fill, &tip);
        }
        let key = legend_key(index);
        body += &line(&[-10.0, 10.0].map(|offset| Point { x: key.x + offset, ..key }));
        body += &legend_label(index, name);
    }
    if rows.iter().any(|row| row.fallbacks().count() > 0) {
        body += &marker(legend_key(labels.len()), "#57606a", "#fff", FALLBACK_NOTE);
        body += &legend_label(labels.len(), FALLBACK_NOTE);
        labels.push(FALLBACK_NOTE);
    }
    body += &text(Point { x: ACROSS.start, y: DOWN.start - 18.0 }, "title", &title);

    let legend_width = labels.iter().map(|label| text_width(label)).fold(0.0, f64::max);
    let width = (legend_key(0).x + 28.0 + legend_width).max(ACROSS.start + text_width(&title) * 1.2).ceil();
    let height = (DOWN.end + 52.0).max(legend_key(labels.len()).y);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <style>{STYLE}</style>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

/// What the two axes span.
struct Axes {
    log_budgets: Range<f64>,
    /// Both ends are multiples of `tick`.
    moves: Range<usize>,
    tick: usize,
}

impl Axes {
    fn of(rows: &[Row]) -> Self {
        let totals = || rows.iter().map(Row::total_moves);
        let (least, most) = (totals().min().unwrap_or(0), totals().max().unwrap_or(0));
        let mut round_numbers = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let tick = round_numbers.find(|tick| (most - least) / tick < 7).unwrap_or(1);
        Self {
            log_budgets: logarithm(rows[0].budget)..logarithm(rows[rows.len() - 1].budget),
            moves: least / tick * tick..(most / tick + 1) * tick,
            tick,
        }
    }

    fn x(&self, budget: Budget) -> f64 {
        let Range { start, end } = self.log_budgets;
        let share = if start < end { (logarithm(budget) - start) / (end - start) } else { 0.5 };
        ACROSS.start + INSET + share * (ACROSS.end - ACROSS.start - 2.0 * INSET)
    }

    fn y(&self, moves: usize) -> f64 {
        DOWN.end - (moves - self.moves.start) as f64 / self.moves.len() as f64 * (DOWN.end - DOWN.start)
    }

    fn place(&self, row: &Row) -> Point {
        Point { x: self.x(row.budget), y: self.y(row.total_moves()) }
    }

    /// The grid, and the labels of both axes.
    fn drawn(&self, rows: &[Row]) -> String {
        let mut svg = String::new();
        for moves in (self.moves.start..=self.moves.end).step_by(self.tick) {
            let y = self.y(moves);
            svg += &format!("<path class=\"grid\" d=\"M{} {y:.1}H{}\"/>\n", ACROSS.start, ACROSS.end);
            svg += &text(Point { x: ACROSS.start - 8.0, y: y + 4.0 }, "end", &moves.to_string());
        }
        let mut last_label = f64::NEG_INFINITY;
        for row in rows {
            let x = self.x(row.budget);
            if x - last_label >= LABEL_GAP {
                svg += &format!("<path class=\"grid\" d=\"M{x:.1} {}V{}\"/>\n", DOWN.start, DOWN.end);
                svg += &text(Point { x, y: DOWN.end + 18.0 }, "middle", &row.budget.to_string());
                last_label = x;
            }
        }
        let under = Point { x: f64::midpoint(ACROSS.start, ACROSS.end), y: DOWN.end + 40.0 };
        svg + &text(under, "middle", &format!("{} for each puzzle", rows[0].budget.kind()))
    }
}

/// A budget of zero stands where one position, or one microsecond, would.
fn logarithm(budget: Budget) -> f64 {
    match budget {
        Budget::Effort(positions) => positions as f64,
        Budget::Time(time) => time.as_micros() as f64,
    }
    .max(1.0)
    .ln()
}

fn legend_key(index: usize) -> Point {
    Point { x: ACROSS.end + 28.0, y: DOWN.start + 6.0 + index as f64 * LEGEND_LINE }
}

fn legend_label(index: usize, label: &str) -> String {
    let Point { x, y } = legend_key(index);
    text(Point { x: x + 18.0, y: y + 4.0 }, "legend", label)
}

fn marker(Point { x, y }: Point, stroke: &str, fill: &str, tip: &str) -> String {
    format!(
        "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\" stroke=\"{stroke}\" fill=\"{fill}\"><title>{}</title></circle>\n",
        escape_xml(tip)
    )
}

fn text(Point { x, y }: Point, class: &str, content: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>\n", escape_xml(content))
}

/// Beyond ASCII, a letter may be twice as wide.
fn text_width(content: &str) -> f64 {
    content.chars().map(|c| if c.is_ascii() { LETTER_WIDTH } else { 2.0 * LETTER_WIDTH }).sum()
}
