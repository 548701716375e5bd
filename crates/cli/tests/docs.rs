//! Runs the `console` blocks of the README and the docs. `TRYCMD=overwrite` rewrites their output.
//!
//! trycmd takes every backslash in a command's output for a Windows path's, and turns it into a slash. So
//! it is given copies of the pages, in which the fish `r19\c47` is written `r19/c47`.

use std::path::{Path, PathBuf};
use std::{env, fs};

#[test]
fn the_commands_in_the_docs_print_what_the_docs_show() {
    // The blocks name files from the repository's root.
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let docs = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let is_page =
        |path: &PathBuf| path.is_file() && path.extension().is_some_and(|ending| ending == "md");
    let pages: Vec<PathBuf> = docs.chain(["README.md".into()]).filter(is_page).collect();

    let copies = tempfile::tempdir().unwrap();
    fs::create_dir(copies.path().join("docs")).unwrap();
    let cases = trycmd::TestCases::new();
    cases.register_bin("krakoku", Path::new(env!("CARGO_BIN_EXE_krakoku")));
    for page in &pages {
        copy(page, &copies.path().join(page), b'\\', b'/');
        cases.case(copies.path().join(page));
    }
    cases.run();

    if env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        pages
            .iter()
            .for_each(|page| copy(&copies.path().join(page), page, b'/', b'\\'));
    }
}

/// Copies a page, with another stroke between each fish's base and cover.
fn copy(from: &Path, to: &Path, old: u8, new: u8) {
    let mut text = fs::read(from).unwrap();
    for at in 0..text.len() {
        if matches!(text[at..], [b'1'..=b'9', stroke, b'r' | b'c' | b'b', b'1'..=b'9', ..] if stroke == old)
        {
            text[at + 1] = new;
        }
    }
    fs::write(to, text).unwrap();
}
