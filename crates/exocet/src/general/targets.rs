//! Finds two targets that meet every template through a base.
//!
//! One of the two must meet any template that is chosen. The other must then meet every template
//! that avoids the first. A template has few cells, so there are few choices.

use std::hint::select_unpredictable;

use krakoku_grid::branchless::sieve;
use krakoku_grid::{CellSet, Digit, Element, Position, Templates};

use crate::base::{Base, MOST_TARGETS};
use crate::lock::Lock;
use crate::pattern::Exocet;

/// How many objects the juniors of one base can have.
const PAIRS_IN_A_BAND: usize = 6;

/// What could be a target of one base. Each object has room for only one base digit.
pub(crate) struct Objects {
    /// Each of these cells is an object.
    cells: CellSet,
    /// Two or three cells that belong to one lock.
    locked: Vec<CellSet>,
}

impl Objects {
    fn new(base: &Base<'_>, locks: &[Lock]) -> Self {
        let locked = sieve(locks.len() + PAIRS_IN_A_BAND, |locked| {
            for lock in locks {
                let cells = lock.cells() & base.target_cells;
                locked.push_if(
                    cells.has_several() & !lock.digits().intersects(base.digits),
                    cells,
                );
            }
        });
        Self {
            cells: base.target_cells,
            locked,
        }
    }

    /// The cells of the objects that meet these cells.
    #[inline]
    fn cells_meeting(&self, cells: CellSet) -> CellSet {
        let if_met = |&it: &CellSet| select_unpredictable(it.intersects(cells), it, CellSet::EMPTY);
        (self.cells & cells) | self.locked.iter().map(if_met).collect()
    }

    pub(crate) fn meeting(&self, cells: CellSet) -> impl Iterator<Item = CellSet> {
        let locked = self.locked.iter().copied();
        let singles = (self.cells & cells).iter().map(CellSet::of);
        singles.chain(locked.filter(move |object| object.intersects(cells)))
    }
}

/// The search by templates in one position.
pub(crate) struct GeneralSearch<'a> {
    templates: Templates<'a>,
    locks: Vec<Lock>,
}

impl<'a> GeneralSearch<'a> {
    pub(crate) fn new(position: &'a Position) -> Self {
        Self {
            templates: Templates::new(position),
            locks: Lock::all_small(position),
        }
    }

    /// A quick test that rules out most bases, for every form but the weak exocet.
    ///
    /// It looks for three templates through the base of which no two meet the same object. They are
    /// of different digits, so that a wildcard excuses at most one.
    pub(crate) fn rules_out(&self, base: &Base<'_>) -> bool {
        if !base.allows_general_forms() {
            return false;
        }
        let mut objects = Objects::new(base, &self.locks);
        objects.locked.extend(base.pairs_in_band());
        let cells = base.cells();
        let mut taken = CellSet::EMPTY;
        let mut needed = 0;
        for digit in base.digits {
            let mut list = self.templates.of(digit).iter();
            if let Some(&template) = list.find(|it| it.intersects(cells) & !it.intersects(taken)) {
                taken |= objects.cells_meeting(template);
                needed += 1;
                if needed > MOST_TARGETS {
                    return true;
                }
            }
        }
        false
    }

    /// The exocets of a base beside those that are `known` from three cross-lines.
    ///
    /// A base with a junior is left alone. Its other pairs of targets lie in the junior's mirror
    /// nodes, for which it has rules already. `find_pairs` is [`pairs_meeting_all`], or its slow
    /// twin.
    pub(crate) fn exocets(
        &self,
        base: &Base<'_>,
        known: &[Exocet],
        find_pairs: impl Fn(&[CellSet], &Objects) -> Vec<[CellSet; 2]>,
    ) -> Vec<Exocet> {
        let mut found = Vec::new();
        if !base.allows_general_forms() || known.iter().any(|it| it.variant().is_junior()) {
            return found;
        }
        let mut through_base = Vec::new();
        let mut needed = [CellSet::EMPTY; Digit::COUNT];
        for digit in base.digits {
            let added =
                add_those_meeting(base.cells(), self.templates.of(digit), &mut through_base);
            needed[digit.index()] = added.iter().fold(base.target_cells, |all, &it| all & it);
        }
        let objects = Objects::new(base, &self.locks);
        let pairs = find_pairs(&through_base, &objects);

        let mut add = |objects: &[CellSet], wildcard| {
            found.extend(Exocet::new_general(
                base.position,
                base.pair(),
                objects,
                wildcard,
            ));
        };
        let known_pairs = known.iter().filter(|exocet| exocet.is_repeating());
        for pair in smallest(pairs, known_pairs.map(Exocet::target_cells).collect()) {
            add(&pair, None);
        }
        for (wildcard, target) in lone_targets(base, &needed) {
            if known.iter().all(|exocet| exocet.target_cells() != target) {
                add(&[target], Some(wildcard));
            }
        }
        found
    }
}

/// Appends the templates that meet these cells to a list, and gives them.
#[inline]
fn add_those_meeting<'a>(
    cells: CellSet,
    templates: &[CellSet],
    list: &'a mut Vec<CellSet>,
) -> &'a [CellSet] {
    let start = list.len();
    list.extend_from_slice(templates);
    // Write every template, but advance only past those to keep. This avoids a branch that
    // is hard to predict.
    let mut end = start;
    for &template in templates {
        list[end] = template;
        end += usize::from(template.intersects(cells));
    }
    list.truncate(end);
    &list[start..]
}

/// Each cell that all base digits but one need, with that digit. `needed` has for each digit the
/// cells that all its templates through the base use.
fn lone_targets(base: &Base<'_>, needed: &[CellSet; Digit::COUNT]) -> Vec<(Digit, CellSet)> {
    let mut targets = Vec::new();
    for wildcard in base.digits {
        let others = base.digits.without(wildcard).iter();
        let by_others = others.fold(base.target_cells, |all, it| all & needed[it.index()]);
        let cells = by_others - needed[wildcard.index()];
        targets.extend(cells.iter().map(|cell| (wildcard, CellSet::of(cell))));
    }
    targets
}

/// The pairs whose cells include neither those of another pair nor any `taken` ones.
fn smallest(mut pairs: Vec<[CellSet; 2]>, mut taken: Vec<CellSet>) -> Vec<[CellSet; 2]> {
    pairs.sort_by_key(|&[first, second]| ((first | second).len(), first, second));
    pairs.retain(|&[first, second]| {
        let cells = first | second;
        let is_new = !taken.iter().any(|smaller| smaller.is_subset(cells));
        if is_new {
            taken.push(cells);
        }
        is_new
    });
    pairs
}

/// The pairs of objects that together meet all the templates.
pub(crate) fn pairs_meeting_all(templates: &[CellSet], objects: &Objects) -> Vec<[CellSet; 2]> {
    let mut pairs = Vec::new();
    let Some(&any) = templates.first() else {
        return pairs;
    };
    for first in objects.meeting(any) {
        let avoiding = |cells: CellSet| {
            templates
                .iter()
                .copied()
                .filter(move |it| !it.intersects(cells))
        };
        // The last templates are of another digit than the first, so they have less in common.
        let Some(last) = avoiding(first).next_back() else {
            continue;
        };
        let mut missed = last;
        for second in objects.meeting(last) {
            if second.intersects(first) || !second.intersects(missed) {
                continue;
            }
            match avoiding(first | second).next() {
                Some(template) => missed = template,
                None => pairs.push([first.min(second), first.max(second)]),
            }
        }
    }
    pairs
}
