//! Takes a step that a finder gave, alters its record, and expects `verify` to say what is wrong.

use krakoku_solver::{Options, Position, Solver, Step, Task};
use serde_json::Value;

use crate::records::{record, verify};

/// The record of one step, which verifies.
pub(crate) struct Genuine(Value);

impl Genuine {
    /// The first step that `find` gives with these comma-separated selections, and that is wanted.
    #[track_caller]
    pub(crate) fn find(selections: &str, line: &str, is_wanted: impl Fn(&Step) -> bool) -> Self {
        let position: Position = line.parse().unwrap();
        let selections = Vec::from_iter(selections.split(',').map(|it| it.parse().unwrap()));
        let mut report =
            Solver::new(Options::for_task(Task::Find, &selections, &[])).find(&position);
        report.steps.retain(is_wanted);
        report.steps.truncate(1);
        let record = record(&report);
        assert_eq!(verify(&record).ok(), Some(1), "{record}");
        Self(record)
    }

    /// A field of the step, such as `/exocet/variant`.
    pub(crate) fn field(&self, pointer: &str) -> &Value {
        self.0["steps"][0].pointer(pointer).unwrap()
    }

    /// Checks that the step is rejected with this cause once a field has another value.
    #[track_caller]
    pub(crate) fn fails_with(&self, pointer: &str, value: Value, cause: &str) {
        let mut forged = self.0.clone();
        *forged["steps"][0].pointer_mut(pointer).unwrap() = value;
        let fault = verify(&forged).expect_err(pointer).to_string();
        assert!(fault.contains(cause), "{fault:?} lacks {cause:?}");
    }
}
