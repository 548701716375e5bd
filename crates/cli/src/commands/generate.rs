//! `krakoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use krakoku_api::options::{Columns, Rate, Request};
use krakoku_api::{Question, Series};
use krakoku_collect::Measure;
use krakoku_grid::{CancelToken, Position};
use krakoku_record::Origin;

use super::rated::{measure_fields, rate, rating_fields, write_forum_line};
use crate::args::{GenerateArgs, RateFormat, ShareArgs};
use crate::batch::{self, Answer, Extent};
use crate::outcome::Outcome;
use crate::table::Table;

/// The solution is the first of the measures, so its column follows these.
const COLUMNS: [&str; 4] = ["puzzle", "rating", "technique", "name"];

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Outcome> {
    let request = &args.request;
    anyhow::ensure!(
        request.seed.is_some() || args.share.shard.count == 1,
        "--shard needs a --seed, the same for every shard, so that they share one series"
    );
    let seed = request.seed.unwrap_or_else(random_seed);
    let series = Series::new(request, seed)?;
    let rows = Rows::new(args, seed)?;
    let table = rows.table.clone();

    // One search in vain is enough: the rest would each take as long.
    let in_vain = Arc::new(AtomicBool::new(false));
    let has_failed = Arc::clone(&in_vain);
    let places = (0..request.count).take_while(move |_| !has_failed.load(Ordering::Relaxed));
    let in_shard = request.count.div_ceil(args.share.shard.count as u64);
    let extent = Extent::Answers(in_shard.saturating_sub(args.share.skip.puzzles as u64));
    let share = ShareArgs {
        chosen_seed: request.seed.is_none().then_some(seed),
        ..args.share
    };
    let tally = batch::run(places, extent, share, move |place, out| {
        let number = place + 1;
        let _span = tracing::info_span!(parent: None, "puzzle").entered();
        match series.nth(place, &CancelToken::new()) {
            Ok(position) => rows.write(out, &position, number),
            Err(timed_out) => {
                in_vain.store(true, Ordering::Relaxed);
                out.complain(&timed_out.to_string());
                out.tally().note(Outcome::TimedOut);
                Ok(())
            }
        }
    })?;
    table.finish(&tally)?;
    Ok(tally.worst)
}

pub(super) fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Writes each puzzle in the format that was asked for.
struct Rows {
    format: RateFormat,
    rating: Question,
    table: Table,
    /// What a record gives in place of a file. Its line is the puzzle's number in the series.
    source: String,
}

impl Rows {
    fn new(args: &GenerateArgs, seed: u64) -> anyhow::Result<Self> {
        let format = args.rows.format;
        anyhow::ensure!(
            format != RateFormat::Text || args.columns.columns.is_empty(),
            "--columns needs --format csv or json"
        );
        args.rows.check_columns(&args.columns.columns)?;
        let mut measures = vec![Measure::Solution];
        let further = args.columns.columns.iter();
        measures.extend(further.filter(|&&measure| measure != Measure::Solution));
        let columns = COLUMNS.into_iter().chain(measures.iter().map(|it| it.id()));
        let table = Table::new(columns, args.rows.has_header(), args.share);
        let logic = args.request.logic.clone();
        let rating = match format {
            RateFormat::Forum => Rate::by_explainer(logic),
            _ => Rate {
                columns: Columns { columns: measures },
                no_rating: false,
                logic,
            },
        };
        Ok(Self {
            format,
            rating: Question::new(Request::Rate(rating))?,
            table,
            source: format!("<seed {seed}>"),
        })
    }

    fn write(&self, out: &mut Answer<'_>, position: &Position, number: u64) -> io::Result<()> {
        if self.format == RateFormat::Text {
            return writeln!(out, "{position}");
        }
        let origin = Origin {
            source: self.source.clone(),
            line: number,
            label: String::new(),
        };
        let rated = rate(&self.rating, position, &origin, out);
        if self.format == RateFormat::Forum {
            return write_forum_line(out, &rated, "");
        }
        if self.format == RateFormat::Json {
            return rated.write_record(out, origin);
        }
        let fields = [position.to_string()].into_iter();
        let fields = fields.chain(rating_fields(&rated));
        self.table
            .write_row(out, fields.chain(measure_fields(&rated)))
    }
}
