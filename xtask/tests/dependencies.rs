//! The rules that the workspace's dependencies keep.

use cargo_metadata::{DependencyKind, MetadataCommand};
use spdx::{Expression, ParseMode};

/// Each library under `crates/`, and those that it may use. The command line may use any.
const LAYERS: &[(&str, &str)] = &[
    ("grid", ""),
    ("chains", "grid"),
    ("fish", "grid chains"),
    ("minimise", "grid"),
    ("exocet", "grid chains minimise"),
    ("basics", "grid"),
    ("berthier", "grid"),
    ("guardians", "grid chains"),
    ("sets", "grid"),
    // It keeps to Explainer's order and quirks, which must not reach our own finders.
    ("explainer", "grid"),
    ("vicinity", "grid"),
    ("record", "grid"),
    // A checker that shared a finder's search would share its faults.
    ("proof", "grid"),
    ("verify", "grid proof record"),
    (
        "step",
        "grid chains fish exocet minimise basics berthier guardians sets",
    ),
    (
        "solver",
        "grid chains fish exocet basics berthier guardians proof sets step",
    ),
    (
        "explain",
        "grid chains fish exocet basics berthier guardians record sets solver verify",
    ),
    ("collect", "grid berthier exocet explainer solver vicinity"),
    ("course", "collect explain grid proof solver"),
    ("formats", "grid"),
    // It reads a step only through its evidence, so it needs no finder.
    ("render", "explain grid record solver"),
    (
        "api",
        "collect explain formats grid record render solver verify vicinity",
    ),
    ("python", "api grid record"),
    (
        "web",
        "api course explain formats grid record render solver",
    ),
];

#[test]
fn libraries_depend_only_on_those_below_them() {
    let workspace = MetadataCommand::new().no_deps().exec().unwrap();
    let crates = workspace.workspace_root.join("crates");
    for package in workspace
        .packages
        .iter()
        .filter(|package| package.manifest_path.starts_with(&crates))
    {
        let Some(name) = package.name.strip_prefix("krakoku-") else {
            continue;
        };
        let Some((_, allowed)) = LAYERS.iter().find(|(layer, _)| *layer == name) else {
            panic!("{name} has no place among the layers");
        };
        for used in &package.dependencies {
            if used.path.is_some() && used.kind != DependencyKind::Development {
                let used = used.name.trim_start_matches("krakoku-");
                assert!(
                    allowed.split(' ').any(|it| it == used),
                    "{name} may not depend on {used}"
                );
            }
        }
    }
}

/// Siblings share items that are hidden from the docs, and those may change in any release.
#[test]
fn siblings_are_pinned_to_one_exact_version() {
    let workspace = MetadataCommand::new().no_deps().exec().unwrap();
    let exact = format!("={}", env!("CARGO_PKG_VERSION"));
    for package in &workspace.packages {
        for used in &package.dependencies {
            // Tests are not published, and their data has no version.
            if used.path.is_some() && used.kind != DependencyKind::Development {
                assert_eq!(
                    used.req.to_string(),
                    exact,
                    "{} must pin {}",
                    package.name,
                    used.name
                );
            }
        }
    }
}

#[test]
fn no_dependency_is_copyleft_only() {
    for package in MetadataCommand::new().exec().unwrap().packages {
        let licence = package.license.unwrap_or_default();
        assert!(
            can_be_taken_permissively(&licence),
            "{} is under {licence:?}",
            package.name
        );
    }
}

#[test]
fn copyleft_is_tolerated_only_as_an_alternative() {
    assert!(can_be_taken_permissively("MIT OR LGPL-2.1-or-later"));
    for licence in ["GPL-3.0-only", "MPL-2.0", "MIT AND LGPL-2.1-or-later", ""] {
        assert!(!can_be_taken_permissively(licence), "{licence:?}");
    }
}

fn can_be_taken_permissively(licence: &str) -> bool {
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|terms| {
        terms.evaluate(|term| term.license.id().is_some_and(|id| !id.is_copyleft()))
    })
}
