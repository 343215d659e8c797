//! A picture as an SVG heat map.

use std::fmt;

use grid_core::Cell;

use super::model::Picture;
use crate::rules::row_letter;

const CELL: u16 = 40;
/// Room for the row and column labels.
const BORDER: u16 = 32;
/// Between a hull and the edge of its cells.
const INSET: u16 = 4;
const LEGEND_WIDTH: u16 = 10 * CELL;
const WATER: [&str; 9] =
    ["#e3f2fb", "#cbe6f6", "#b0d8f0", "#93c7e8", "#76b4df", "#5aa0d4", "#3c7fbb", "#2a66a5", "#1d4f8a"];
/// From this shade on, white figures read better than dark ones.
const FIRST_DARK: usize = 6;
const TEXT: &str = "#1c2b39";
const HULL: &str = "#46525e";
const HIT: &str = "#e5484d";
const MISS: &str = "#f08c00";

impl Picture {
    /// A self-contained SVG document.
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Picture);

#[derive(Clone, Copy)]
struct Point {
    x: u16,
    y: u16,
}

fn corner(cell: Cell) -> Point {
    Point { x: BORDER + cell.col * CELL, y: BORDER + cell.row * CELL }
}

fn centre(cell: Cell) -> Point {
    let Point { x, y } = corner(cell);
    Point { x: x + CELL / 2, y: y + CELL / 2 }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.size();
        let width = (size.width() * CELL).max(LEGEND_WIDTH) + BORDER + BORDER / 2;
        let height = (size.height() + 1) * CELL + BORDER + BORDER / 2;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="15" text-anchor="middle">"#)?;
        writeln!(f, "<title>Barquets on {size}: ships, shots and the distance to the nearest ship</title>")?;
        writeln!(f, r#"<rect width="{width}" height="{height}" rx="8" fill="white"/>"#)?;
        for col in 0..size.width() {
            label(f, Point { y: BORDER / 2, ..centre(Cell { row: 0, col }) }, TEXT, col + 1)?;
        }
        for row in 0..size.height() {
            label(f, Point { x: BORDER / 2, ..centre(Cell { row, col: 0 }) }, TEXT, row_letter(row))?;
        }
        size.cells().try_for_each(|cell| self.water(f, cell))?;
        for ship in self.0.ships() {
            let last = ship.cells().rfind(|&cell| size.contains(cell));
            last.map_or(Ok(()), |last| hull(f, corner(ship.origin()), corner(last)))?;
        }
        for cell in size.cells().filter(|&cell| self.0.tile(cell).is_shot) {
            if self.0.tile(cell).distance == 0 { hit(f, centre(cell)) } else { miss(f, centre(cell)) }?;
        }
        legend(f, corner(Cell { row: size.height(), col: 0 }).y + BORDER / 4)?;
        writeln!(f, "</svg>")
    }
}

impl Svg<'_> {
    fn water(&self, f: &mut fmt::Formatter<'_>, cell: Cell) -> fmt::Result {
        let distance = self.0.tile(cell).distance;
        let shade = self.0.shade(distance.max(1), WATER.len());
        let (Point { x, y }, fill) = (corner(cell), WATER[shade]);
        writeln!(f, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="white"/>"#)?;
        if distance == 0 {
            Ok(())
        } else {
            label(f, centre(cell), if shade < FIRST_DARK { TEXT } else { "white" }, distance)
        }
    }
}

fn legend(f: &mut fmt::Formatter<'_>, y: u16) -> fmt::Result {
    let at = |x| Point { x: BORDER + x, y: y + CELL / 2 };
    hull(f, Point { x: BORDER, y }, Point { x: BORDER, y })?;
    label(f, at(60), TEXT, "ship")?;
    hit(f, at(116))?;
    label(f, at(144), TEXT, "hit")?;
    miss(f, at(196))?;
    label(f, at(196), TEXT, 2)?;
    label(f, at(300), TEXT, "miss, and its distance")
}

fn label(f: &mut fmt::Formatter<'_>, Point { x, y }: Point, fill: &str, text: impl fmt::Display) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{y}" dy=".35em" fill="{fill}">{text}</text>"#)
}

/// `first` and `last` are the corners of the end cells.
fn hull(f: &mut fmt::Formatter<'_>, first: Point, last: Point) -> fmt::Result {
    let thickness = CELL - 2 * INSET;
    let (x, y, width, height) =
        (first.x + INSET, first.y + INSET, last.x - first.x + thickness, last.y - first.y + thickness);
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{}" fill="{HULL}"/>"#, thickness / 2)
}

fn hit(f: &mut fmt::Formatter<'_>, Point { x, y }: Point) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="12" fill="{HIT}"/>"#)?;
    writeln!(f, r#"<path d="M{x} {y}m-5-5l10 10m0-10l-10 10" stroke="white" stroke-width="2.5"/>"#)
}

fn miss(f: &mut fmt::Formatter<'_>, Point { x, y }: Point) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="14" fill="none" stroke="{MISS}" stroke-width="3"/>"#)
}
