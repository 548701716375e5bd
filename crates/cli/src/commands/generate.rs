//! `krakoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use krakoku_collect::{Criteria, Filter, Generator, Measure, Practice, TimedOut};
use krakoku_explain::json::Origin;
use krakoku_solver::{Options, Position, Solver, Task};

use super::rated::Rated;
use crate::args::{GenerateArgs, RateFormat, ShareArgs};
use crate::batch::{self, Answer, Extent};
use crate::outcome::Outcome;
use crate::table::Table;

/// The solution is the first of the measures, so its column follows these.
const COLUMNS: [&str; 4] = ["puzzle", "rating", "technique", "name"];

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Outcome> {
    let options = args.logic.options(Task::Solve);
    let mut criteria = args.criteria.criteria(&args.logic)?;
    criteria.solvable = args.logic.is_narrowed();
    let practice = args.before.then(|| practice(&criteria, &options));
    let practice = practice.transpose()?;
    anyhow::ensure!(
        args.seed.is_some() || args.share.shard.count == 1,
        "--shard needs a --seed, the same for every shard, so that they share one series"
    );
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let filter = Filter::new(&criteria, &options);
    let generator = Generator::new(filter, args.symmetry.into(), args.givens.givens()?, seed)?;
    let rows = Rows::new(args, options, seed)?;
    let table = rows.table.clone();

    // One search in vain is enough: the rest would each take as long.
    let in_vain = Arc::new(AtomicBool::new(false));
    let has_failed = Arc::clone(&in_vain);
    let places = (0..args.count).take_while(move |_| !has_failed.load(Ordering::Relaxed));
    let in_shard = args.count.div_ceil(args.share.shard.count as u64);
    let extent = Extent::Answers(in_shard.saturating_sub(args.share.skip.puzzles as u64));
    let share = ShareArgs {
        chosen_seed: args.seed.is_none().then_some(seed),
        ..args.share
    };
    let tally = batch::run(places, extent, share, move |place, out| {
        let number = place + 1;
        let _span = tracing::info_span!(parent: None, "puzzle").entered();
        match nth(&generator, practice.as_ref(), place) {
            Ok(position) => rows.write(out, &position, number),
            Err(timed_out) => {
                in_vain.store(true, Ordering::Relaxed);
                out.complain(&format!(
                    "found no puzzle {number} for --seed {seed}: {timed_out}"
                ));
                out.tally().note(Outcome::TimedOut);
                Ok(())
            }
        }
    })?;
    table.finish(&tally)?;
    Ok(tally.worst)
}

/// The practice of the one technique that `--before` stops at.
fn practice(criteria: &Criteria, options: &Options) -> anyhow::Result<Practice> {
    match &criteria.uses[..] {
        [feature] => Ok(Practice::new(feature.clone(), options)),
        _ => anyhow::bail!("--before needs exactly one --uses, to name the technique to stop at"),
    }
}

/// The puzzle at this place in the series, or its position for practice.
fn nth(
    generator: &Generator,
    practice: Option<&Practice>,
    place: u64,
) -> Result<Position, TimedOut> {
    let puzzle = generator.nth(place)?;
    let Some(practice) = practice else {
        return Ok(puzzle);
    };
    let position = practice.position_in(&puzzle)?;
    Ok(position.expect("the puzzle passed the filter, which found this position"))
}

/// Writes each puzzle in the format that was asked for.
struct Rows {
    format: RateFormat,
    solver: Solver,
    measures: Vec<Measure>,
    table: Table,
    /// What a record gives in place of a file. Its line is the puzzle's number in the series.
    source: String,
}

impl Rows {
    fn new(args: &GenerateArgs, options: Options, seed: u64) -> anyhow::Result<Self> {
        let format = args.rows.format;
        anyhow::ensure!(
            format != RateFormat::Text || args.rows.columns.is_empty(),
            "--columns needs --format csv or json"
        );
        let mut measures = vec![Measure::Solution];
        let further = args.rows.columns.iter();
        measures.extend(further.filter(|&&measure| measure != Measure::Solution));
        let columns = COLUMNS.into_iter().chain(measures.iter().map(|it| it.id()));
        Ok(Self {
            format,
            solver: Solver::new(options),
            table: Table::new(columns, args.rows.has_header(), args.share),
            measures,
            source: format!("<seed {seed}>"),
        })
    }

    fn write(&self, out: &mut Answer<'_>, position: &Position, number: u64) -> io::Result<()> {
        if self.format == RateFormat::Text {
            return writeln!(out, "{position}");
        }
        let origin = Origin::new(&self.source, number);
        let rated = Rated::new(&self.solver, position, &self.measures, &origin, out);
        if self.format == RateFormat::Json {
            return rated.write_json(out, &origin);
        }
        let fields = [position.to_string()].into_iter();
        let fields = fields.chain(rated.rating_fields());
        self.table
            .write_row(out, fields.chain(rated.measure_fields()))
    }
}
