//! An optimal search made from the public parts: A* over positions, guided by the built-in lower bounds.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
    error::Error,
    iter,
};

use febehrance_solver::{
    Family, Puzzle, Solution, Solver, Variant,
    bound::Bounds,
    grid_core::Size,
    state::{MoveGenerator, Position},
};

/// The shortest way to a position that is known so far.
struct Way {
    moves: usize,
    parent: Option<Position>,
}

/// A position that waits to be expanded. The heap gives the lowest estimate first, and of those the deepest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    estimate: Reverse<usize>,
    moves: usize,
    position: Position,
}

/// No bound overestimates, so when the goal leaves the heap, nothing in the heap can lead to a shorter solution.
pub(crate) fn shortest(puzzle: &Puzzle) -> Result<Solution, Box<dyn Error>> {
    let (start, goal) = (Position::start(puzzle), Position::goal(puzzle));
    let mut generator = MoveGenerator::new(puzzle);
    let bounds = Bounds::new(puzzle);
    let mut ways = HashMap::from([(start, Way { moves: 0, parent: None })]);
    let mut heap = BinaryHeap::from([Open { estimate: Reverse(0), moves: 0, position: start }]);
    while let Some(Open { moves, position, .. }) = heap.pop().filter(|open| open.position != goal) {
        if moves > ways[&position].moves {
            continue;
        }
        let moves = moves + 1;
        for next in generator.successors(&position)? {
            // One move may lower a bound by more than one, so a position that was expanded may have to be opened again.
            if ways.get(&next).is_none_or(|way| moves < way.moves) {
                ways.insert(next, Way { moves, parent: Some(position) });
                heap.push(Open { estimate: Reverse(moves + bounds.best(&next)?.moves()), moves, position: next });
            }
        }
    }
    println!("A* met {} positions.", ways.len());
    let mut path: Vec<_> = iter::successors(Some(goal), |position| ways[position].parent).collect();
    path.reverse();
    Ok(Solution::from_path(puzzle, &path)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = Family::Scatter.generate_seeded(Size::of::<8, 8>(), Variant::CONTEST, 1)?;
    let solution = shortest(&puzzle)?;
    println!("{solution}");

    let report = Solver::new().prove().effort(10_000_000).solve(&puzzle);
    println!("The solver's own search: {report}");
    assert!(report.is_optimal() && report.solution().moves().len() == solution.moves().len());
    Ok(())
}
