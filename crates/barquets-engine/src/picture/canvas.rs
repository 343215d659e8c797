//! What the SVG pictures share: the frame of a board, and the marks on it.

use std::fmt;

use grid_core::{Cell, Size};

use crate::rules::row_letter;

pub(super) const CELL: u16 = 40;
/// Room for the row and column labels.
pub(super) const BORDER: u16 = 32;
/// Between a hull and the edge of its cells.
const INSET: u16 = 4;
const LEGEND_WIDTH: u16 = 10 * CELL;
pub(super) const TEXT: &str = "#1c2b39";
const HULL: &str = "#46525e";
const HIT: &str = "#e5484d";
const MISS: &str = "#f08c00";

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: u16,
    pub(super) y: u16,
}

pub(super) fn corner(cell: Cell) -> Point {
    Point { x: BORDER + cell.col * CELL, y: BORDER + cell.row * CELL }
}

pub(super) fn centre(cell: Cell) -> Point {
    let Point { x, y } = corner(cell);
    Point { x: x + CELL / 2, y: y + CELL / 2 }
}

/// Opens a document with a labelled board, and room for `legend_rows` rows of cells under it.
pub(super) fn open(f: &mut fmt::Formatter<'_>, size: Size, legend_rows: u16, subject: &str) -> fmt::Result {
    let width = (size.width() * CELL).max(LEGEND_WIDTH) + BORDER + BORDER / 2;
    let height = (size.height() + legend_rows) * CELL + BORDER + BORDER / 2;
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    writeln!(f, r#"viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="15" text-anchor="middle">"#)?;
    writeln!(f, "<title>Barquets on {size}: {subject}</title>")?;
    writeln!(f, r#"<rect width="{width}" height="{height}" rx="8" fill="white"/>"#)?;
    for col in 0..size.width() {
        label(f, Point { y: BORDER / 2, ..centre(Cell { row: 0, col }) }, TEXT, col + 1)?;
    }
    for row in 0..size.height() {
        label(f, Point { x: BORDER / 2, ..centre(Cell { row, col: 0 }) }, TEXT, row_letter(row))?;
    }
    Ok(())
}

pub(super) fn square(f: &mut fmt::Formatter<'_>, Point { x, y }: Point, fill: &str) -> fmt::Result {
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="white"/>"#)
}

pub(super) fn label(
    f: &mut fmt::Formatter<'_>,
    Point { x, y }: Point,
    fill: &str,
    text: impl fmt::Display,
) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{y}" dy=".35em" fill="{fill}">{text}</text>"#)
}

/// `first` and `last` are the corners of the end cells.
pub(super) fn hull(f: &mut fmt::Formatter<'_>, first: Point, last: Point) -> fmt::Result {
    let thickness = CELL - 2 * INSET;
    let x = first.x + INSET;
    let y = first.y + INSET;
    let width = last.x - first.x + thickness;
    let height = last.y - first.y + thickness;
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{}" fill="{HULL}"/>"#, thickness / 2)
}

pub(super) fn hit(f: &mut fmt::Formatter<'_>, Point { x, y }: Point) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="12" fill="{HIT}"/>"#)?;
    cross(f, Point { x, y })
}

pub(super) fn cross(f: &mut fmt::Formatter<'_>, Point { x, y }: Point) -> fmt::Result {
    writeln!(f, r#"<path d="M{x} {y}m-5-5l10 10m0-10l-10 10" stroke="white" stroke-width="2.5"/>"#)
}

pub(super) fn miss(f: &mut fmt::Formatter<'_>, Point { x, y }: Point) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="14" fill="none" stroke="{MISS}" stroke-width="3"/>"#)
}
