//! A picture as an SVG heat map.

use std::fmt;

use grid_core::Cell;

use super::{
    canvas::{BORDER, CELL, Point, TEXT, centre, corner, hit, hull, label, miss, open, square},
    model::Picture,
};

const WATER: [&str; 9] =
    ["#e3f2fb", "#cbe6f6", "#b0d8f0", "#93c7e8", "#76b4df", "#5aa0d4", "#3c7fbb", "#2a66a5", "#1d4f8a"];
/// From this shade on, white figures read better than dark ones.
const FIRST_DARK: usize = 6;

impl Picture {
    /// A self-contained SVG document.
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Picture);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.size();
        open(f, size, 1, "ships, shots and the distance to the nearest ship")?;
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
        square(f, corner(cell), WATER[shade])?;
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
