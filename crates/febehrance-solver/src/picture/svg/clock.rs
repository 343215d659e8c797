//! The parts of a picture that move, as SMIL animations.

use std::ops::Range;

use super::canvas::Point;

pub(super) const HOP_MS: u64 = 280;
pub(super) const HIDDEN: &str = r#" visibility="hidden""#;

/// Where a piece is at some moment.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) ms: u64,
    pub(super) at: Point,
}

/// All animations share one period, which keeps them in step when they loop.
pub(super) struct Clock {
    pub(super) total_ms: u64,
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

    pub(super) fn visible(&self, span: Range<u64>) -> String {
        let keys = [(0, "hidden"), (span.start, "visible"), (span.end, "hidden")];
        self.animate("visibility", "discrete", keys.map(|(ms, value)| (ms, value.to_owned())))
    }

    pub(super) fn travel(&self, track: &[Stop]) -> String {
        let rest = track.last().map(|last| Stop { ms: self.total_ms, ..*last });
        let along = |attribute, coordinate: fn(Point) -> u32| {
            let keys = track.iter().chain(&rest).map(|stop| (stop.ms, coordinate(stop.at).to_string()));
            self.animate(attribute, "linear", keys)
        };
        along("cx", |point| point.x) + &along("cy", |point| point.y)
    }

    /// A line that grows behind a piece that sets out at `start_ms`.
    pub(super) fn trace(&self, stops: &[Point], start_ms: u64, shown: &str) -> String {
        let mut lengths = vec![0.0];
        for hop in stops.windows(2) {
            lengths.push(lengths[lengths.len() - 1] + hop[0].distance(hop[1]));
        }
        let total = lengths[lengths.len() - 1];
        let hops = (0..).zip(&lengths).map(|(hop, drawn)| (start_ms + hop * HOP_MS, total - drawn));
        let keys = [(0, total)].into_iter().chain(hops).chain([(self.total_ms, 0.0)]);
        let growth = self.animate("stroke-dashoffset", "linear", keys.map(|(ms, left)| (ms, format!("{left:.0}"))));
        let points = stops.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
        format!(
            "<polyline class=\"trace\" points=\"{points}\" stroke-dasharray=\"{total:.0}\"{HIDDEN}>{shown}{growth}</polyline>\n"
        )
    }
}
