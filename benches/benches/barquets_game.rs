//! Counting, sampling and answering shots, under the judge's rules and the board game's.

use std::{hint::black_box, io};

use barquets_engine::{
    Answer, AnswerKind, Cell, Counter, Draft, Evidence, Fleet, Generator, Rules, Sampler, Size, Touching,
    text::{self, Language},
};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use rand_chacha::ChaCha8Rng;
use rand_core::SeedableRng;

fn judges_fleet_on(size: Size) -> Rules {
    Rules::new(size, Fleet::default(), Touching::Forbidden).unwrap()
}

fn count(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("count");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for (size, layouts) in [(Size::of::<9, 9>(), 14_057_667_720), (Size::of::<10, 10>(), 26_509_655_816_984)] {
        let counter = Counter::new(judges_fleet_on(size));
        group.bench_function(size.to_string(), |bencher| bencher.iter(|| assert_eq!(counter.count(), Ok(layouts))));
    }
}

fn cell_counts(criterion: &mut Criterion) {
    let board_game = Rules::new(Size::of::<10, 10>(), "5,4,3,3,2".parse().unwrap(), Touching::Allowed).unwrap();
    let empty = Evidence::new(Rules::default(), AnswerKind::Distance);
    let mut two_shots = empty.clone();
    two_shots.record(Cell { row: 0, col: 0 }, Answer::Hit).unwrap();
    two_shots.record(Cell { row: 4, col: 4 }, Answer::MissAt { distance: 1 }).unwrap();

    let mut group = criterion.benchmark_group("cell_counts");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for (name, evidence, layouts) in [
        ("judge", empty, 26_509_655_816_984),
        ("judge_two_shots", two_shots, 6_569_341_803_426),
        ("board_game", Evidence::new(board_game, AnswerKind::Sunk), 15_046_987_768),
    ] {
        let counter = Counter::given(evidence);
        group.bench_function(name, |bencher| {
            bencher.iter(|| assert_eq!(counter.cell_counts().unwrap().layouts(), layouts));
        });
    }
}

fn sample(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("sample");
    for size in [Size::of::<9, 7>(), Size::of::<10, 10>(), Size::of::<26, 26>()] {
        let sampler = Sampler::new(judges_fleet_on(size));
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        assert_eq!(Draft::from(sampler.sample(&mut rng).unwrap()).violations().count(), 0);
        group.bench_function(size.to_string(), |bencher| bencher.iter(|| sampler.sample(&mut rng).unwrap()));
    }
}

fn shots(criterion: &mut Criterion) {
    const SHOTS: u64 = 100_000;
    let rules = Rules::default();
    let game = Generator::new(rules.clone(), 1).shots(SHOTS).game(0).unwrap();
    let mut input = Vec::new();
    let mut expected = Vec::new();
    let mut output = Vec::new();
    game.write_input(&mut input).unwrap();
    game.write_answers(Language::Catalan, &mut expected).unwrap();
    text::answer(&rules, Language::Catalan, &input[..], &mut output, drop).unwrap();
    assert!(output == expected);

    criterion.benchmark_group("shots").throughput(Throughput::Elements(SHOTS)).bench_function("answer", |bencher| {
        bencher.iter(|| text::answer(&rules, Language::Catalan, black_box(&input[..]), io::sink(), drop).unwrap());
    });
}

criterion_group!(benches, count, cell_counts, sample, shots);
criterion_main!(benches);
