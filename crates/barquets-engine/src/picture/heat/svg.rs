//! A heat map as SVG.

use std::fmt;

use grid_core::Cell;

use super::{
    chance::Chance,
    model::{HeatMap, Tile},
};
use crate::{
    evidence::{Answer, AnswerKind},
    picture::canvas::{BORDER, CELL, Point, TEXT, corner, cross, hit, hull, label, miss, open, square},
};

/// From no chance to the likeliest cell.
const HEAT: [&str; 9] =
    ["#fffdf2", "#fff6d5", "#ffeeb5", "#ffe396", "#ffd67a", "#ffc662", "#fdb34e", "#fa9e3d", "#f5872f"];
const EMPTY: &str = "#e3f2fb";
const WATER: &str = "#b0d8f0";
const ADVISED: &str = "#0b6b3a";
/// Two for the legend, and two for the summary.
const ROWS_BELOW: u16 = 4;
/// From one entry of the legend to the next.
const LEGEND_PITCH: u16 = 3 * CELL;
/// The same where a row has four entries.
const TIGHT_PITCH: u16 = 88;
/// Around an entry of the legend.
const GAP: u16 = 6;
/// Between the lines of the summary.
const LEADING: u16 = 22;

impl HeatMap {
    /// A self-contained SVG document.
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a HeatMap);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.size();
        open(f, size, ROWS_BELOW, "the chance of a ship on each cell, and the shot to take")?;
        size.cells().try_for_each(|cell| self.tile(f, corner(cell), self.0.tiles[cell]))?;
        self.0.shot.map_or(Ok(()), |cell| frame(f, corner(cell)))?;
        let top = corner(Cell { row: size.height(), col: 0 }).y + BORDER / 2;
        self.legend(f, top)?;
        for (line, sentence) in (1..).zip(self.0.summary()) {
            caption(f, Point { x: BORDER, y: top + 2 * CELL + GAP + line * LEADING }, &sentence)?;
        }
        writeln!(f, "</svg>")
    }
}

impl Svg<'_> {
    fn tile(&self, f: &mut fmt::Formatter<'_>, corner: Point, tile: Tile) -> fmt::Result {
        let centre = Point { x: corner.x + CELL / 2, y: corner.y + CELL / 2 };
        let fill = match tile {
            Tile::Shot(_) => WATER,
            Tile::Unshot(Chance::Impossible) => EMPTY,
            Tile::Unshot(chance) => HEAT[self.0.shade(chance, HEAT.len())],
        };
        square(f, corner, fill)?;
        match tile {
            Tile::Shot(Answer::Hit) => hull(f, corner, corner).and_then(|()| hit(f, centre)),
            Tile::Shot(Answer::Sunk { length }) => {
                hull(f, corner, corner).and_then(|()| label(f, centre, "white", length))
            }
            Tile::Shot(Answer::SunkAnyLength) => hull(f, corner, corner).and_then(|()| cross(f, centre)),
            Tile::Shot(Answer::Miss) => miss(f, centre),
            Tile::Shot(Answer::MissAt { distance }) => miss(f, centre).and_then(|()| label(f, centre, TEXT, distance)),
            Tile::Unshot(Chance::Impossible) => Ok(()),
            Tile::Unshot(chance) => label(f, centre, TEXT, escaped(&chance.to_string())),
        }
    }

    fn legend(&self, f: &mut fmt::Formatter<'_>, top: u16) -> fmt::Result {
        let chance = Tile::Unshot(Chance::About(25));
        let unshot =
            [(chance, "% chance"), (Tile::Unshot(Chance::Impossible), "no ship"), (chance, "the shot to take")];
        let answers = [
            (Answer::Hit, "hit"),
            (Answer::Miss, "miss"),
            (Answer::MissAt { distance: 2 }, "miss, with distance"),
            (Answer::SunkAnyLength, "sunk"),
            (Answer::Sunk { length: 2 }, "sunk, length 2"),
        ];
        let told = answers.into_iter().filter(|&(answer, _)| self.0.kind.allows(answer));
        let pitches = [LEGEND_PITCH, if self.0.kind == AnswerKind::Sunk { TIGHT_PITCH } else { LEGEND_PITCH }];
        let place =
            |row: u16, col: u16| Point { x: BORDER + col * pitches[usize::from(row)], y: top + row * (CELL + GAP) };
        let mut entry = |corner: Point, tile, meaning| {
            self.tile(f, corner, tile)?;
            caption(f, Point { x: corner.x + CELL + GAP, y: corner.y + CELL / 2 }, meaning)
        };
        (0..).zip(unshot).try_for_each(|(col, (tile, meaning))| entry(place(0, col), tile, meaning))?;
        (0..).zip(told).try_for_each(|(col, (answer, meaning))| entry(place(1, col), Tile::Shot(answer), meaning))?;
        frame(f, place(0, 2))
    }
}

/// The mark of the advised shot.
fn frame(f: &mut fmt::Formatter<'_>, Point { x, y }: Point) -> fmt::Result {
    write!(f, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" rx="4" "#)?;
    writeln!(f, r#"fill="none" stroke="{ADVISED}" stroke-width="4"/>"#)
}

/// Text that starts at a point, where a label is centred on it.
fn caption(f: &mut fmt::Formatter<'_>, Point { x, y }: Point, text: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" dy=".35em" fill="{TEXT}" text-anchor="start" font-size="13">{}</text>"#,
        escaped(text)
    )
}

fn escaped(text: &str) -> String {
    text.replace('<', "&lt;").replace('>', "&gt;")
}
