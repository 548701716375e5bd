//! Checks, outside the checkout, each way in which a stranger gets the project: the command from
//! Git, the command from the packages, and each library alone. Git has only what is committed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::process::{self, cargo, command};
use crate::{examples, workspace};

/// The command, and the package that holds it.
const BINARY: &str = "krakoku";

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    install_from_git(scratch.path())?;
    install_from_packages(scratch.path())?;
    eprintln!("Both installs solve a puzzle.");
    examples::run(&[])
}

fn install_from_git(scratch: &Path) -> Result<()> {
    let mut install = cargo("install --locked --root from-git --target-dir target");
    install.args(["--git", &workspace::git_url(), BINARY]);
    process::run(install.current_dir(scratch))?;
    check_that_it_solves(&scratch.join("from-git"))
}

fn install_from_packages(scratch: &Path) -> Result<()> {
    let folder = unpack_packages(scratch)?;
    let mut install = cargo("install --root from-packages --target-dir target");
    install.arg("--path").arg(folder);
    process::run(install.current_dir(scratch))?;
    check_that_it_solves(&scratch.join("from-packages"))
}

fn check_that_it_solves(install_root: &Path) -> Result<()> {
    let binary = install_root.join("bin").join(BINARY);
    let path = process::output(&mut command(&binary, "solve testdata/kraken.txt"))?;
    ensure!(
        path.contains("Solved in"),
        "{} did not solve the puzzle",
        binary.display()
    );
    Ok(())
}

/// Packages the workspace and unpacks it again. Returns the command's folder, where Cargo takes the
/// unpacked libraries in place of the registry's.
fn unpack_packages(scratch: &Path) -> Result<PathBuf> {
    let packages = workspace::published()?;
    let mut pack = cargo("package --no-verify --allow-dirty --target-dir");
    pack.arg(scratch.join("target"));
    for package in &packages {
        pack.args(["--package", &package.name]);
    }
    process::run(&mut pack)?;

    let mut patches = String::from("[patch.crates-io]\n");
    for package in &packages {
        let name = package.name.as_str();
        let folder = format!("{name}-{}", package.version);
        let archive = format!("target/package/{folder}.crate");
        process::run(command("tar", "xzf").arg(archive).current_dir(scratch))?;
        if name != BINARY {
            patches += &format!("{name} = {{ path = \"../{folder}\" }}\n");
        }
    }

    // Every package has the workspace's version, this one included.
    let folder = scratch.join(format!("{BINARY}-{}", env!("CARGO_PKG_VERSION")));
    fs::create_dir_all(folder.join(".cargo"))?;
    workspace::write(&folder.join(".cargo/config.toml"), &patches)?;
    Ok(folder)
}
