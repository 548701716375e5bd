//! Remakes the puzzles that are stored for the practice of rare selections.

use std::fs;

use anyhow::{Context, Result, ensure};
use krakoku_collect::ExemplarSearch;
use krakoku_grid::Budget;
use krakoku_solver::{Options, Technique};

use crate::workspace;

const FILE: &str = "crates/collect/src/exemplars.txt";

/// Each section of the file starts with this, and the rest of its heading.
const SECTION_START: &str = "\n[";

/// How many puzzles a selection gets, so that a learner seldom meets one twice.
const FULL_COUNT: usize = 30;

/// How the exemplars of one selection are made.
struct Recipe {
    /// The selection, and then any wider one that draws on the same puzzles.
    heading: &'static str,
    count: usize,
    /// How many exemplars may descend from one that was found by chance.
    family_size: usize,
    /// Whether the walk heads for the pattern, and not merely for hard puzzles.
    keeps_pattern: bool,
    /// All descend from this technique's example, if chance would hardly ever find one.
    ancestor: Option<Technique>,
    /// A narrower selection that the step must show too.
    variant: Option<&'static str>,
}

/// The selections that are too rare to generate while a player waits.
const RECIPES: &[Recipe] = &[
    recipe("naked-triple"),
    recipe("naked-quad"),
    recipe("hidden-triple"),
    recipe("hidden-quad").in_families_of(2),
    recipe("x-wing basic-fish"),
    recipe("swordfish basic-fish"),
    recipe("jellyfish basic-fish").keeping_the_pattern(),
    recipe("xyz-wing"),
    recipe("bug"),
    recipe("avoidable-rectangle"),
    recipe("empty-rectangle"),
    recipe("finned-x-wing finned-fish"),
    recipe("finned-swordfish finned-fish"),
    recipe("finned-jellyfish finned-fish"),
    recipe("sashimi-x-wing sashimi-fish"),
    recipe("sashimi-swordfish sashimi-fish"),
    recipe("sashimi-jellyfish sashimi-fish").keeping_the_pattern(),
    recipe("coloring"),
    recipe("x-chain"),
    recipe("deadly-pattern"),
    recipe("als-xz"),
    recipe("sue-de-coq").keeping_the_pattern().in_families_of(6),
    recipe("fireworks").keeping_the_pattern().in_families_of(6),
    recipe("als-chain"),
    recipe("death-blossom"),
    recipe("oddagon").in_families_of(2),
    recipe("tridagon:direct tridagon").descending_from(Technique::Tridagon),
    recipe("sk-loop").descending_from(Technique::SkLoop),
    recipe("junior-exocet exocet")
        .descending_from(Technique::Exocet)
        .showing("exocet:target-foreign"),
    recipe("senior-exocet exocet").in_families_of(2),
    recipe("franken-swordfish franken-fish").in_families_of(2),
    recipe("franken-jellyfish franken-fish").in_families_of(2),
    recipe("mutant-swordfish mutant-fish").in_families_of(6),
    recipe("mutant-jellyfish mutant-fish").in_families_of(6),
    recipe("template").only(2),
    recipe("kraken-x-wing kraken-fish"),
    recipe("kraken-swordfish kraken-fish").in_families_of(2),
    recipe("kraken-jellyfish kraken-fish").in_families_of(FULL_COUNT),
    recipe("forcing-chain"),
    recipe("msls").descending_from(Technique::Msls).only(1),
    recipe("exocet-overlay")
        .descending_from(Technique::ForcingNet)
        .only(2),
];

/// The recipe for a full count of puzzles that are unrelated to each other.
const fn recipe(heading: &'static str) -> Recipe {
    Recipe {
        heading,
        count: FULL_COUNT,
        family_size: 1,
        keeps_pattern: false,
        ancestor: None,
        variant: None,
    }
}

impl Recipe {
    const fn only(self, count: usize) -> Self {
        Self { count, ..self }
    }

    const fn in_families_of(self, family_size: usize) -> Self {
        Self {
            family_size,
            ..self
        }
    }

    const fn keeping_the_pattern(self) -> Self {
        Self {
            keeps_pattern: true,
            ..self
        }
    }

    const fn descending_from(self, technique: Technique) -> Self {
        Self {
            ancestor: Some(technique),
            ..self
        }
    }

    const fn showing(self, variant: &'static str) -> Self {
        Self {
            variant: Some(variant),
            ..self
        }
    }

    fn id(&self) -> &'static str {
        first_id(self.heading)
    }

    /// Each selection has a seed of its own, so that no two start from the same random puzzles.
    fn seed(&self) -> u64 {
        let mut checksum = flate2::Crc::new();
        checksum.update(self.id().as_bytes());
        checksum.sum().into()
    }

    fn search(&self) -> Result<ExemplarSearch> {
        let mut search = ExemplarSearch::new(self.id().parse()?, &Options::default(), self.seed())
            .in_families_of(self.family_size);
        if self.keeps_pattern {
            search = search.keeping_the_pattern();
        }
        if let Some(technique) = self.ancestor {
            search = search.descending_from(technique.example());
        }
        if let Some(variant) = self.variant {
            search = search.showing(variant.parse()?);
        }
        Ok(search)
    }
}

/// Remakes the exemplars of the selections with these ids, or of all if there are none.
pub(crate) fn write(ids: &[String]) -> Result<()> {
    for id in ids {
        let has_recipe = RECIPES.iter().any(|recipe| recipe.id() == id);
        ensure!(has_recipe, "{id} has no recipe in {}", file!());
    }
    for recipe in RECIPES {
        if ids.is_empty() || ids.iter().any(|id| id == recipe.id()) {
            remake(recipe)?;
        }
    }
    Ok(())
}

/// Each exemplar is saved as it is found, since the next may take a while.
fn remake(recipe: &Recipe) -> Result<()> {
    let mut search = recipe.search()?;
    let mut section = format!("{}]\n", recipe.heading);
    for number in 1..=recipe.count {
        section += &next_line(&mut search)?;
        replace_section(&section)?;
        eprintln!("{}: {number} of {}", recipe.id(), recipe.count);
    }
    Ok(())
}

fn next_line(search: &mut ExemplarSearch) -> Result<String> {
    let found = search.next_within(&Budget::UNLIMITED).continue_value();
    let position = found.context("the search was stopped")?;
    Ok(format!("{}\n", position.keeping(position.givens())))
}

/// Puts a section in the file, in place of any for the same selection. The comments and the
/// sections that have no recipe stay first. The others stand in the order of their recipes.
fn replace_section(section: &str) -> Result<()> {
    let text = read()?;
    let mut parts = Vec::from_iter(text.split(SECTION_START));
    parts.retain(|part| first_id(part) != first_id(section));
    parts.push(section);
    parts.sort_by_key(|part| RECIPES.iter().position(|it| it.id() == first_id(part)));
    workspace::write(&workspace::root().join(FILE), &parts.join(SECTION_START))
}

fn read() -> Result<String> {
    let path = workspace::root().join(FILE);
    fs::read_to_string(path).with_context(|| format!("could not read {FILE}"))
}

fn first_id(heading: &str) -> &str {
    heading.split([' ', ']']).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WITHOUT_RECIPES: [&str; 1] = ["cases"];

    #[test]
    fn the_file_has_what_the_recipes_ask_for() {
        let text = read().unwrap();
        let sections = text.split(SECTION_START).skip(1);
        let with_recipes = sections.filter(|section| !WITHOUT_RECIPES.contains(&first_id(section)));
        let stored = with_recipes.map(|section| {
            let (heading, puzzles) = section.split_once("]\n").unwrap();
            (heading, puzzles.lines().count())
        });
        let asked = RECIPES.iter().map(|it| (it.heading, it.count));
        assert_eq!(Vec::from_iter(stored), Vec::from_iter(asked));
    }

    #[test]
    fn a_seed_gives_its_stored_puzzles_again() {
        let recipe = RECIPES.iter().find(|it| it.id() == "swordfish").unwrap();
        let mut search = recipe.search().unwrap();
        let lines = [(); 3].map(|()| next_line(&mut search).unwrap());
        let start = format!("[{}]\n{}", recipe.heading, lines.concat());
        assert!(read().unwrap().contains(&start), "{start}");
    }
}
