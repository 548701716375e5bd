//! Finds two targets that meet every template through a base.
//!
//! One of the two must meet any template that is chosen. The other must then meet every template
//! that avoids the first. A template has few cells, so there are few choices.

use krakoku_grid::{CellSet, Digit, Element, Position};

use crate::base::Base;
use crate::lock::Lock;
use crate::pattern::Exocet;
use crate::templates::Templates;

/// Gives the pairs of objects that together meet all the templates.
pub(crate) type PairSearch = fn(&[CellSet], &Objects) -> Vec<[CellSet; 2]>;

/// What could be a target of one base. Each object has room for only one base digit.
pub(crate) struct Objects {
    /// Each of these cells is an object.
    cells: CellSet,
    /// Two or three cells that belong to one lock.
    locked: Vec<CellSet>,
}

impl Objects {
    fn new(base: &Base<'_>, locks: &[Lock]) -> Self {
        let locked = locks
            .iter()
            .filter(|lock| !lock.digits().meets(base.digits))
            .map(|lock| lock.cells() & base.target_cells)
            .filter(|cells| cells.len() > 1);
        Self {
            cells: base.target_cells,
            locked: locked.collect(),
        }
    }

    pub(crate) fn meeting(&self, cells: CellSet) -> impl Iterator<Item = CellSet> {
        let locked = self.locked.iter().copied();
        let singles = (self.cells & cells).iter().map(CellSet::of);
        singles.chain(locked.filter(move |object| object.meets(cells)))
    }
}

/// Adds to the exocets that were `found` on three cross-lines those that only templates find.
///
/// A base with a junior is left alone. Its other pairs of targets lie in the junior's mirror nodes,
/// for which it has rules already.
pub(crate) fn add_general(position: &Position, search: PairSearch, found: &mut Vec<Exocet>) {
    let templates = Templates::new(position);
    let locks = Lock::all_small(position);
    let mut through_base = Vec::new();
    for base in Base::all(position).filter(Base::allows_general_forms) {
        let cells = base.cells();
        let known = || found.iter().filter(|exocet| exocet.base() == cells);
        if known().any(|exocet| exocet.variant().is_junior()) {
            continue;
        }
        through_base.clear();
        let mut needed = [CellSet::EMPTY; Digit::COUNT];
        for digit in base.digits {
            let added = add_those_meeting(cells, templates.of(digit), &mut through_base);
            needed[digit.index()] = added.iter().fold(base.target_cells, |all, &it| all & it);
        }
        let pairs = search(&through_base, &Objects::new(&base, &locks));
        let known_targets = Vec::from_iter(known().map(Exocet::target_cells));
        let known_pairs = known().filter(|exocet| exocet.is_repeating());
        for pair in smallest(pairs, known_pairs.map(Exocet::target_cells).collect()) {
            found.extend(Exocet::new_general(position, base.pair(), &pair, None));
        }
        for (wildcard, target) in lone_targets(&base, &needed) {
            if !known_targets.contains(&target) {
                found.extend(Exocet::new_general(
                    position,
                    base.pair(),
                    &[target],
                    Some(wildcard),
                ));
            }
        }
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
    // Each template is copied, and kept only by being counted. A branch would be mispredicted.
    let mut end = start;
    for &template in templates {
        list[end] = template;
        end += usize::from(template.meets(cells));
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

/// The [`PairSearch`] that the module describes.
pub(crate) fn pairs_meeting_all(templates: &[CellSet], objects: &Objects) -> Vec<[CellSet; 2]> {
    let mut pairs = Vec::new();
    let Some(&any) = templates.first() else {
        return pairs;
    };
    for first in objects.meeting(any) {
        let avoiding =
            |cells: CellSet| templates.iter().copied().filter(move |it| !it.meets(cells));
        // The last templates are of another digit than the first, so they have less in common.
        let Some(last) = avoiding(first).next_back() else {
            continue;
        };
        let mut missed = last;
        for second in objects.meeting(last) {
            if second.meets(first) || !second.meets(missed) {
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
