//! All that a change must pass, quickest first.

use crate::process::{self, cargo};
use crate::{figures, python, web};

pub(crate) fn run() -> anyhow::Result<()> {
    process::run(&mut cargo("fmt --all --check"))?;
    web::check_prerequisites()?;
    python::check_prerequisites()?;
    figures::check()?;
    process::run(
        cargo("clippy --workspace --all-targets --all-features").args(["--", "--deny", "warnings"]),
    )?;
    process::run(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;
    process::run(&mut cargo("test --workspace"))?;
    web::test()?;
    python::test()
}
