//! Times every distance transform on several patterns of sources and sizes of grid, and prints one table.
//!
//! The cases take turns, round after round, so that noise falls on all of them alike. Each figure is the median of its
//! rounds, in nanoseconds a cell. The outputs exist beforehand.

use std::{hint::black_box, time::Instant};

use barquets_engine::{Cell, Grid, Metric, distance};
use clap::Parser;
use grid_benches::patterns::Pattern;

const PATTERNS: [Pattern; 7] = [
    Pattern::Single,
    Pattern::Diagonal,
    Pattern::Circle,
    Pattern::WesternHalf,
    Pattern::OneIn(2),
    Pattern::OneIn(20),
    Pattern::OneIn(1000),
];

/// Small grids are transformed several times in a row, until this many cells are done.
const CELLS_PER_TIMING: usize = 1 << 22;

#[derive(Parser)]
struct Arguments {
    /// The sides of the square grids.
    #[arg(long, value_delimiter = ',', default_value = "256,2048,8192", value_parser = clap::value_parser!(u16).range(1..=16_384))]
    sides: Vec<u16>,
    /// How often each case is timed.
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// The distances to time.
    #[arg(long, value_delimiter = ',', default_value = "euclidean,chebyshev,manhattan,hexagonal")]
    distances: Vec<Distance>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Distance {
    Euclidean,
    Chebyshev,
    Manhattan,
    Hexagonal,
}

impl Distance {
    fn metric(self) -> Option<Metric> {
        match self {
            Self::Euclidean => None,
            Self::Chebyshev => Some(Metric::Chebyshev),
            Self::Manhattan => Some(Metric::Manhattan),
            Self::Hexagonal => Some(Metric::Hexagonal),
        }
    }
}

/// An output of each type, for grids of one size.
struct Outputs {
    distances: Grid<u16>,
    squares: Grid<u32>,
    nearest: Grid<Cell>,
}

/// The timings of one distance on one grid.
#[derive(Clone, Default)]
struct Timings {
    distances: Vec<f64>,
    nearest: Vec<f64>,
}

impl Timings {
    fn add_round(&mut self, distance: Distance, grid: &Grid<u8>, outputs: &mut Outputs) {
        let is_source = |&value: &u8| value > 0;
        self.distances.push(time(grid, |grid| match distance.metric() {
            Some(metric) => distance::transform_into(grid, metric, is_source, &mut outputs.distances),
            None => distance::euclidean_squared_into(grid, is_source, &mut outputs.squares),
        }));
        self.nearest.push(time(grid, |grid| match distance.metric() {
            Some(metric) => distance::nearest_into(grid, metric, is_source, &mut outputs.nearest),
            None => distance::euclidean_nearest_into(grid, is_source, &mut outputs.nearest),
        }));
    }
}

/// Nanoseconds a cell.
fn time(grid: &Grid<u8>, mut transform: impl FnMut(&Grid<u8>) -> Result<(), distance::NoSource>) -> f64 {
    let repeats = CELLS_PER_TIMING.div_ceil(grid.size().area());
    let start = Instant::now();
    for _ in 0..repeats {
        transform(black_box(grid)).expect("every pattern has a source");
    }
    start.elapsed().as_secs_f64() * 1e9 / (repeats * grid.size().area()) as f64
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Everything about the grids of one size.
struct Section {
    side: u16,
    outputs: Outputs,
    /// For each pattern, its grid and the timings of each distance.
    rows: [(Grid<u8>, Vec<Timings>); PATTERNS.len()],
}

impl Section {
    fn new(side: u16, distances: usize) -> Self {
        let rows = PATTERNS.map(|pattern| (pattern.grid(side), vec![Timings::default(); distances]));
        let size = rows[0].0.size();
        // Values other than zero make the system provide the memory now, and not during the first round.
        let outputs = Outputs {
            distances: Grid::filled(size, 1),
            squares: Grid::filled(size, 1),
            nearest: Grid::filled(size, Cell { row: 1, col: 1 }),
        };
        Self { side, outputs, rows }
    }

    fn add_round(&mut self, distances: &[Distance]) {
        for (grid, row) in &mut self.rows {
            for (&distance, timings) in distances.iter().zip(row) {
                timings.add_round(distance, grid, &mut self.outputs);
            }
        }
    }

    fn print(self) {
        for (pattern, (_, row)) in PATTERNS.iter().zip(self.rows) {
            print!("{:<5} {pattern:13}", self.side);
            for timings in row {
                let distances = median(timings.distances);
                let nearest = median(timings.nearest);
                print!("{distances:9.2} {nearest:5.2} {:3.1}x", nearest / distances);
            }
            println!();
        }
    }
}

fn main() {
    let Arguments { sides, rounds, distances } = Arguments::parse();
    let mut sections = Vec::from_iter(sides.into_iter().map(|side| Section::new(side, distances.len())));
    for _ in 0..rounds {
        sections.iter_mut().for_each(|section| section.add_round(&distances));
    }
    println!("Each entry: distances, nearest sources, and the ratio of the two.\n");
    print!("{:5} {:13}", "side", "sources");
    distances.iter().for_each(|distance| print!("{:>20}", format!("{distance:?}")));
    println!();
    sections.into_iter().for_each(Section::print);
}
