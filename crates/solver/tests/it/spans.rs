//! A program's own subscriber gets every phase of the kraken search, across threads.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex};

use krakoku_solver::{Houses, Solver};
use krakoku_testdata::{kraken, settled};
use tracing::Subscriber;
use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id, Record};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

use crate::{on_threads, options};

#[derive(Debug)]
struct Span {
    name: &'static str,
    parent: Option<&'static str>,
    fields: BTreeMap<&'static str, String>,
}

impl Span {
    #[track_caller]
    fn count(&self, field: &str) -> usize {
        let count = self.fields.get(field).and_then(|value| value.parse().ok());
        count.unwrap_or_else(|| panic!("{self:?} does not count {field}"))
    }
}

impl Visit for Span {
    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        self.fields.insert(field.name(), format!("{value:?}"));
    }
}

/// Keeps each span once it has closed.
#[derive(Clone, Default)]
struct Recorder(Arc<Mutex<Vec<Span>>>);

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Recorder {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let open = context.span(id).unwrap();
        let parent = open.parent().map(|parent| parent.name());
        let mut span = Span {
            name: open.name(),
            parent,
            fields: BTreeMap::new(),
        };
        attributes.record(&mut span);
        open.extensions_mut().insert(span);
    }

    fn on_record(&self, id: &Id, values: &Record<'_>, context: Context<'_, S>) {
        values.record(
            context
                .span(id)
                .unwrap()
                .extensions_mut()
                .get_mut::<Span>()
                .unwrap(),
        );
    }

    fn on_close(&self, id: Id, context: Context<'_, S>) {
        self.0
            .lock()
            .unwrap()
            .extend(context.span(&id).unwrap().extensions_mut().remove::<Span>());
    }
}

/// Each span's name, its parent's, and what it counts.
const PHASES: [(&str, &str, &[&str]); 6] = [
    ("technique", "caller", &["hits"]),
    ("link_graph", "technique", &["nodes", "links"]),
    ("reach", "technique", &["links", "levels"]),
    ("suspects", "technique", &["victims", "hits"]),
    ("fish", "technique", &["digit", "size", "tried", "hits"]),
    ("explain", "technique", &["hits", "chains"]),
];

#[test]
fn every_kraken_phase_has_its_counts_and_its_parent_on_two_threads() {
    let (mut options, recorder) = (options("kraken-fish"), Recorder::default());
    options.kraken_houses = Houses::Franken;
    // While there is only one subscriber, tracing asks the thread that first meets a span whether
    // anybody wants it, and the threads of other tests would say no.
    let _second = tracing::Dispatch::new(tracing_subscriber::registry());
    let report = on_threads(2, || {
        tracing::subscriber::with_default(
            tracing_subscriber::registry().with(recorder.clone()),
            || {
                tracing::info_span!("caller")
                    .in_scope(|| Solver::new(options).find(&settled(kraken())))
            },
        )
    });

    let spans = recorder.0.lock().unwrap();
    let named = |name| spans.iter().filter(move |span| span.name == name);
    let total = |name, field| named(name).map(|span| span.count(field)).sum::<usize>();
    for (name, parent, counts) in PHASES {
        named(name).for_each(|span| assert_eq!(span.parent, Some(parent), "{span:?}"));
        counts
            .iter()
            .for_each(|field| assert!(total(name, field) > 0, "{name} counts no {field}"));
    }
    assert!(named("technique").all(|span| span.fields["id"].contains("kraken-fish")));
    assert_eq!(total("link_graph", "links"), total("reach", "links"));
    assert_eq!(total("technique", "hits"), report.steps.len());
    // A victim that an earlier kraken has gained gets none of its own.
    assert_eq!(total("explain", "hits"), report.steps.len());
    assert!(total("explain", "chains") > total("explain", "hits"));
}
