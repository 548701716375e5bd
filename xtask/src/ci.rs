//! All that a change must pass, quickest first.

use crate::cargo::cargo;
use crate::figures;

pub(crate) fn run() -> anyhow::Result<()> {
    cargo("fmt --all --check", &[])?;
    figures::check()?;
    cargo("clippy --workspace --all-targets -- --deny warnings", &[])?;
    cargo(
        "doc --workspace --no-deps",
        &[("RUSTDOCFLAGS", "--deny warnings")],
    )?;
    cargo("test --workspace", &[])
}
