//! Tests the Python package as a stranger gets it: in a new environment outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::process::{self, cargo, command};
use crate::workspace;

const SOLVES_A_PUZZLE: &str = "import krakoku; assert krakoku.solve(*krakoku.generate()).solution";

pub(crate) fn test() -> Result<()> {
    check_prerequisites()?;
    let mut lint = cargo("clippy --package krakoku-python --features extension");
    process::run(lint.args(["--", "--deny", "warnings"]))?;
    // The tests compare with the command line.
    process::run(&mut cargo("build --workspace --bins"))?;

    let scratch = tempfile::tempdir()?;
    let environment = Environment::new(scratch.path())?;
    environment.run("pip install --quiet --requirement requirements-test.txt")?;
    environment.run("ruff check --no-cache")?;
    environment.run("ruff format --no-cache --check")?;
    environment.run("mypy python benchmark.py")?;
    environment.run("pip install --quiet .")?;
    let mut stubtest = environment.python("-m mypy.stubtest krakoku");
    process::run(stubtest.current_dir(scratch.path()))?;
    environment.run("pytest --quiet -p no:cacheprovider")?;

    let wheels = scratch.path().join("wheels");
    let mut build = environment.python("-m maturin build --release --out");
    process::run(build.arg(&wheels))?;
    let wheel = fs::read_dir(wheels)?
        .next()
        .context("there is no wheel")??;
    environment.check_that_it_solves(&wheel.path().display().to_string())?;
    let url = format!("git+{}#subdirectory=crates/python", workspace::git_url());
    environment.check_that_it_solves(&url)?;
    eprintln!(
        "The package passes its tests, and the wheel and the install from Git solve a puzzle."
    );
    Ok(())
}

/// Fails, and says what to install, if Python is missing.
pub(crate) fn check_prerequisites() -> Result<()> {
    ensure!(
        process::succeeds(command("python3", "-c").arg("import ensurepip")),
        "Python cannot make an environment. Install Python 3.10 or later, with venv."
    );
    Ok(())
}

/// A virtual environment.
struct Environment {
    folder: PathBuf,
}

impl Environment {
    fn new(scratch: &Path) -> Result<Self> {
        let folder = scratch.join("environment");
        process::run(command("python3", "-m venv").arg(&folder))?;
        Ok(Self { folder })
    }

    /// Its Python, in the package's folder, with these space-separated arguments.
    fn python(&self, arguments: &str) -> Command {
        let mut python = command(self.folder.join("bin/python"), arguments);
        python.current_dir(workspace::root().join("crates/python"));
        python.env("VIRTUAL_ENV", &self.folder);
        python.env("PYTHONDONTWRITEBYTECODE", "1");
        python.env("MYPY_CACHE_DIR", self.folder.join("mypy"));
        // The three builds share what they can. They test the packaging, so they are optimised less.
        python.env("CARGO_TARGET_DIR", workspace::root().join("target/python"));
        python.env("CARGO_PROFILE_RELEASE_LTO", "false");
        python.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
        python.env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
        python
    }

    fn run(&self, module_and_arguments: &str) -> Result<()> {
        process::run(&mut self.python(&format!("-m {module_and_arguments}")))
    }

    /// Installs the package from a file or an address, in place of the one that is there.
    fn check_that_it_solves(&self, source: &str) -> Result<()> {
        self.run("pip uninstall --quiet --yes krakoku")?;
        process::run(self.python("-m pip install --quiet").arg(source))?;
        let mut solve = self.python("-c");
        process::run(solve.arg(SOLVES_A_PUZZLE).current_dir(env::temp_dir()))
    }
}
