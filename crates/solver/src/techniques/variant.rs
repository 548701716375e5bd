//! A size or a form of a technique, by which a [`Selection`](crate::Selection) is narrowed.

use std::fmt::{self, Debug, Formatter};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use krakoku_exocet::Exocet;

use crate::{Options, Step};

/// The bounds that let a [`Variant`] be shared between threads, as the rest of a solver is.
pub(super) trait Shared: Send + Sync + RefUnwindSafe + 'static {}
impl<T: Send + Sync + RefUnwindSafe + 'static> Shared for T {}

type StepTest = dyn Fn(&Step) -> bool + Send + Sync + RefUnwindSafe;
type ExocetTest = dyn Fn(&Exocet, &[&Exocet]) -> bool + Send + Sync + RefUnwindSafe;
type Widening = dyn Fn(&mut Options) + Send + Sync + RefUnwindSafe;

/// What may follow the colon of `kraken-fish:3` or `exocet:double`.
#[derive(Clone)]
pub(crate) struct Variant {
    name: String,
    step_test: Arc<StepTest>,
    /// For a variant that an exocet has even if it eliminates nothing. The test is also given the
    /// other exocets.
    exocet_test: Option<Arc<ExocetTest>>,
    widening: Option<Arc<Widening>>,
}

impl Variant {
    /// The variant of those steps that pass the test.
    pub(super) fn new(name: impl ToString, test: impl Fn(&Step) -> bool + Shared) -> Self {
        Self {
            name: name.to_string(),
            step_test: Arc::new(test),
            exocet_test: None,
            widening: None,
        }
    }

    /// A variant of an exocet's pattern. A step shows it if one of the step's exocets does.
    pub(super) fn of_exocet(
        name: impl ToString,
        test: impl Fn(&Exocet, &[&Exocet]) -> bool + Copy + Shared,
    ) -> Self {
        let variant = Self::new(name, move |step| {
            let exocets = step.exocets();
            exocets.iter().any(|exocet| test(exocet, &exocets))
        });
        Self {
            exocet_test: Some(Arc::new(test)),
            ..variant
        }
    }

    /// The same variant, for one that the default limits might hide. `widen` raises those limits.
    pub(super) fn widening(self, widen: impl Fn(&mut Options) + Shared) -> Self {
        Self {
            widening: Some(Arc::new(widen)),
            ..self
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn is_in(&self, step: &Step) -> bool {
        (self.step_test)(step)
    }

    pub(super) fn exocet_test(&self) -> Option<&ExocetTest> {
        self.exocet_test.as_deref()
    }

    /// Raises the limits that would keep it from being found.
    pub(super) fn widen(&self, options: &mut Options) {
        if let Some(widen) = &self.widening {
            widen(options);
        }
    }
}

/// A technique's variants have different names.
impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Variant {}

impl Debug for Variant {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
