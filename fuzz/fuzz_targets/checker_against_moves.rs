//! Whatever move the checker accepts, the generator lists; and the checker accepts a move to each that it lists.
#![no_main]

use std::collections::BTreeSet;

use febehrance_solver::{
    Fault, Move, Solution,
    state::{MoveGenerator, Position},
};
use grid_core::Direction;
use libfuzzer_sys::arbitrary::{Result, Unstructured};

fn run(bytes: &mut Unstructured<'_>) -> Result<()> {
    let puzzle = grid_fuzz::puzzle(bytes)?;
    let after = |played| match Solution::check(&puzzle, vec![played]) {
        Ok(_) => Some(puzzle.goals()),
        Err(Fault::Unfinished { board, .. }) => Some(board.starts()),
        Err(_) => None,
    };
    let mut generator = MoveGenerator::new(&puzzle);
    let listed: BTreeSet<_> =
        generator.successors(&Position::start(&puzzle)).unwrap().map(|next| next.occupied()).collect();
    assert_eq!(puzzle.legal_moves().into_iter().map(|played| after(played).unwrap()).collect::<BTreeSet<_>>(), listed);
    while !bytes.is_empty() {
        let from = bytes.choose_iter(puzzle.starts().iter())?.cell();
        let first = *bytes.choose(&Direction::ALL)?;
        let played = match bytes.int_in_range(0..=6)? {
            0 => Move::step(from, first),
            jumps => Move::jumps(
                from,
                first,
                (1..jumps).map(|_| bytes.choose(&Direction::ALL).copied()).collect::<Result<Vec<_>>>()?,
            ),
        };
        assert!(after(played).is_none_or(|next| next == puzzle.starts() || listed.contains(&next)));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Running out of bytes is no finding.
    let _ = run(&mut Unstructured::new(bytes));
});
