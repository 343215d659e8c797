//! Rules, ships and cells from their written forms, for the tests.

#![allow(dead_code, reason = "each test file uses some of these")]

use barquets_engine::{Cell, Rules, Ship, Size, Touching, text};

pub(crate) const JUDGE_FLEET: &str = "5,4,4,3,3,3,2,2,2,2";

pub(crate) fn rules(size: &str, fleet: &str, touching: Touching) -> Rules {
    Rules::new(size.parse().unwrap(), fleet.parse().unwrap(), touching).unwrap()
}

pub(crate) fn cell(name: &str) -> Cell {
    text::parse_cell(name, Size::of::<26, 26>()).unwrap()
}

pub(crate) fn ship(line: &str) -> Ship {
    line.parse().unwrap()
}
