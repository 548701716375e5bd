//! Why a step holds, in a sentence or two.

use std::fmt::Display;

use krakoku_chains::{Aic, ForcingChain, Link, Node};
use krakoku_fish::{Body, Fish, Kraken, KrakenType};
use krakoku_grid::{CellSet, HouseKind, HouseSet, Pattern, TruthKind};
use krakoku_patterns::{Deadly, DeadlyKind, Subset, SueDeCoq};
use krakoku_solver::{Finding, Step};

use crate::net;

/// Why the step holds, in plain words. It says so if the step assumes a unique solution.
pub fn explain(step: &Step) -> String {
    let mut words = capitalized(&match step.finding() {
        Finding::Single(single) => match single.truth().kind() {
            TruthKind::Cell(cell) => format!("{cell} has no other candidate."),
            TruthKind::House(digit, house) => format!("{house:#} has no other place for {digit}."),
        },
        Finding::LockedCandidates(locked) => {
            let (digits, base, cover) = (
                step.deduction().eliminations.digits(),
                locked.base(),
                locked.cover(),
            );
            format!(
                "{base:#} has {digits} only in {cover:#}, so the rest of {cover:#} cannot have it."
            )
        }
        Finding::Subset(subset) => of_subset(subset),
        Finding::Fish(fish) => of_fish(fish),
        Finding::Template(template) => {
            let (digits, rows) = (
                step.deduction().truths.candidates().digits(),
                houses(template.rows()),
            );
            let quantifier = if step.deduction().placements.is_empty() {
                "no"
            } else {
                "every"
            };
            format!("{quantifier} way to put {digits} in each of {rows} uses these cells.")
        }
        Finding::Kraken(kraken) => of_kraken(kraken),
        Finding::Aic(aic) => of_aic(aic),
        Finding::Exocet(exocet) => exocet.reason().to_owned(),
        Finding::SueDeCoq(pattern) => of_sue_de_coq(pattern),
        Finding::Deadly(deadly) => of_deadly(deadly),
        Finding::ForcingChain(forcing) => of_forcing_chain(forcing),
        Finding::Net(net) => format!(
            "if {} is true, then {}.",
            net.argument().assumption(),
            net::is_empty(net.argument().emptied())
        ),
        _ => format!("it follows from {}.", step.deduction().truths),
    });
    if !step.exocets().is_empty() && !matches!(step.finding(), Finding::Exocet(_)) {
        words += &through_an_exocet(step);
    }
    if step.deduction().assumes_unique() {
        words += " This assumes that the puzzle has one solution.";
    }
    words
}

/// Which conflicts of a chain step rest on an exocet.
fn through_an_exocet(step: &Step) -> String {
    let is_doubled = step
        .chains()
        .iter()
        .flat_map(|chain| chain.links())
        .any(|link| link.outside().is_some());
    let mut borrowed =
        Vec::from_iter(is_doubled.then(|| String::from("each link that is written doubled")));
    if let Finding::Aic(aic) = step.finding() {
        let by_sight =
            (aic.chain().start().candidates() | aic.chain().end().candidates()).common_foes();
        let victims = step.deduction().eliminations - by_sight;
        match aic.closing_link() {
            None if !victims.is_empty() => {
                borrowed.push(format!("the conflict of {victims} with an end"))
            }
            Some(_) if !is_doubled => borrowed.push(String::from("some of the loop's conflicts")),
            _ => {}
        }
    }
    format!(
        " The exocet, whose targets repeat its base, gives {}.",
        list(borrowed)
    )
}

/// A nudge towards the step that does not give it away.
pub fn where_to_look(step: &Step) -> String {
    let place = match step.finding() {
        Finding::Single(single) => match single.truth().kind() {
            TruthKind::Cell(cell) => format!("the cells of {:#}", cell.block()),
            TruthKind::House(_, house) => format!("{house:#}"),
        },
        Finding::LockedCandidates(locked) => format!("{:#}", locked.base()),
        Finding::Subset(subset) => format!("{:#}", subset.house()),
        Finding::Exocet(exocet) => format!("the cells {}", exocet.exocet().base()),
        Finding::Deadly(deadly) if deadly.kind() == DeadlyKind::Bug => {
            String::from("the number of candidates in each cell")
        }
        Finding::Deadly(deadly) => format!("the digits {}", list(deadly.pattern().digits())),
        _ => match (step.digit(), step.chains().first()) {
            (Some(digit), _) => format!("the digit {digit}"),
            (None, Some(chain)) => format!("the links from {}", chain.start().cells()),
            (None, None) => {
                houses(step.deduction().eliminations.cells().houses() & HouseKind::Box.houses())
            }
        },
    };
    format!("Look at {place}.")
}

fn of_subset(subset: &Subset) -> String {
    let (cells, digits) = (subset.cells(), list(subset.digits()));
    if subset.is_naked() {
        format!(
            "{cells} can hold only {digits}, so no cell that sees them all can have any of those."
        )
    } else {
        format!(
            "{:#} has {digits} only in {cells}, so those cells can hold nothing else.",
            subset.house()
        )
    }
}

/// "Rows 1 and 4 each need a 7", which begins every fish's explanation.
fn need(body: &Body) -> String {
    format!(
        "{} each need the digit {}",
        houses(body.base()),
        body.digit()
    )
}

fn fins(body: &Body) -> String {
    format!(
        "{} {}",
        if body.fins().len() == 1 {
            "the fin"
        } else {
            "one of the fins"
        },
        body.fins()
    )
}

fn of_fish(fish: &Fish) -> String {
    let (body, covers) = (fish.body(), houses(fish.body().cover()));
    let cannibals = fish.cannibals();
    let argument = if body.lacks_a_cover() {
        format!(
            ", and {covers} cannot give that many. So {} is true, and what sees them all is false.",
            fins(body)
        )
    } else if body.fins().is_empty() {
        format!(
            ", and have it only in {covers}. That uses up those houses, which cannot have it anywhere else."
        )
    } else {
        format!(
            ". Either {} is true, or they use up {covers}. The eliminations are false either way.",
            fins(body)
        )
    };
    let aside = if cannibals.is_empty() {
        String::new()
    } else {
        format!(
            " Putting {} in {cannibals} would use up two covers at once.",
            body.digit()
        )
    };
    need(body) + &argument + &aside
}

fn of_kraken(kraken: &Kraken) -> String {
    let (body, victim) = (kraken.body(), kraken.deduction().eliminations);
    let fins = if body.fins().is_empty() {
        None
    } else {
        Some(format!("every fin ({})", body.fins()))
    };
    let (lost, emptied) = match kraken.kraken_type() {
        KrakenType::Two(cover) => (
            HouseSet::of(cover),
            Some(format!("their places in {cover:#}")),
        ),
        KrakenType::One => (body.cover() & victim.cells().houses(), None),
    };
    let (left, by_sight) = match lost.first().filter(|_| !body.lacks_a_cover()) {
        Some(cover) if emptied.is_none() => (
            body.cover().without(cover),
            format!(", and it would take {cover:#} itself"),
        ),
        Some(cover) => (body.cover().without(cover), String::new()),
        None => (body.cover(), String::new()),
    };
    format!(
        "{}. If {victim} were true, its chains would remove {}{by_sight}. That leaves only {} for them.",
        need(body),
        list(fins.into_iter().chain(emptied)),
        houses(left)
    )
}

fn of_aic(aic: &Aic) -> String {
    let (start, end): (Node, Node) = (aic.chain().start(), aic.chain().end());
    if aic.closing_link().is_some() {
        let has_set = aic
            .chain()
            .links()
            .iter()
            .any(|link| matches!(link, Link::Als(_)));
        let sets = if has_set {
            " Each almost locked set keeps the digits that the loop does not use."
        } else {
            ""
        };
        format!(
            "the chain closes into a loop, so each weak link has one true end, and what conflicts with both is false.{sets}"
        )
    } else if start == end {
        let foes = if start.single().is_some() && aic.deduction().eliminations.is_empty() {
            ""
        } else {
            ", and what conflicts with it is false"
        };
        format!("if {start} were false, the chain would make it true. So it is true{foes}.")
    } else {
        format!(
            "if {start} is false, the chain makes {end} true. So one of them is, and what conflicts with both is false."
        )
    }
}

fn of_sue_de_coq(pattern: &SueDeCoq) -> String {
    let (cells, [line, block]) = (
        pattern.parts().into_iter().collect::<CellSet>(),
        pattern.houses(),
    );
    format!(
        "each digit of {cells} is there only in {line:#} or only in {block:#}. The {} cells need all of them, so the rest of \
         each house loses its own.",
        cells.len()
    )
}

fn of_deadly(deadly: &Deadly) -> String {
    let (cells, digits, truths) = (
        deadly.pattern().cells(),
        list(deadly.pattern().digits()),
        deadly.deduction().truths,
    );
    let guardians = deadly.guardians();
    let premise = format!("if {cells} held only {digits}, the two could be swapped");
    match deadly.kind() {
        DeadlyKind::Bug => format!(
            "without {guardians}, every cell would have two candidates and every digit two places in a house, which allows two solutions or none."
        ),
        DeadlyKind::Rectangle(3) => {
            format!(
                "{premise}. So one of {guardians} is true, and it makes a naked subset with {}.",
                truths.candidates().cells()
            )
        }
        _ if truths.is_empty() => {
            let (which, them) = if guardians.len() > 1 {
                ("one of ", "them all")
            } else {
                ("", "it")
            };
            format!(
                "{premise}. So {which}{guardians} is true, and what conflicts with {them} is false."
            )
        }
        _ => format!(
            "{premise}. Each eliminated candidate would force just that, since the rectangle has every place for {}.",
            list(truths.iter().filter_map(|truth| match truth.kind() {
                TruthKind::House(digit, house) => Some(format!("{digit} in {house:#}")),
                TruthKind::Cell(_) => None,
            }))
        ),
    }
}

fn of_forcing_chain(forcing: &ForcingChain) -> String {
    let victim = forcing.deduction().eliminations;
    match forcing.stem().kind() {
        TruthKind::Cell(cell) => {
            format!("whichever digit {cell} takes, a chain from it makes {victim} false.")
        }
        TruthKind::House(digit, house) => {
            format!("wherever {digit} goes in {house:#}, a chain from there makes {victim} false.")
        }
    }
}

/// "rows 1 and 4 and box 6".
pub(crate) fn houses(houses: HouseSet) -> String {
    let kinds = [
        (HouseKind::Row, "rows"),
        (HouseKind::Column, "columns"),
        (HouseKind::Box, "boxes"),
    ];
    list(
        kinds
            .into_iter()
            .filter(|(kind, _)| houses.meets(kind.houses()))
            .map(|(kind, plural)| {
                let alike = houses & kind.houses();
                alike.single().map_or_else(
                    || {
                        format!(
                            "{plural} {}",
                            list(alike.iter().map(|house| house.place() + 1))
                        )
                    },
                    |one| format!("{one:#}"),
                )
            }),
    )
}

/// "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// With a capital, unless it starts with a cell's name.
pub(crate) fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if !text.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}
