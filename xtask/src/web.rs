//! Builds the workbench and the npm package from one WebAssembly module.
//!
//! ```text
//! crates/web/src ──cargo──▶ .wasm ──wasm-bindgen, wasm-opt──▶ engine.js, engine_bg.wasm
//!                 crates/web/package + the engine ──tsc──────▶ target/web/package/
//!               crates/web/workbench + the engine ──esbuild──▶ target/web/krakoku.html
//! ```

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{self, command};
use crate::{types, workspace};

const WORKBENCH: &str = "krakoku.html";
/// The workbench must be quick to fetch on a phone.
const MOST_BYTES: usize = 2_000_000;
/// A higher preset only adds a larger dictionary, which the browser would have to allocate.
const XZ_PRESET: u32 = 6;
const TARGET: &str = "wasm32-unknown-unknown";

/// Names a folder whose `bin` has a Rust for [`TARGET`] and `wasm-opt`, if those on the path won't do.
const TOOLCHAIN_VARIABLE: &str = "KRAKOKU_WASM_TOOLCHAIN";

/// The files of `crates/web/package` that go into the package as they are.
const COPIED: [&str; 3] = ["package.json", "README.md", "example.mjs"];
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// The folder of the sources and of their tools.
fn sources() -> PathBuf {
    workspace::root().join("crates/web")
}

fn output() -> PathBuf {
    workspace::root().join("target/web")
}

/// Builds both. With `keeps_engine`, the module of the last build is used again.
pub(crate) fn build(keeps_engine: bool) -> Result<()> {
    check_prerequisites()?;
    let package = output().join("package");
    if !keeps_engine {
        process::run(&mut npm("ci --no-audit --no-fund --ignore-scripts"))?;
        build_engine(&package)?;
    }
    build_package(&package)?;

    let page = workbench(&package.join("engine_bg.wasm"))?;
    let path = output().join(WORKBENCH);
    workspace::write(&path, &page)?;
    eprintln!(
        "The workbench is {} ({} bytes).",
        path.display(),
        page.len()
    );
    ensure!(page.len() < MOST_BYTES, "It must stay under {MOST_BYTES}.");
    eprintln!("The npm package is {}.", package.display());
    Ok(())
}

/// Builds both, checks their scripts, and runs their tests. Those compare with the command line.
pub(crate) fn test() -> Result<()> {
    build(false)?;
    process::run(&mut npm("run check"))?;
    process::build_command_line()?;
    process::run(&mut npm("test"))
}

/// Runs a script of `crates/web/tools` on these files.
pub(crate) fn run_tool(script: &str, files: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    ensure!(
        output().join(WORKBENCH).exists(),
        "The workbench has not been built. Run `cargo xtask web` first."
    );
    let mut node = Command::new("node");
    process::run(node.arg(sources().join("tools").join(script)).args(files))
}

/// npm, in the folder of the sources, with these space-separated arguments.
fn npm(arguments: &str) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(sources());
    npm
}

/// Fails, and says what to install, if a tool is missing.
pub(crate) fn check_prerequisites() -> Result<()> {
    let libraries = process::output(tool("rustc", "--print target-libdir --target")?.arg(TARGET))?;
    ensure!(
        Path::new(libraries.trim()).is_dir(),
        "Rust lacks the WebAssembly target. Run `rustup target add {TARGET}`, or set \
         {TOOLCHAIN_VARIABLE} to the folder of a toolchain that has it."
    );
    ensure!(
        process::succeeds(&mut tool("wasm-opt", "--version")?),
        "wasm-opt is not installed. Install Binaryen 121 or later, which has it."
    );
    ensure!(
        process::succeeds(&mut npm("--version")),
        "npm is not installed. Install Node.js 20 or later, with npm."
    );
    Ok(())
}

/// A program of the WebAssembly toolchain. Cargo finds its compiler on the same path.
fn tool(program: &str, arguments: &str) -> Result<Command> {
    let mut tool = command(program, arguments);
    if let Some(folder) = env::var_os(TOOLCHAIN_VARIABLE) {
        let usual: OsString = env::var_os("PATH").unwrap_or_default();
        let first = Path::new(&folder).join("bin");
        let folders = [first].into_iter().chain(env::split_paths(&usual));
        tool.env("PATH", env::join_paths(folders)?);
        // `cargo run` points this at the libraries of its own toolchain.
        tool.env_remove("LD_LIBRARY_PATH");
    }
    Ok(tool)
}

fn build_engine(package: &Path) -> Result<()> {
    let mut build = tool(
        "cargo",
        "build --package krakoku-web --profile web --target",
    )?;
    build.args([TARGET, "--target-dir", "target/wasm"]);
    // A panic's message names its source file, which must not give away the builder's folders.
    let mut flags = vec![String::from("-Ctarget-feature=+simd128")];
    let cargo_home = env::var("CARGO_HOME").context("Cargo has not named its home")?;
    for registry in fs::read_dir(Path::new(&cargo_home).join("registry/src"))? {
        flags.push(format!(
            "--remap-path-prefix={}=",
            registry?.path().display()
        ));
    }
    process::run(build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\u{1f}")))?;

    let compiled = format!("target/wasm/{TARGET}/web/krakoku_web.wasm");
    Bindgen::new()
        .input_path(workspace::root().join(compiled))
        .out_name("engine")
        .typescript(true)
        .omit_default_module_path(true)
        .web(true)?
        .generate(package)?;

    let module = package.join("engine_bg.wasm");
    let mut optimise = tool("wasm-opt", "-O3 --strip-debug --strip-producers")?;
    process::run(optimise.arg(&module).arg("--output").arg(&module))
}

fn build_package(package: &Path) -> Result<()> {
    workspace::write(&package.join("options.d.ts"), &types::typescript()?)?;
    let schema = output().join("schema.json");
    workspace::write(&schema, &krakoku_record::json_schema())?;
    let mut records = npm("exec --no -- json2ts --additionalProperties=false --input");
    process::run(
        records
            .arg(schema)
            .arg("--output")
            .arg(package.join("records.d.ts")),
    )?;
    process::run(&mut npm("exec --no -- tsc --project package"))?;
    let copied = COPIED.map(|name| (sources().join("package"), name));
    let licences = LICENCES.map(|name| (workspace::root().to_owned(), name));
    for (folder, name) in copied.into_iter().chain(licences) {
        fs::copy(folder.join(name), package.join(name))
            .with_context(|| format!("could not copy {name} into the package"))?;
    }
    Ok(())
}

/// The workbench's markup, with its styles, its scripts and the module in their places.
fn workbench(module: &Path) -> Result<String> {
    let mut options = XzOptions::with_preset(XZ_PRESET);
    options.set_check_sum_type(CheckType::Crc32);
    let mut encoder = XzWriter::new(Vec::new(), options)?;
    encoder.write_all(&fs::read(module)?)?;
    let packed = encoder.finish()?;
    let parts = [
        ("/* styles */", bundle("workbench/styles.css")?),
        ("/* worker */", bundle("workbench/worker.ts")?),
        ("/* script */", bundle("workbench/main.tsx")?),
        ("/* module */", data_encoding::BASE64.encode(&packed)),
    ];
    let mut page = fs::read_to_string(sources().join("workbench/index.html"))?;
    for (place, part) in parts {
        ensure!(page.contains(place), "index.html lacks {place}");
        page = page.replacen(place, &part, 1);
    }
    Ok(page)
}

/// A script or a style sheet, together with all that it imports.
fn bundle(entry: &str) -> Result<String> {
    let arguments = "exec --no -- esbuild --bundle --minify --format=esm --target=es2022 \
        --log-level=warning --alias:stream/web=./workbench/no-node-streams.ts";
    process::output(npm(arguments).arg(entry))
}
