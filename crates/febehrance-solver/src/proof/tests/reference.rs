//! The prover alone on each reference puzzle that a solve proves in ten seconds, by the method that suits it.
//!
//! Their lengths are those of solutions that beams have found. Finding a route costs several times what the proof does.

use grid_core::{Cell, Connectivity, Size};

use super::contest::{assert_finds, assert_sides_allow, beam_route};
use crate::{
    bench::Suite,
    proof::{
        methods::{Method, split::Shape},
        search::frontier::End,
    },
    rules::Puzzle,
};

/// The puzzle, and its shortest known length.
fn reference(name: &str) -> (Puzzle, usize) {
    let suite = Suite::reference();
    let named = suite.puzzles().iter().find(|named| named.name() == name).unwrap();
    (*named.puzzle(), named.shortest_known().unwrap())
}

fn assert_finds_each(method: Method, names: &[impl AsRef<str>]) {
    for name in names {
        let (puzzle, moves) = reference(name.as_ref());
        assert_finds(method, &puzzle, moves);
    }
}

#[test]
#[ignore = "slow"]
fn bidirectional_search_finds_the_easiest_routes() {
    assert_finds_each(Method::Bidirectional, &["spread-1"]);
}

#[test]
#[ignore = "slow"]
fn halving_finds_the_routes_of_the_block() {
    assert_finds_each(Method::Halving, &Vec::from_iter((8..=15).map(|side| format!("corner-{side:02}"))));
}

#[test]
#[ignore = "slow"]
fn halving_finds_the_routes_of_camps() {
    assert_finds_each(Method::Halving, &["camps-1", "camps-4", "camps-6", "camps-7", "camps-8"]);
}

/// G. I. Bell, "The Shortest Game of Chinese Checkers and Related Problems", Integers 9 (2009).
#[test]
#[ignore = "slow"]
fn halving_finds_bells_27_moves_of_chinese_checkers() {
    let size = Size::of::<9, 9>();
    let starts = Vec::from_iter(size.cells().filter(|cell| cell.row > cell.col + 4));
    let goals = Vec::from_iter(starts.iter().copied().map(Cell::transposed));
    assert_finds(Method::Halving, &Puzzle::new(size, Connectivity::Six, &starts, &goals).unwrap(), 27);
}

#[test]
#[ignore = "slow"]
fn lazy_steps_find_the_routes_from_scattered_starts() {
    let names = ["gather-1", "gather-5", "gather-7", "gather-8", "scatter-1", "scatter-2", "scatter-7"];
    assert_finds_each(Method::LazySteps(End::Starts), &names);
}

#[test]
#[ignore = "slow"]
fn lazy_steps_find_the_routes_from_scattered_goals() {
    let names = [
        "scatter-4",
        "scatter-5",
        "scatter-6",
        "scatter-8",
        "spread-1",
        "spread-3",
        "spread-6",
        "spread-7",
        "spread-8",
    ];
    assert_finds_each(Method::LazySteps(End::Goals), &names);
}

#[test]
#[ignore = "slow"]
fn splitting_allows_the_routes_of_the_smallest_camps() {
    for (puzzle, moves) in ["camps-1", "corner-08", "corner-09"].map(reference) {
        assert_sides_allow(&puzzle, Shape::Straight, &beam_route(&puzzle, moves));
    }
}
