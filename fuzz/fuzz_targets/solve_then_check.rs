//! Any puzzle is solved within its effort, the printed answer passes, and no bound passes a solution from either end.
#![no_main]

use std::num::NonZeroUsize;

use febehrance_solver::{Solver, text::read_solution};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

fn run(bytes: &mut Unstructured<'_>) -> Result<()> {
    let puzzle = grid_fuzz::puzzle(bytes)?;
    let effort = bytes.int_in_range(0..=400)?;
    let solver = || Solver::new().effort(effort).threads(NonZeroUsize::MIN);
    let reports = [solver().solve(&puzzle), solver().prove().solve(&puzzle.reversed())];
    for report in &reports {
        let solution = report.solution();
        assert_eq!(&read_solution(solution.to_string().as_bytes(), solution.puzzle()).unwrap().value, solution);
        assert!(report.expanded() <= effort);
        assert!(reports.iter().all(|other| other.lower_bound().moves() <= solution.moves().len()));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Running out of bytes is no finding.
    let _ = run(&mut Unstructured::new(bytes));
});
