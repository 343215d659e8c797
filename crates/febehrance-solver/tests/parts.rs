//! The public parts of a search: what they allocate, and what they refuse.

use std::{collections::HashSet, hint::black_box};

use crate::common;
use febehrance_solver::{
    Family, Fault, Puzzle, Solution, Solver, Variant, assignment,
    bound::Bounds,
    grid_core::{Bitboard, Connectivity, Size},
    heuristic::{Evaluator, Learned},
    state::{Child, MoveGenerator, PathError, Position},
};

fn corner() -> Puzzle {
    common::CORNER.parse().unwrap()
}

/// The positions of a solution, from the start to the goal.
fn path_of(puzzle: &Puzzle) -> Vec<Position> {
    let report = Solver::new().effort(500).solve(puzzle);
    let mut board = *puzzle;
    let mut path = vec![Position::start(puzzle)];
    for played in report.solution().moves() {
        board = board.play(played).unwrap();
        path.push(Position::new(puzzle, board.starts()).unwrap());
    }
    path
}

fn allocations(job: impl FnOnce()) -> u64 {
    allocation_counter::measure(job).count_total
}

#[test]
fn successors_and_prepared_bounds_allocate_nothing() {
    for connectivity in Connectivity::ALL {
        for pieces in [2, 9, 19] {
            let variant = common::variant(pieces, connectivity);
            let puzzle = Family::Camps.generate_seeded(Size::of::<12, 12>(), variant, 1).unwrap();
            let path = path_of(&puzzle);
            let mut generator = MoveGenerator::new(&puzzle);
            let bounds = Bounds::new(&puzzle);
            assert!(allocations(|| _ = bounds.best(&path[0]).unwrap()) > 0, "the first question builds the tables");
            let mut successors = 0;
            let counted = allocations(|| {
                for position in &path {
                    successors += generator.successors(position).unwrap().map(black_box).count();
                    black_box(bounds.best(position).unwrap());
                }
            });
            assert_eq!(counted, 0, "{variant:?}");
            assert!(successors > path.len());
        }
    }
}

#[test]
fn an_assignment_allocates_only_past_twenty_rows() {
    assert_eq!(allocations(|| _ = black_box(assignment::solve(black_box(&[[1; 20]; 20])))), 0);
    assert_eq!(allocations(|| _ = black_box(assignment::solve(black_box(&[[1; 3]; 20])))), 0);
    assert!(allocations(|| _ = black_box(assignment::solve(black_box(&[[1; 21]; 21])))) > 0);
}

#[test]
fn a_position_is_its_set_of_squares_however_it_was_reached() {
    let puzzle = corner();
    let mut generator = MoveGenerator::new(&puzzle);
    let start = Position::start(&puzzle);
    let mut layer = vec![start];
    for _ in 0..3 {
        layer = layer.iter().flat_map(|position| generator.successors(position).unwrap().collect::<Vec<_>>()).collect();
    }
    let by_order: HashSet<_> = layer.iter().map(|position| position.pieces().to_vec()).collect();
    let by_squares: HashSet<Bitboard> = layer.iter().map(Position::occupied).collect();
    assert!(by_order.len() > by_squares.len(), "some pieces have changed places");
    assert_eq!(layer.iter().collect::<HashSet<_>>().len(), by_squares.len());
    assert_eq!(layer.iter().map(Position::zobrist_hash).collect::<HashSet<_>>().len(), by_squares.len());
    assert_eq!(size_of::<Position>(), 32);
}

#[test]
fn every_part_refuses_a_position_of_another_puzzle() {
    let puzzle = corner();
    let fewer = common::puzzle("8 8  1 1 2 2  3 3 4 4", Connectivity::Four);
    let larger = Family::Camps.generate_seeded(Size::of::<15, 15>(), Variant::CONTEST, 1).unwrap();
    let far_end = [Position::start(&larger), Position::goal(&larger)]
        .into_iter()
        .find(|position| position.pieces().iter().any(|piece| !puzzle.size().contains(piece.cell())))
        .unwrap();
    for (foreign, cause) in [
        (Position::start(&fewer), "the puzzle has 9 pieces, but the position has 2"),
        (far_end, "a piece is off the puzzle's 8x8 board"),
    ] {
        let mut generator = MoveGenerator::new(&puzzle);
        let bounds = Bounds::new(&puzzle);
        let error = Position::new(&puzzle, foreign.occupied()).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{error}");
        let others = [
            generator.successors(&foreign).err(),
            generator.children(&foreign).err(),
            Evaluator::new(&Learned, &puzzle).score(&foreign).err(),
            bounds.best(&foreign).err(),
            bounds.ideal_help(&foreign).err(),
            bounds.one_way_connection(&foreign).err(),
            bounds.connection(&foreign).err(),
            bounds.pace(&foreign).err(),
        ];
        assert!(others.iter().all(|other| other.as_ref() == Some(&error)), "{others:?}");
        let in_path = Solution::from_path(&puzzle, &[Position::start(&puzzle), foreign]).unwrap_err();
        assert!(matches!(in_path, PathError::Foreign { index: 1, source, .. } if source == error));
    }
}

#[test]
fn a_position_of_more_pieces_than_any_puzzle_has_is_refused() {
    let everywhere: Bitboard = (0..=u8::MAX).map(febehrance_solver::grid_core::Square::from_index).collect();
    let error = Position::new(&corner(), everywhere).unwrap_err();
    assert_eq!(error.to_string(), "the puzzle has 9 pieces, but the position has 256");
}

#[test]
fn a_child_that_is_no_move_is_refused() {
    let start = Position::start(&corner());
    let message = |child| start.after(child).unwrap_err().to_string();
    assert_eq!(
        message(Child::new(9, Position::goal(&corner()).pieces()[0])),
        "the move is of the piece at index 9, but the position has only 9 pieces"
    );
    assert_eq!(message(Child::new(0, start.pieces()[1])), "the move ends on a piece, at row 5 and column 1 from zero");
}

#[test]
fn a_path_becomes_a_solution_or_names_its_fault() {
    let puzzle = corner();
    let path = path_of(&puzzle);
    assert_eq!(Solution::from_path(&puzzle, &path).unwrap().moves().len(), path.len() - 1);

    let fault = |path: &[Position]| Solution::from_path(&puzzle, path).unwrap_err();
    assert_eq!(fault(&[]), PathError::WrongStart);
    assert_eq!(fault(&path[1..]), PathError::WrongStart);
    assert!(matches!(fault(&path[..5]), PathError::Unsolved(Fault::Unfinished { .. })));
    assert!(matches!(fault(&[&path[..3], &path[7..]].concat()), PathError::Gap { index: 3, .. }));
    assert!(matches!(fault(&[&path[..4], &path[3..]].concat()), PathError::Gap { index: 4, .. }));

    // One piece differs, but no move takes it so far.
    let leap = path[0].after(Child::new(0, Position::goal(&puzzle).pieces()[0])).unwrap();
    assert!(matches!(fault(&[path[0], leap]), PathError::Gap { index: 1, .. }));
}
