//! Distance transforms against imageproc's, on square grids in which one cell in 1,000 is a source.
//!
//! Both work in a buffer that exists beforehand. imageproc overwrites its input, whose copy is not timed.

use std::hint::black_box;

use barquets_engine::{Grid, Metric, Size, distance};
use criterion::{BatchSize, BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use imageproc::{
    distance_transform::{Norm, distance_transform, distance_transform_mut},
    image::GrayImage,
};
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

const SIDES: [usize; 5] = [10, 64, 256, 1024, 4096];

/// The middle cell is always a source, so that small grids have one.
fn scatter(side: usize, one_in: u32) -> Grid<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut grid = Grid::from_fn(Size::new(side as u16, side as u16).unwrap(), |_| {
        u8::from(rng.next_u32().is_multiple_of(one_in))
    });
    grid.as_mut_slice()[side / 2 * (side + 1)] = 1;
    grid
}

fn compare(criterion: &mut Criterion, name: &str, metric: Metric, norm: Norm, one_in: u32) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    for side in SIDES {
        let grid = scatter(side, one_in);
        let image = GrayImage::from_raw(side as u32, side as u32, grid.as_slice().to_vec()).unwrap();
        let mut distances = distance::transform(&grid, metric, |&value| value > 0).unwrap();
        let clipped = distances.map(|&distance| distance.min(255) as u8);
        assert!(clipped.as_slice() == distance_transform(&image, norm).as_raw(), "{name} differs at side {side}");

        group.throughput(Throughput::Elements(grid.size().area() as u64));
        group.bench_function(BenchmarkId::new("barquets", side), |bencher| {
            bencher.iter(|| distance::transform_into(black_box(&grid), metric, |&value| value > 0, &mut distances));
        });
        group.bench_function(BenchmarkId::new("imageproc", side), |bencher| {
            bencher.iter_batched_ref(
                || image.clone(),
                |copy| distance_transform_mut(copy, norm),
                BatchSize::LargeInput,
            );
        });
    }
}

fn transforms(criterion: &mut Criterion) {
    compare(criterion, "chebyshev", Metric::Chebyshev, Norm::LInf, 1000);
    compare(criterion, "manhattan", Metric::Manhattan, Norm::L1, 1000);
    // About half of the vectors hold a source, which is the worst case for branch prediction.
    compare(criterion, "crowded", Metric::Chebyshev, Norm::LInf, 20);
}

criterion_group!(benches, transforms);
criterion_main!(benches);
