//! Boards as self-contained SVG.
//!
//! The replay uses SMIL animation and no script, so it also plays inside an `<img>`. A viewer that does not animate
//! shows the start.

use std::{collections::BTreeMap, ops::Range};

use grid_core::Cell;

use super::frame::frames;
use crate::rules::{Puzzle, Solution, Xy};

const CELL: u32 = 36;
const MARGIN: u32 = 28;
/// Room for the caption of a long chain under a narrow board.
const MIN_WIDTH: u32 = 300;

const HOP_MS: u64 = 280;
const REST_MS: u64 = 320;
const END_PAUSE_MS: u64 = 1_200;

const STYLE: &str = "text{font:12px sans-serif;fill:#57606a;text-anchor:middle}\
    .caption{font-size:14px;fill:#24292f}.cell{fill:#eef1f4}.goal{fill:#ffe2a0;stroke:#c98a00}\
    .piece{fill:#1f6feb;stroke:#fff;stroke-width:2}\
    .trace{fill:none;stroke:#d1245b;stroke-width:3;stroke-linejoin:round;stroke-linecap:round}";

/// The start of `puzzle`.
pub fn board_svg(puzzle: &Puzzle) -> String {
    let pieces: String = puzzle.starts().iter().map(|square| piece(square.cell(), "")).collect();
    document(puzzle, &(pieces + &caption(puzzle, "blue pieces to yellow goals", "", "")))
}

/// A looping replay, in which each chain of jumps is traced hop by hop.
pub fn replay_svg(solution: &Solution) -> String {
    let puzzle = solution.puzzle();
    let hops: usize = solution.moves().iter().map(|played| played.directions().len()).sum();
    let clock = Clock { total_ms: 2 * END_PAUSE_MS + hops as u64 * HOP_MS + solution.moves().len() as u64 * REST_MS };
    // Each piece's stops so far, filed under the cell where it stands.
    let mut tracks: BTreeMap<Cell, Vec<Stop>> =
        puzzle.starts().iter().map(|square| (square.cell(), vec![Stop { ms: 0, cell: square.cell() }])).collect();
    let mut overlays = caption(puzzle, "start", "", &clock.visible(0..END_PAUSE_MS));
    let mut now = END_PAUSE_MS;
    for frame in frames(solution) {
        let (Some(from), Some(&to)) = (frame.stops.first(), frame.stops.last()) else { continue };
        let mut track = tracks.remove(from).unwrap_or_default();
        track.extend((0..).zip(&frame.stops).map(|(hop, &cell)| Stop { ms: now + hop * HOP_MS, cell }));
        tracks.insert(to, track);
        let arrival = now + (frame.stops.len() as u64 - 1) * HOP_MS;
        let shown = clock.visible(now..arrival + REST_MS);
        overlays += &trace(&frame.stops, &clock, now..arrival, &shown);
        overlays += &caption(puzzle, &format!("move {}", frame.caption), HIDDEN, &shown);
        now = arrival + REST_MS;
    }
    overlays += &caption(puzzle, "solved", HIDDEN, &clock.visible(now..clock.total_ms));
    let pieces: String = tracks.values().map(|track| piece(track[0].cell, &clock.travel(track))).collect();
    document(puzzle, &(overlays + &pieces))
}

const HIDDEN: &str = r#" visibility="hidden""#;

#[derive(Clone, Copy)]
struct Stop {
    ms: u64,
    cell: Cell,
}

/// All animations share one period, which keeps them in step when they loop.
struct Clock {
    total_ms: u64,
}

impl Clock {
    fn animate(&self, attribute: &str, mode: &str, keys: impl IntoIterator<Item = (u64, String)>) -> String {
        let key = |(ms, value)| (format!("{:.6}", ms as f64 / self.total_ms as f64), value);
        let (times, values): (Vec<_>, Vec<_>) = keys.into_iter().map(key).unzip();
        format!(
            r#"<animate attributeName="{attribute}" calcMode="{mode}" dur="{}ms" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
            self.total_ms,
            times.join(";"),
            values.join(";"),
        )
    }

    fn visible(&self, span: Range<u64>) -> String {
        let keys = [(0, "hidden"), (span.start, "visible"), (span.end, "hidden")];
        self.animate("visibility", "discrete", keys.map(|(ms, value)| (ms, value.to_owned())))
    }

    fn travel(&self, track: &[Stop]) -> String {
        let rest = track.last().map(|last| Stop { ms: self.total_ms, ..*last });
        let along = |attribute, index: fn(Cell) -> u16| {
            let keys = track.iter().chain(&rest).map(|stop| (stop.ms, centre(index(stop.cell)).to_string()));
            self.animate(attribute, "linear", keys)
        };
        along("cx", |cell| cell.col) + &along("cy", |cell| cell.row)
    }
}

fn centre(index: u16) -> u32 {
    MARGIN + u32::from(index) * CELL + CELL / 2
}

fn piece(cell: Cell, animation: &str) -> String {
    format!(
        "<circle class=\"piece\" cx=\"{}\" cy=\"{}\" r=\"12\">{animation}</circle>\n",
        centre(cell.col),
        centre(cell.row)
    )
}

/// A line that grows behind the piece during `travel`.
fn trace(stops: &[Cell], clock: &Clock, travel: Range<u64>, shown: &str) -> String {
    let points: Vec<_> = stops.iter().map(|cell| format!("{},{}", centre(cell.col), centre(cell.row))).collect();
    let mut lengths = vec![0.0];
    for hop in stops.windows(2) {
        let [cols, rows] = [hop[0].col.abs_diff(hop[1].col), hop[0].row.abs_diff(hop[1].row)].map(f64::from);
        lengths.push(lengths[lengths.len() - 1] + cols.hypot(rows) * f64::from(CELL));
    }
    let total = lengths[lengths.len() - 1];
    let hops = (0..).zip(&lengths).map(|(hop, drawn)| (travel.start + hop * HOP_MS, total - drawn));
    let keys = [(0, total)].into_iter().chain(hops).chain([(clock.total_ms, 0.0)]);
    let growth = clock.animate("stroke-dashoffset", "linear", keys.map(|(ms, left)| (ms, format!("{left:.0}"))));
    let points = points.join(" ");
    format!(
        "<polyline class=\"trace\" points=\"{points}\" stroke-dasharray=\"{total:.0}\"{HIDDEN}>{shown}{growth}</polyline>\n"
    )
}

fn width(puzzle: &Puzzle) -> u32 {
    (centre(puzzle.size().width()) + MARGIN / 2).max(MIN_WIDTH)
}

fn caption(puzzle: &Puzzle, words: &str, attributes: &str, animation: &str) -> String {
    format!("<text class=\"caption\" x=\"{}\" y=\"19\"{attributes}>{words}{animation}</text>\n", width(puzzle) / 2)
}

fn document(puzzle: &Puzzle, content: &str) -> String {
    let size = puzzle.size();
    let (width, height) = (width(puzzle), centre(size.height()) + MARGIN / 2);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <title>Febehrance on {size}</title>\n<style>{STYLE}</style>\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"#fff\"/>\n"
    );
    for square in puzzle.squares() {
        let cell = square.cell();
        let (x, y, label) = (centre(cell.col), centre(cell.row), Xy::of(cell, size));
        let class = if puzzle.goals().contains(square) { "goal" } else { "cell" };
        svg += &format!(
            "<rect class=\"{class}\" x=\"{}\" y=\"{}\" width=\"32\" height=\"32\" rx=\"4\"/>\n",
            x - 16,
            y - 16
        );
        if label.x == 1 {
            svg += &format!("<text x=\"{}\" y=\"{}\">{}</text>\n", MARGIN / 2, y + 4, label.y);
        }
        if label.y == 1 {
            svg += &format!("<text x=\"{x}\" y=\"{}\">{}</text>\n", y + CELL - 2, label.x);
        }
    }
    svg + content + "</svg>\n"
}
