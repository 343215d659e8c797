//! Distance transforms against imageproc's, on square grids with sources at random.
//!
//! Under a `Metric`, both work in a buffer that exists beforehand; imageproc overwrites its input, whose copy is not
//! timed. Its Euclidean transform allocates its output, so there ours does too.

use std::hint::black_box;

use barquets_engine::{Cell, Grid, Metric, Size, distance};
use criterion::{
    BatchSize, BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
    measurement::WallTime,
};
use grid_benches::patterns::Pattern;
use imageproc::{
    distance_transform::{Norm, distance_transform, distance_transform_mut, euclidean_squared_distance_transform},
    image::GrayImage,
};

const SPARSE: Pattern = Pattern::OneIn(1000);

/// About half of the vectors hold a source, which is the worst case for branch prediction.
const CROWDED: Pattern = Pattern::OneIn(20);

fn is_source(&value: &u8) -> bool {
    value > 0
}

/// Calls `compare` with each side's grid, and the same as an image.
fn each_side(
    criterion: &mut Criterion,
    name: &str,
    pattern: Pattern,
    sides: &[u16],
    compare: impl Fn(&mut BenchmarkGroup<WallTime>, u16, &Grid<u8>, &GrayImage),
) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    for &side in sides {
        let grid = pattern.grid(side);
        let image = GrayImage::from_raw(side.into(), side.into(), grid.as_slice().to_vec()).unwrap();
        group.throughput(Throughput::Elements(grid.size().area() as u64));
        compare(&mut group, side, &grid, &image);
    }
}

fn compare_metric(criterion: &mut Criterion, name: &str, metric: Metric, norm: Norm, pattern: Pattern) {
    each_side(criterion, name, pattern, &[10, 64, 256, 1024, 4096], |group, side, grid, image| {
        let mut distances = distance::transform(grid, metric, is_source).unwrap();
        let clipped = distances.map(|&distance| distance.min(255) as u8);
        assert!(clipped.as_slice() == distance_transform(image, norm).as_raw(), "{name} differs at side {side}");

        group.bench_function(BenchmarkId::new("barquets", side), |bencher| {
            bencher.iter(|| distance::transform_into(black_box(grid), metric, is_source, &mut distances));
        });
        group.bench_function(BenchmarkId::new("imageproc", side), |bencher| {
            bencher.iter_batched_ref(
                || image.clone(),
                |copy| distance_transform_mut(copy, norm),
                BatchSize::LargeInput,
            );
        });
    });
}

fn compare_euclidean(criterion: &mut Criterion, name: &str, pattern: Pattern) {
    each_side(criterion, name, pattern, &[256, 2048], |group, side, grid, image| {
        let squares = distance::euclidean_squared(grid, is_source).unwrap().map(|&square| f64::from(square));
        assert!(squares.as_slice() == euclidean_squared_distance_transform(image).as_raw(), "{name} differs at {side}");

        group.bench_function(BenchmarkId::new("barquets", side), |bencher| {
            bencher.iter(|| distance::euclidean_squared(black_box(grid), is_source));
        });
        group.bench_function(BenchmarkId::new("imageproc", side), |bencher| {
            bencher.iter(|| euclidean_squared_distance_transform(black_box(image)));
        });
    });
}

/// Nearest sources on the longest grid whose keys fit a vector's lane, and on one with a row more.
fn long_grids(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("long");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    let tile = SPARSE.grid(1000);
    for height in [768, 769] {
        let grid =
            Grid::from_fn(Size::new(32_000, height).unwrap(), |cell| tile[Cell { col: cell.col % 1000, ..cell }]);
        let mut nearest = distance::nearest(&grid, Metric::Chebyshev, is_source).unwrap();
        let measured = Grid::from_fn(grid.size(), |cell| Metric::Chebyshev.distance(cell, nearest[cell]) as u16);
        assert!(Ok(measured) == distance::transform(&grid, Metric::Chebyshev, is_source), "{height} rows differ");

        group.throughput(Throughput::Elements(grid.size().area() as u64));
        group.bench_function(BenchmarkId::new("nearest", height), |bencher| {
            bencher.iter(|| distance::nearest_into(black_box(&grid), Metric::Chebyshev, is_source, &mut nearest));
        });
    }
}

fn transforms(criterion: &mut Criterion) {
    compare_metric(criterion, "chebyshev", Metric::Chebyshev, Norm::LInf, SPARSE);
    compare_metric(criterion, "manhattan", Metric::Manhattan, Norm::L1, SPARSE);
    compare_metric(criterion, "crowded", Metric::Chebyshev, Norm::LInf, CROWDED);
    compare_euclidean(criterion, "euclidean", SPARSE);
    compare_euclidean(criterion, "euclidean-crowded", CROWDED);
}

criterion_group!(benches, transforms, long_grids);
criterion_main!(benches);
