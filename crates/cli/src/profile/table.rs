//! The table of `--profile`.

use std::fmt::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tracing::Subscriber;
use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id, Record};
use tracing_subscriber::Layer;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

/// The fields that tell spans of one name apart. Other numbers are counts, and are added up.
const LABELS: [&str; 4] = ["depth", "id", "kind", "size"];
/// Fields that would be meaningless as a sum, and too many as rows.
const IGNORED: [&str; 2] = ["digit", "line"];

/// The spans' cost, added up by their place in the tree.
#[derive(Clone, Default)]
pub(super) struct Table(Arc<Mutex<Vec<Row>>>);

#[derive(Default)]
struct Row {
    parent: Option<usize>,
    label: String,
    calls: u64,
    time: Duration,
    counts: Vec<(&'static str, u64)>,
}

/// An open span.
struct Running {
    row: usize,
    since: Instant,
}

impl Table {
    fn rows(&self) -> MutexGuard<'_, Vec<Row>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Table {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let Some(span) = context.span(id) else { return };
        let parent = span.parent().and_then(|parent| {
            parent
                .extensions()
                .get::<Running>()
                .map(|running| running.row)
        });
        let mut label = Label(span.name().to_owned());
        attributes.record(&mut label);
        let mut rows = self.rows();
        let row = rows
            .iter()
            .position(|row| row.parent == parent && row.label == label.0)
            .unwrap_or_else(|| {
                rows.push(Row {
                    parent,
                    label: label.0,
                    ..Row::default()
                });
                rows.len() - 1
            });
        attributes.record(&mut rows[row]);
        span.extensions_mut().insert(Running {
            row,
            since: Instant::now(),
        });
    }

    fn on_record(&self, id: &Id, values: &Record<'_>, context: Context<'_, S>) {
        if let Some(row) = context.span(id).and_then(|span| {
            span.extensions()
                .get::<Running>()
                .map(|running| running.row)
        }) {
            values.record(&mut self.rows()[row]);
        }
    }

    fn on_close(&self, id: Id, context: Context<'_, S>) {
        if let Some(running) = context
            .span(&id)
            .and_then(|span| span.extensions_mut().remove::<Running>())
        {
            let row = &mut self.rows()[running.row];
            row.calls += 1;
            row.time += running.since.elapsed();
        }
    }
}

struct Label(String);

impl Visit for Label {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.record_debug(field, &format_args!("{value}"));
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        // Writing to a string cannot fail.
        let _ = match field.name() {
            "id" => write!(self.0, " {value:?}"),
            name if LABELS.contains(&name) => write!(self.0, " {name}={value:?}"),
            _ => Ok(()),
        };
    }
}

impl Visit for Row {
    fn record_u64(&mut self, field: &Field, value: u64) {
        match self
            .counts
            .iter_mut()
            .find(|(name, _)| *name == field.name())
        {
            Some((_, total)) => *total += value,
            None if LABELS.contains(&field.name()) || IGNORED.contains(&field.name()) => {}
            None => self.counts.push((field.name(), value)),
        }
    }

    fn record_debug(&mut self, _: &Field, _: &dyn fmt::Debug) {}
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{:<40} {:>9} {:>11} {:>10}  counts",
            "span", "calls", "total ms", "mean µs"
        )?;
        write_children(f, &self.rows(), None, 0)
    }
}

fn write_children(
    f: &mut fmt::Formatter<'_>,
    rows: &[Row],
    parent: Option<usize>,
    depth: usize,
) -> fmt::Result {
    for (place, row) in rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.parent == parent)
    {
        let label = "  ".repeat(depth) + &row.label;
        let millis = row.time.as_secs_f64() * 1e3;
        let micros_each = millis * 1e3 / row.calls.max(1) as f64;
        write!(
            f,
            "{label:<40} {:>9} {millis:>11.2} {micros_each:>10.1} ",
            row.calls,
        )?;
        for (name, total) in &row.counts {
            write!(f, " {name}={total}")?;
        }
        writeln!(f)?;
        write_children(f, rows, Some(place), depth + 1)?;
    }
    Ok(())
}
