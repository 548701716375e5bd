//! Where the workspace is, and what it publishes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package, Target};

/// The workspace's root.
pub(crate) fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().expect("xtask lies in the workspace")
}

/// The address from which Cargo fetches what is committed.
pub(crate) fn git_url() -> String {
    format!("file://{}", root().display())
}

/// The workspace's packages that may go to a registry.
pub(crate) fn published() -> Result<Vec<Package>> {
    let metadata = MetadataCommand::new()
        .current_dir(root())
        .no_deps()
        .exec()?;
    let mut packages = metadata.packages;
    // `publish = false` reads as an empty list of registries.
    packages.retain(|package| package.publish != Some(Vec::new()));
    Ok(packages)
}

/// A package's library, if it has one.
pub(crate) fn library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib())
}

/// Writes a file, and names it if that fails.
pub(crate) fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("could not write {}", path.display()))
}
