//! Work whose results must be the same on every target. `.ci/release` runs it natively and on wasm32, and compares.

use std::fmt::Write;

use barquets_engine::{AnswerKind, Counter, Expert, Generator, MarkovChain, Rules, Size, Touching, sink};
use febehrance_solver::{Family, Solver, Variant};

/// The FNV-1a hash of the results. On wasm32 there is no standard output, so the host calls this.
#[unsafe(no_mangle)]
pub extern "C" fn digest() -> u32 {
    let mut results = String::new();
    for &family in Family::ALL {
        let puzzle = family.generate_seeded(Size::of::<9, 8>(), Variant::CONTEST, 1).unwrap();
        for mut solver in [Solver::new().effort(20_000), Solver::new().effort(20_000).prove()] {
            let report = solver.solve(&puzzle);
            writeln!(results, "{report} {} {}", report.expanded(), report.solution()).unwrap();
        }
    }
    let small = Rules::new(Size::of::<7, 7>(), "4,3,3,2".parse().unwrap(), Touching::Forbidden).unwrap();
    writeln!(results, "{}", Counter::new(small).count().unwrap()).unwrap();
    let layout = MarkovChain::new(Rules::default()).sample_seeded(1).unwrap();
    for kind in [AnswerKind::Distance, AnswerKind::Sunk] {
        writeln!(results, "{:?}", sink(&layout, kind, &mut Expert::new(1)).unwrap().shots()).unwrap();
    }
    let mut answers = Vec::new();
    Generator::new(Rules::default(), 1).game(0).unwrap().write_answers(Default::default(), &mut answers).unwrap();
    results.bytes().chain(answers).fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn main() {
    println!("{}", digest());
}
