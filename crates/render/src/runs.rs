//! Folds each run of basic steps in a path into one line.

use std::fmt::{self, Formatter};

use krakoku_grid::{Pattern, Position};
use krakoku_solver::{FreeTechniques, Report, Step, Technique};

/// A stretch of a path.
#[derive(Clone, Debug)]
pub enum Run<'a> {
    /// Basic steps that follow each other. There is at least one.
    Basics(&'a [Step]),
    /// One other step, with the position before it.
    Hard(Box<Position>, &'a Step),
}

/// A path as its hard steps and the runs of basic steps between them.
pub fn runs(path: &Report) -> impl Iterator<Item = Run<'_>> {
    let is_basic = |step: &Step| step.technique().is_basic();
    let mut position = path.position;
    let chunks = path.steps.chunk_by(move |a, b| is_basic(a) && is_basic(b));
    chunks.map(move |steps| {
        let before = position;
        for step in steps {
            position.apply(step.deduction());
        }
        if is_basic(&steps[0]) {
            Run::Basics(steps)
        } else {
            Run::Hard(Box::new(before), &steps[0])
        }
    })
}

/// Writes a line that counts the singles and names the other steps, with their conclusions.
pub(crate) fn write_folded(
    f: &mut Formatter<'_>,
    steps: &[Step],
    conclusions: &dyn Fn(&Step) -> String,
) -> fmt::Result {
    let is_single = |step: &Step| FreeTechniques::Singles.includes(step.technique());
    let chunks = steps.chunk_by(|a, b| is_single(a) && is_single(b));
    let parts = chunks.map(|chunk| match chunk {
        [step] if !is_single(step) => {
            format!("{} {step} => {}", short_name(step), conclusions(step))
        }
        [_] => String::from("1 single"),
        _ => format!("{} singles", chunk.len()),
    });
    writeln!(f, "Basics: {}", parts.collect::<Vec<_>>().join("; "))
}

/// A line may hold many locked candidates, and their notation shows which kind each is.
fn short_name(step: &Step) -> String {
    match step.technique() {
        Technique::LockedCandidates => String::from("Locked"),
        _ => step.name(),
    }
}
