//! Cells, metrics, walks and bitboards, against each other and against breadth-first search.

use grid_core::{Bitboard, Cell, Connectivity, Direction, Grid, ShortestPaths, Size, SizeError, Square};
use proptest::prelude::*;

const FRAME: Size = Size::of::<16, 16>();

#[test]
fn metrics_and_rings_agree_with_breadth_first_search() {
    let size = Size::of::<7, 5>();
    for connectivity in Connectivity::ALL {
        let metric = connectivity.metric();
        for origin in size.cells() {
            let steps = ShortestPaths::new(size, connectivity, [origin], |_| true).unwrap().distances();
            assert_eq!(steps, Grid::from_fn(size, |cell| Some(metric.distance(origin, cell))));
            for radius in 0..12 {
                let expected = size.cells().filter(|&cell| steps[cell] == Some(radius.into()));
                assert!(size.ring(origin, radius, metric).eq(expected));
            }
        }
    }
}

#[test]
fn a_neighbour_leads_back_by_the_opposite_direction() {
    let centre = Cell { row: 1, col: 1 };
    for connectivity in Connectivity::ALL {
        let neighbours: Vec<_> = FRAME.neighbours(centre, connectivity).collect();
        assert_eq!(neighbours.len(), connectivity.directions().len());
        for neighbour in neighbours {
            assert_eq!(neighbour.cell.step(neighbour.direction.opposite(), FRAME), Some(centre));
        }
    }
}

#[test]
fn directions_turn_round_the_compass() {
    use Direction::*;
    let compass = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
    for (index, from) in compass.into_iter().enumerate() {
        let turned = [from.clockwise_45(), from.clockwise_90(), from.anticlockwise_90(), from.anticlockwise_45()];
        assert_eq!(turned, [1, 2, 6, 7].map(|eighths| compass[(index + eighths) % 8]));
    }
}

#[test]
fn a_ray_stops_at_the_edge() {
    let ray: Vec<_> = Size::of::<4, 9>().ray(Cell { row: 5, col: 1 }, Direction::NorthEast).collect();
    assert_eq!(ray, [Cell { row: 4, col: 2 }, Cell { row: 3, col: 3 }]);
}

#[test]
fn extreme_steps_do_not_overflow() {
    let far = Cell { row: u16::MAX, col: u16::MAX };
    assert_eq!(far.step_by(Direction::SouthEast, u16::MAX, FRAME), None);
    assert_eq!(far.step_by(Direction::NorthWest, u16::MAX, FRAME), Some(Cell::default()));
}

#[test]
fn sizes_are_validated() {
    assert!(matches!(Size::new(0, 3), Err(SizeError::Side { side: 0, .. })));
    assert!(matches!(Size::new(3, 32_768), Err(SizeError::Side { side: 32_768, .. })));
    assert!(matches!(Size::new(32_767, 32_767), Err(SizeError::Area { .. })));
    assert_eq!("12x8".parse(), Ok(Size::of::<12, 8>()));
    assert!(matches!("12".parse::<Size>(), Err(SizeError::Syntax { .. })));
    assert_eq!(Bitboard::board(Size::of::<17, 1>()), None);
}

#[test]
fn long_sides_are_refused_and_never_wrap() {
    const LARGEST: Result<Size, SizeError> = Size::from_sides(16_384, 16_384);
    assert_eq!(LARGEST.map(Size::area), Ok(Size::MAX_AREA));
    assert!(matches!(Size::from_sides(16_384, 16_385), Err(SizeError::Area { .. })));
    for long in [0, 32_768, 65_539, usize::MAX] {
        for (width, height) in [(long, 2), (2, long), (long, long)] {
            assert!(matches!(Size::from_sides(width, height), Err(SizeError::Side { side, .. }) if side == long));
        }
    }
}

#[test]
fn the_sides_of_one_size_make_another() {
    let size = Size::of::<3, 2>();
    assert_eq!(Size::new(size.height(), size.width()), Ok(Size::of::<2, 3>()));
    assert_eq!(size.transposed(), Size::of::<2, 3>());
    assert!(matches!("65539x2".parse::<Size>(), Err(SizeError::Side { side: 65_539, .. })));
}

#[test]
fn a_grid_is_stored_in_reading_order() {
    let size = Size::of::<3, 2>();
    let mut grid = Grid::from_vec(size, (0..6).collect()).unwrap();
    for (cell, &index) in &grid {
        assert_eq!((size.index_of(cell), size.cell_at(index)), (Some(index), Some(cell)));
    }
    grid[Cell { row: 1, col: 0 }] = 9;
    assert_eq!(grid.row(1), Some(&[9, 4, 5][..]));
    assert_eq!(grid.row(2), None);
    assert_eq!(grid.get(Cell { row: 0, col: 3 }), None);
    assert_eq!(Grid::from_vec(size, vec![0; 5]).unwrap_err().found, 5);
}

fn bitboards() -> impl Strategy<Value = Bitboard> {
    prop::collection::vec(any::<u8>().prop_map(Square::from_index), 0..120).prop_map(Bitboard::from_iter)
}

proptest! {
    #[test]
    fn a_shift_steps_every_square(set in bitboards()) {
        for direction in Direction::ALL {
            let stepped = set.iter().filter_map(|square| Square::new(square.cell().step(direction, FRAME)?));
            prop_assert_eq!(set.shift(direction), stepped.collect());
        }
    }

    #[test]
    fn dilation_adds_what_is_one_step_away(set in bitboards()) {
        for connectivity in Connectivity::ALL {
            let near = Bitboard::FULL.iter().filter(|a| {
                set.iter().any(|b| connectivity.metric().distance(a.cell(), b.cell()) <= 1)
            });
            prop_assert_eq!(set.dilate(connectivity), near.collect());
        }
    }

    #[test]
    fn operators_work_square_by_square(a in bitboards(), b in bitboards(), index: u8) {
        let square = Square::from_index(index);
        let in_a = a.contains(square);
        let in_b = b.contains(square);
        let found = [a & b, a | b, a ^ b, a - b, !a].map(|set| set.contains(square));
        prop_assert_eq!(found, [in_a && in_b, in_a || in_b, in_a != in_b, in_a && !in_b, !in_a]);
        prop_assert_eq!(a.len(), a.iter().fold(0, |count, _| count + 1));
    }
}
