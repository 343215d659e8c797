//! Stored values come back equal, and invalid ones do not come back.
#![cfg(feature = "serde")]

mod common;

use std::fmt::Debug;

use barquets_engine::{DistanceTo, Draft, Game, Layout, Rules, Setup, Touching};
use common::{cell, rules, ship};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

fn layout() -> Layout {
    Draft::new(rules("5x4", "2,1", Touching::Forbidden), ["a1 2 h", "c4 1 h"].map(ship)).to_layout().unwrap()
}

/// Checks the round trip, and returns the error from loading once the value at `pointer` is changed.
fn refusal<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, pointer: &str, wrong: Value) -> String {
    let mut stored = serde_json::to_value(value).unwrap();
    assert_eq!(&serde_json::from_value::<T>(stored.clone()).unwrap(), value);
    *stored.pointer_mut(pointer).unwrap() = wrong;
    serde_json::from_value::<T>(stored).unwrap_err().to_string()
}

#[test]
fn rules_and_ships_are_validated() {
    assert!(refusal(&Rules::default(), "/size/width", json!(27)).contains("at most 26x26"));
    assert!(refusal(&Rules::default(), "/fleet", json!([])).contains("1 to 676 ships"));
    assert!(refusal(&Draft::from(layout()), "/ships/0/length", json!(0)).contains("1 to 26 cells"));
}

#[test]
fn layouts_and_setups_are_validated() {
    assert!(refusal(&layout(), "/ships", json!([])).contains("is missing"));
    assert!(refusal(&Setup::from(layout()), "/ships/1/origin", json!({"row": 1, "col": 2})).contains("touches"));
}

#[test]
fn a_game_is_replayed_from_its_shots() {
    let mut game = Game::new(layout(), DistanceTo::ShipsAfloat);
    ["c4", "a1", "d1"].into_iter().try_for_each(|name| game.shoot(cell(name)).map(drop)).unwrap();
    assert!(refusal(&game, "/shots/2/row", json!(9)).contains("off the board"));
}
