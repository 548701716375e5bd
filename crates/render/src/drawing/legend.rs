//! A key to just the things that a scene has.

use serde::Serialize;

use super::geometry::{Point, capsule, head, rectangle};
use super::shape::{Shapes, area_class, arrow_class, part_class};
use crate::scene::{ArrowKind, Scene};

/// A sample, which is centred on the origin and at most 36 by 26, and what it means.
#[derive(Debug, Serialize)]
pub(crate) struct Key(pub(crate) Shapes, pub(crate) String);

const ORIGIN: Point = Point(0.0, 0.0);

pub(super) fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys: Vec<Key> = Vec::new();
    let mut add = |name: &str, draw: &dyn Fn(&mut Shapes)| {
        if keys.iter().all(|key| key.1 != name) {
            keys.push(Key(Shapes::of(draw), name.to_owned()));
        }
    };
    let patch = || rectangle(ORIGIN, Point(15.0, 11.0));
    for area in &scene.areas {
        add(&area.name, &|shapes| {
            shapes.path(area_class(area.kind), patch())
        });
    }
    for &(role, _) in scene.marks.iter().rev() {
        add(role.name(), &|shapes| shapes.mark(role, ORIGIN));
    }
    for part in scene
        .parts
        .iter()
        .chain(scene.strands.iter().flat_map(|strand| &strand.parts))
    {
        add(part.name, &|shapes| {
            part_class(part.kind)
                .into_iter()
                .for_each(|class| shapes.path(class, patch()));
            shapes.tag(part.kind, &part.tag, ORIGIN);
        });
    }
    let kinds = [
        (ArrowKind::Strong, "strong link"),
        (ArrowKind::Forces, "helps to force"),
        (ArrowKind::Weak, "weak link"),
    ];
    for (kind, name) in kinds {
        if scene
            .strands
            .iter()
            .flat_map(|strand| &strand.arrows)
            .any(|arrow| arrow.kind == kind)
        {
            add(name, &|shapes| {
                shapes.path(arrow_class(kind), String::from("M-16 0H10"));
                shapes.path("head", head(Point(16.0, 0.0), Point(1.0, 0.0), 9.0));
            });
        }
    }
    if !scene.strands.is_empty() {
        add("then true", &|shapes| shapes.node(true, ORIGIN));
        add("then false", &|shapes| shapes.node(false, ORIGIN));
    }
    if scene
        .strands
        .iter()
        .any(|strand| strand.groups().next().is_some())
    {
        add("group", &|shapes| {
            shapes.path("group", capsule(Point(-7.0, 0.0), Point(7.0, 0.0), 9.0))
        });
    }
    if scene
        .strands
        .iter()
        .any(|strand| !strand.numbers.is_empty())
    {
        add("line of the argument", &|shapes| shapes.number(1, ORIGIN));
    }
    keys
}

/// The key to the three kinds of digit.
pub(crate) fn digit_keys() -> [Key; 3] {
    ["given", "solved", "candidate"].map(|name| {
        Key(
            Shapes::of(|shapes| shapes.text(name, 5, ORIGIN)),
            name.to_owned(),
        )
    })
}
