//! Tests the Python package as a stranger gets it: in a new environment outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::process::{self, command};
use crate::workspace;

const SOLVES_A_PUZZLE: &str = "import krakoku; assert krakoku.solve(*krakoku.generate()).solution";

pub(crate) fn test() -> Result<()> {
    check_prerequisites()?;
    // The tests compare with the command line.
    process::build_command_line()?;

    let scratch = tempfile::tempdir()?;
    let environment = Environment::new(scratch.path())?;
    environment.run("pip install --quiet --requirement requirements-test.txt")?;
    environment.run("ruff check --no-cache")?;
    environment.run("ruff format --no-cache --check")?;
    environment.run("mypy python benchmark.py")?;

    // The wheel is built in the tests' profile and folder, so that it shares their work.
    let wheels = scratch.path().join("wheels");
    process::run(
        environment
            .python("-m maturin build --profile dev --out")
            .arg(&wheels),
    )?;
    let wheel = fs::read_dir(wheels)?
        .next()
        .context("there is no wheel")??;
    process::run(
        environment
            .python("-m pip install --quiet")
            .arg(wheel.path()),
    )?;
    let mut stubtest = environment.python("-m mypy.stubtest krakoku");
    process::run(stubtest.current_dir(scratch.path()))?;
    environment.run("pytest --quiet -p no:cacheprovider")?;

    environment.install_from_git()?;
    let mut solve = environment.python("-c");
    process::run(solve.arg(SOLVES_A_PUZZLE).current_dir(env::temp_dir()))?;
    eprintln!("The wheel passes its tests, and the install from Git solves a puzzle.");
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
        python
    }

    fn run(&self, module_and_arguments: &str) -> Result<()> {
        process::run(&mut self.python(&format!("-m {module_and_arguments}")))
    }

    /// Installs the package from the repository, in place of the one that is there. This tests the
    /// packaging, so nothing is optimised.
    fn install_from_git(&self) -> Result<()> {
        self.run("pip uninstall --quiet --yes krakoku")?;
        let url = format!("git+{}#subdirectory=crates/python", workspace::git_url());
        let mut install = self.python("-m pip install --quiet");
        install.env("CARGO_TARGET_DIR", workspace::root().join("target/python"));
        install.env("CARGO_PROFILE_RELEASE_LTO", "off");
        install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        install.env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
        process::run(install.arg(url))
    }
}
