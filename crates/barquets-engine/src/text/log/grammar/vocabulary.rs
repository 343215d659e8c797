//! The words of an answer, in English, Catalan and Spanish: the judge's, and those that players say.

use crate::text::typed::words::{Words, is_one_of};

pub(super) const HIT: &[&str] = &["hit", "touched", "tocat", "tocado"];
pub(super) const MISS: &[&str] = &["miss", "missed", "water", "aigua", "agua"];
pub(super) const SUNK: &[&str] = &["sunk", "sank", "enfonsat", "hundido"];

/// Before a list of cells.
pub(super) const HITS: &[&str] = &["hits", "tocats", "tocados"];
pub(super) const MISSES: &[&str] = &["misses", "aigues", "aguas"];
pub(super) const SINKINGS: &[&str] = &["sinkings", "enfonsats", "hundidos"];

/// Before the number of a line.
pub(crate) const TURN: &[&str] =
    &["turn", "move", "round", "shot", "torn", "tret", "turno", "disparo", "tiro", "jugada"];

/// Before a shot, as a session prints it.
pub(super) const PERSON: &[&str] = &["you", "tu"];
pub(super) const COMPUTER: &[&str] = &["computer", "ordinador", "ordenador"];

/// Between a hit and a sinking, as in `tocat i enfonsat`, and between the cells of a list.
pub(super) const AND: &[&str] = &["and", "i", "y"];

/// Between a miss and its distance. The `a` of `a distancia` is left out, since alone it is a row.
pub(super) const BEFORE_DISTANCE: &[&str] = &[
    "closest",
    "nearest",
    "ship",
    "at",
    "distance",
    "vaixell",
    "mes",
    "proper",
    "barco",
    "mas",
    "cercano",
    "distancia",
];

/// Between a sinking and the length of the ship.
pub(super) const BEFORE_LENGTH: &[&str] =
    &["ship", "of", "length", "size", "vaixell", "barco", "de", "llargada", "longitud"];

/// After the length of a ship in a game file.
pub(super) const ORIENTATION: &[&str] = &["h", "v", "horizontal", "horitzontal", "vertical"];

/// In a label or a header row.
pub(super) const HEADING: &[&str] = &[
    "answer", "answers", "result", "results", "shot", "shots", "board", "cell", "position", "row", "column", "col",
    "distance", "length", "turn", "x", "y",
];

pub(super) fn has_answer_word(line: &str) -> bool {
    Words::new(line).any(|word| [HIT, MISS, SUNK].iter().any(|names| is_one_of(word, names)))
}

pub(super) fn is_list_word(word: &str) -> bool {
    [HITS, MISSES, SINKINGS].iter().any(|names| is_one_of(word, names))
}
