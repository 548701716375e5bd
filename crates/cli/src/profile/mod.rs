//! The tracing subscribers behind `--profile`, `--trace` and `RUST_LOG`. With none of those there is no
//! subscriber, and a span costs one comparison.

mod table;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anstream::{AutoStream, ColorChoice};
use anyhow::Context;
use tracing_chrome::{ChromeLayerBuilder, FlushGuard};
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer};

use self::table::Table;

/// The subscribers in use.
pub(crate) struct Tracing {
    table: Option<Table>,
    trace: Option<FlushGuard>,
    failure: Arc<OnceLock<String>>,
}

/// The file of `--trace`. It keeps a failure to write for the end of the run, since the layer would panic.
struct TraceFile {
    file: File,
    name: String,
    failure: Arc<OnceLock<String>>,
}

impl TraceFile {
    /// Refuses to replace anything but an earlier trace: `--trace puzzles.txt` is an easy slip.
    fn create(path: &Path) -> anyhow::Result<Self> {
        let name = path.display().to_string();
        // A trace is a JSON array. An empty file leaves this byte as it is, and may be replaced too.
        let mut first_byte = [b'['];
        if path.is_file() {
            // A file that cannot be read is reported when it is created.
            let _ = File::open(path).and_then(|mut old| old.read(&mut first_byte));
        }
        let is_other = first_byte != [b'['];
        anyhow::ensure!(
            !is_other,
            "{name}: --trace will not replace a file that is no trace"
        );
        Ok(Self {
            file: File::create(path).context(name.clone())?,
            name,
            failure: Arc::default(),
        })
    }
}

impl Write for TraceFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Err(error) = self.file.write_all(bytes) {
            self.failure
                .get_or_init(|| format!("{}: {error}", self.name));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn install(profile: bool, trace: Option<&Path>) -> anyhow::Result<Tracing> {
    let table = profile.then(Table::default);
    let file = trace.map(TraceFile::create).transpose()?;
    let failure = file
        .as_ref()
        .map(|file| Arc::clone(&file.failure))
        .unwrap_or_default();
    let (chrome, trace) = file
        .map(|file| {
            ChromeLayerBuilder::new()
                .writer(file)
                .include_args(true)
                .build()
        })
        .unzip();
    let log = std::env::var_os(EnvFilter::DEFAULT_ENV).map(|_| {
        let is_colored = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_ansi(is_colored);
        lines
            .with_span_events(FmtSpan::CLOSE)
            .with_filter(EnvFilter::from_default_env())
    });
    if table.is_some() || chrome.is_some() || log.is_some() {
        tracing_subscriber::registry()
            .with(chrome)
            .with(table.clone())
            .with(log)
            .try_init()?;
    }
    Ok(Tracing {
        table,
        trace,
        failure,
    })
}

impl Tracing {
    /// Completes the trace file, and prints the table.
    pub(crate) fn finish(self) -> anyhow::Result<()> {
        drop(self.trace);
        self.table.map_or(Ok(()), |table| {
            io::stderr().write_all(table.to_string().as_bytes())
        })?;
        self.failure
            .get()
            .map_or(Ok(()), |failure| anyhow::bail!("{failure}"))
    }
}
