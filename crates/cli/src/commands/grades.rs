//! `krakoku grades`.

use std::io::{self, Write};

use krakoku_solver::Grade;

use crate::message::print;
use crate::outcome::Outcome;

pub(super) fn run() -> io::Result<Outcome> {
    let mut out = Vec::new();
    for grade in Grade::ALL {
        let (lowest, highest) = grade.ratings().into_inner();
        let ratings = format!("{lowest}..{highest}");
        writeln!(
            out,
            "{:<9} {ratings:<10} {}",
            grade.id(),
            grade.techniques()
        )?;
    }
    print(out).map(|()| Outcome::Yes)
}
