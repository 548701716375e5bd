//! Benchmarks of the searches: `cargo bench -p krakoku-benches [FILTER]`.
//!
//! They read `testdata/`, or the file that `KRAKOKU_BENCH_INPUT` names, by an absolute path or one from the
//! workspace's root. An iteration takes every position in turn, so a second thread helps only as far as it
//! helps on a single position. Throughput is in positions.

use std::hint::black_box;
use std::path::Path;
use std::{env, fs};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use krakoku_chains::{LinkGraph, Reach};
use krakoku_grid::Position;
use krakoku_solver::Technique::{
    BasicFish, Exocet, FinnedFish, FrankenFish, KrakenFish, MutantFish, SashimiFish,
};
use krakoku_solver::{Houses, Links, Options, Solver, Status};
use rayon::ThreadPoolBuilder;

/// Threads, by name and number. To rayon, none means all.
const ONE: (&str, usize) = ("one-thread", 1);
const TWO: (&str, usize) = ("two-threads", 2);
const ALL: (&str, usize) = ("all-threads", 0);

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let positions = input(krakoku_testdata::positions);

    let mut reach = Bench::new(&mut criterion, "reach", &positions);
    for (id, links) in [
        ("plain", Links::Plain),
        ("group", Links::Group),
        ("als", Links::Als),
    ] {
        reach.time((id, 1), |position| {
            Reach::new(LinkGraph::new(position, links), 14)
        });
    }
    drop(reach);

    let mut fish =
        Options::with_techniques([BasicFish, FinnedFish, SashimiFish, FrankenFish, MutantFish]);
    fish.max_size = 7;
    Bench::new(&mut criterion, "fish-to-size-7", &positions).find(fish, &[ONE]);

    for (name, houses, links, max_size, threads) in [
        ("kraken", Houses::Basic, Links::Group, 4, &[ONE, ALL][..]),
        ("kraken-franken", Houses::Franken, Links::Group, 4, &[ONE]),
        (
            "kraken-mutant-als",
            Houses::Mutant,
            Links::Als,
            4,
            &[ONE, TWO],
        ),
        (
            "kraken-mutant-als-to-size-7",
            Houses::Mutant,
            Links::Als,
            7,
            &[ONE, TWO],
        ),
    ] {
        let mut options = Options::with_techniques([KrakenFish]);
        (options.kraken_houses, options.links, options.max_size) = (houses, links, max_size);
        Bench::new(&mut criterion, name, &positions).find(options, threads);
    }

    let exocets = input(|| vec![krakoku_testdata::golden_nugget()]);
    Bench::new(&mut criterion, "exocet", &exocets).find(Options::with_techniques([Exocet]), &[ONE]);

    let (puzzles, solver) = (input(krakoku_testdata::puzzles), Solver::default());
    Bench::new(&mut criterion, "path", &puzzles).time(ONE, |puzzle| solver.solve(puzzle));

    Bench::new(&mut criterion, "rate", &puzzles).time(ONE, |puzzle| solver.rate(puzzle));

    criterion.final_summary();
}

fn input(default: fn() -> Vec<Position>) -> Vec<Position> {
    let Some(name) = env::var_os("KRAKOKU_BENCH_INPUT") else {
        return default();
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    let text =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    krakoku_testdata::read(&text)
}

/// A group of benchmarks over the same positions.
struct Bench<'a> {
    group: BenchmarkGroup<'a, WallTime>,
    positions: &'a [Position],
}

impl<'a> Bench<'a> {
    fn new(criterion: &'a mut Criterion, name: &str, positions: &'a [Position]) -> Self {
        let mut group = criterion.benchmark_group(name);
        group
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(positions.len() as u64));
        Self { group, positions }
    }

    /// Times a complete, explained search.
    fn find(mut self, options: Options, pools: &[(&str, usize)]) {
        let solver = Solver::new(options);
        for &pool in pools {
            self.time(pool, |position| {
                assert_ne!(solver.find(position).status, Status::Timeout)
            });
        }
    }

    fn time<R>(&mut self, (id, threads): (&str, usize), work: impl Fn(&Position) -> R + Sync) {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .expect("a thread pool");
        let positions = self.positions;
        let pass = || {
            positions
                .iter()
                .for_each(|position| drop(black_box(work(position))))
        };
        self.group
            .bench_function(id, |bencher| bencher.iter(|| pool.install(pass)));
    }
}
