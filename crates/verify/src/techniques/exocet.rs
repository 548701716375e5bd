//! The rules of an exocet.
//!
//! A step's truths must come from its exocets, so its proof can show only what those imply. Its
//! rule then says where the victims may lie.

use krakoku_grid::{CandidateSet, CellSet, DigitSet, HouseSet, Position, TruthKind, TruthSet};
use krakoku_record::Exocet;

use super::unique::CORNERS;
use crate::case::Case;
use crate::fault::{Result, reject, require};
use crate::parts::exocet::cross_lines::stated_covers;
use crate::parts::exocet::{WEAK, check_all, mirror_cells, template_truths, with_partners};

/// The rule that rests on deadly patterns. It applies to one exocet or to a double.
const UNIQUENESS_RULE: &str = "compatible-digits";

/// The most digits in a lock.
const LARGEST_LOCK: usize = 3;

pub(super) fn check(case: &Case<'_>) -> Result {
    let step = case.step;
    let Some(exocet) = &step.exocet else {
        reject!(Shape, "it has no `exocet`");
    };
    let position = position_after(case, exocet)?;
    let own_truths: TruthSet = check_all(&position, exocet)?.into_iter().collect();
    let rule = exocet.rule.as_deref().unwrap_or_default();

    let mut victims = CandidateSet::EMPTY;
    for each in with_partners(exocet) {
        check_rule_fits_variant(rule, each)?;
        victims |= possible_victims(rule, each)?;
    }
    check_partners(rule, exocet)?;
    check_deadly(case, rule, exocet)?;
    case.victims_within(victims)?;

    if !exocet.after.is_empty() {
        return check_truths_of_several_rules(case, exocet);
    }
    let further = step.truths - own_truths;
    let of_rule = match rule {
        "object-lock" => lock_among(further, exocet.targets),
        "mirror-lock" => lock_among(further, mirror_cells(exocet)),
        "locked-member" => TruthSet::of_houses(exocet.digits, exocet.targets.houses()),
        "digit-templates" | "pair-templates" | "weak-target" | "z-zone" | "w-zone" => {
            template_truths(exocet)
        }
        _ => TruthSet::EMPTY,
    };
    case.truths_within(own_truths | of_rule)
}

/// The position without the eliminations that the step builds on. Its exocets are found there. Its
/// proof must still hold in the position as it is.
fn position_after(case: &Case<'_>, exocet: &Exocet) -> Result<Position> {
    let absent = exocet.after - case.position.live();
    require!(
        absent.is_empty() && !exocet.after.intersects(case.step.eliminations),
        Shape,
        "it can build only on the elimination of other candidates of the position"
    );
    for candidate in exocet.after {
        let mut trial = *case.position;
        trial.place(candidate);
        require!(
            trial.count_solutions(1) == 0,
            Shape,
            "it builds on the elimination of {candidate}, which is in a solution"
        );
    }
    let mut position = *case.position;
    exocet.after.iter().for_each(|it| position.eliminate(it));
    Ok(position)
}

/// A step that builds on others has their truths too. Those are houses of the base digits, cells of
/// the bases and mirror nodes, and locks on the targets and mirror nodes.
fn check_truths_of_several_rules(case: &Case<'_>, first: &Exocet) -> Result {
    let mut truths = TruthSet::EMPTY;
    for exocet in with_partners(first) {
        let digits = case.position.digits_in(exocet.base);
        let lockable = exocet.targets | exocet.companions | mirror_cells(exocet);
        truths |= TruthSet::of_houses(digits, HouseSet::full());
        truths |= TruthSet::of_houses(DigitSet::full(), lockable.houses());
        truths |= TruthSet::of_cells(exocet.base.houses().cells() | lockable.houses().cells());
    }
    case.truths_within(truths)
}

fn check_rule_fits_variant(rule: &str, exocet: &Exocet) -> Result {
    require!(
        exocet.wildcard.is_some() == (rule == "wildcard"),
        Shape,
        "the wildcard rule is for an exocet with one target, which has no other"
    );
    let is_weak = ["weak-target", "z-zone", "w-zone"].contains(&rule);
    let fits = if is_weak {
        exocet.zones.is_some()
    } else {
        exocet.variant != WEAK
    };
    require!(
        fits,
        Shape,
        "a weak exocet has rules of its own, and those need its zones"
    );
    Ok(())
}

/// The candidates that a rule can eliminate.
fn possible_victims(rule: &str, exocet: &Exocet) -> Result<CandidateSet> {
    let Exocet {
        digits,
        base,
        targets,
        ..
    } = *exocet;
    let mirrors = mirror_cells(exocet);
    let base_digits_in = |cells| CandidateSet::product(digits, cells);
    let anything_in = |cells| CandidateSet::product(DigitSet::full(), cells);
    let in_covers = digits.iter().map(|digit| {
        CandidateSet::of_digit(digit, stated_covers(exocet, digit).cells() - exocet.s_cells)
    });
    let zones = exocet.zones.as_ref();
    Ok(match rule {
        "weak-target" => anything_in(targets),
        "z-zone" => CandidateSet::product(!digits, zones.map(|it| it.z).unwrap_or_default()),
        "w-zone" => base_digits_in(zones.map(|it| it.w).unwrap_or_default()),
        "target-foreign" => CandidateSet::product(!digits, targets),
        "target-clash" | "target-in-cover" | "mirror-target" => base_digits_in(targets),
        "base-needs-target" => base_digits_in(base),
        "single-cover" | "pair-support" | "double-support" => base_digits_in(base | targets),
        "escape-fish" | "known-fish" | "double-fish" => in_covers.collect(),
        "known-sight" | "double-sight" | "locked-member" | "digit-templates" => {
            base_digits_in(CellSet::full())
        }
        "mirror-cell" => anything_in(mirrors),
        "mirror-lock" => anything_in(houses_of_pairs(mirrors).cells()),
        "mirror-partner" => anything_in(mirrors.houses().cells()),
        "object-lock" => anything_in(houses_of_pairs(targets).cells()),
        "wildcard" => base_digits_in(base.houses().cells()) | anything_in(targets),
        "known-track" | "pair-templates" | UNIQUENESS_RULE => CandidateSet::full(),
        _ => reject!(Shape, "its exocet has no known rule"),
    })
}

/// A Double Exocet is two juniors in one band, with no base cell in common.
fn check_partners(rule: &str, exocet: &Exocet) -> Result {
    let is_for_double = rule.starts_with("double-");
    match &*exocet.partners {
        [] if !is_for_double => {}
        [partner] if is_for_double || rule == UNIQUENESS_RULE || !exocet.after.is_empty() => {
            // Only a junior has mirror nodes, and they lie in the other two boxes of its band.
            let boxes = |it: &Exocet| -> HouseSet {
                (it.base | mirror_cells(it))
                    .iter()
                    .map(|cell| cell.block())
                    .collect()
            };
            require!(
                !exocet.mirror_nodes.is_empty()
                    && boxes(exocet) == boxes(partner)
                    && !exocet.base.intersects(partner.base),
                Shape,
                "a Double Exocet is two juniors in one band, with separate bases"
            );
        }
        [] => reject!(Shape, "its rule needs a partner"),
        _ => reject!(Shape, "it has more partners than its rule uses"),
    }
    Ok(())
}

/// Each deadly pattern is a rectangle on a base.
fn check_deadly(case: &Case<'_>, rule: &str, exocet: &Exocet) -> Result {
    require!(
        case.step.assumes_unique == (rule == UNIQUENESS_RULE),
        Shape,
        "{UNIQUENESS_RULE} rests on deadly patterns, and no other rule does"
    );
    for cells in case.step.deadly.iter().map(CandidateSet::cells) {
        let is_on_base = with_partners(exocet).any(|each| each.base.is_subset(cells));
        require!(
            cells.len() == CORNERS && is_on_base,
            Shape,
            "{cells} is no rectangle on a base"
        );
    }
    Ok(())
}

/// The houses that hold two of these cells or more.
fn houses_of_pairs(cells: CellSet) -> HouseSet {
    cells
        .houses()
        .filter(|house| (house.cells() & cells).len() > 1)
}

/// Those of the truths that could be one lock on a pair of these cells: a few digits in one house.
fn lock_among(truths: TruthSet, cells: CellSet) -> TruthSet {
    let Some(TruthKind::House(_, house)) = truths.first().map(|truth| truth.kind()) else {
        return TruthSet::EMPTY;
    };
    let house = HouseSet::of(house) & houses_of_pairs(cells);
    let in_house = truths & TruthSet::of_houses(DigitSet::full(), house);
    in_house.iter().take(LARGEST_LOCK).collect()
}
