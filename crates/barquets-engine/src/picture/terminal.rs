//! A picture as lines for a terminal.

use std::fmt;

use anstyle::Ansi256Color;
use grid_core::{Cell, Colour};

use super::{
    model::{Picture, Tile},
    palette::{BLACK, HIT, HULL, WHITE},
};
use crate::rules::row_letter;

/// The shades of water in the 256-colour palette, from next to a ship to farthest from any.
const WATER: [u8; 6] = [195, 159, 153, 117, 75, 33];

impl Picture {
    /// Lines for a terminal, with a legend.
    pub fn to_text(&self, colour: Colour) -> String {
        Text { picture: self, colour }.to_string()
    }
}

struct Text<'a> {
    picture: &'a Picture,
    colour: Colour,
}

impl Text<'_> {
    /// Four characters, which hold any distance in brackets.
    fn tile(&self, tile: Tile) -> String {
        let label = if tile.distance == 0 { "#".to_owned() } else { tile.distance.to_string() };
        let label = if tile.is_shot { format!("[{label}]") } else { format!("{label} ") };
        let style = match tile {
            Tile { distance: 0, is_shot: true } => WHITE.on(HIT),
            Tile { distance: 0, is_shot: false } => WHITE.on(HULL),
            Tile { distance, .. } => BLACK.on(Ansi256Color(WATER[self.picture.shade(distance, WATER.len())])),
        };
        match self.colour {
            Colour::Ansi => format!("{style}{label:>4}{style:#}"),
            _ => format!("{label:>4}"),
        }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.picture.size();
        (1..=size.width()).try_for_each(|number| write!(f, "{number:>4}"))?;
        for row in 0..size.height() {
            let tiles: String = (0..size.width()).map(|col| self.tile(self.picture.tile(Cell { row, col }))).collect();
            write!(f, "\n{}{}", row_letter(row), tiles.trim_end())?;
        }
        writeln!(f, "\n\n# ship   2 distance to the nearest ship   [ ] shot")
    }
}
