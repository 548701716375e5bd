//! The conditions of the exocets whose digits each have their own cross-lines, and their names.

use std::cmp::Reverse;

use krakoku_grid::{Cell, CellSet, Digit, DigitSet, Element, HouseSet, Position};

use super::{Exocet, Lines, cross_kind};
use crate::general::cross_lines::{self, Mix, Supposition};
use crate::variant::Variant;

/// The number of cross-lines in a junior or a senior.
const USUAL_CROSS_LINES: usize = 3;

/// So many base digits must each need the usual number of houses, or the pattern is a chain.
const FEWEST_NEEDING_THREE: usize = 2;

impl Exocet {
    /// As [`general`](Self::general), unless the pattern reduces to chains.
    pub(crate) fn new_general(
        position: &Position,
        base: [Cell; 2],
        objects: &[CellSet],
        wildcard: Option<Digit>,
    ) -> Option<Self> {
        let targets = objects.iter().copied().collect();
        if reduces_to_chains(position, base.into_iter().collect(), targets, wildcard) {
            return None;
        }
        Self::general(position, base, objects, wildcard)
    }

    /// The exocet whose targets lie within these objects, if every base digit but the wildcard
    /// needs one of them.
    pub(super) fn general(
        position: &Position,
        base: [Cell; 2],
        objects: &[CellSet],
        wildcard: Option<Digit>,
    ) -> Option<Self> {
        let base_cells: CellSet = base.into_iter().collect();
        let targets: CellSet = objects.iter().copied().collect();
        if (base_cells | targets).intersects(position.filled()) {
            return None;
        }
        let digits = position.digits_in(base_cells);
        if wildcard.is_some_and(|digit| !digits.contains(digit)) {
            return None;
        }
        let digits = digits - DigitSet::from_iter(wildcard);
        let lines = choose_lines(position, base, digits, targets)?;
        let mut exocet = Self::assemble(position, base, Lines::ByDigit(lines), objects)?;
        exocet.wildcard = wildcard;

        let unseen = !base_cells - base_cells.common_peers();
        for digit in digits {
            let own = lines[digit.index()];
            if let Some(house) = own.single() {
                exocet.forced.push((digit, house));
                continue;
            }
            let places = position.places(digit) & unseen;
            exocet.covers[digit.index()] = cross_lines::covers(own, base_cells, places, targets);
        }
        exocet.s_cells = (exocet.cross_lines().cells() & unseen) - exocet.target_cells();
        exocet.variant = exocet.general_variant();
        Some(exocet)
    }

    fn general_variant(&self) -> Variant {
        let lines = self.cross_lines();
        match Mix::of(lines) {
            Mix::Mutant => Variant::Mutant,
            Mix::Franken => Variant::Franken,
            Mix::Parallel if lines.len() > USUAL_CROSS_LINES => Variant::MultiLine,
            Mix::Parallel if !self.forced.is_empty() => Variant::LockedDigit,
            Mix::Parallel if self.wildcard.is_some() => Variant::OneTarget,
            Mix::Parallel => Variant::Senior,
        }
    }

    /// Whether it is no more than a short chain for each base digit.
    ///
    /// If one or two houses force a digit from the base into the targets, a short chain shows that
    /// too. A pattern that collectors count has at least two digits that each take three houses.
    pub fn reduces_to_chains(&self, position: &Position) -> bool {
        reduces_to_chains(position, self.base(), self.target_cells(), self.wildcard)
    }
}

fn reduces_to_chains(
    position: &Position,
    base: CellSet,
    targets: CellSet,
    wildcard: Option<Digit>,
) -> bool {
    let needs_three_houses = |digit| {
        !Supposition::new(position, digit, base, targets).is_refuted_by(USUAL_CROSS_LINES - 1)
    };
    let digits = position.digits_in(base) - DigitSet::from_iter(wildcard);
    let needing_three = digits.iter().filter(|&digit| needs_three_houses(digit));
    needing_three.take(FEWEST_NEEDING_THREE).count() < FEWEST_NEEDING_THREE
}

/// For each of the digits, one of the smallest sets of houses that force it into the targets. It
/// takes the plainest, and of those the one whose houses could serve the most digits.
fn choose_lines(
    position: &Position,
    base: [Cell; 2],
    digits: DigitSet,
    targets: CellSet,
) -> Option<[HouseSet; Digit::COUNT]> {
    let base_cells: CellSet = base.into_iter().collect();
    let mut options = Vec::new();
    for digit in digits {
        let mut sets =
            Supposition::new(position, digit, base_cells, targets).smallest_refutations();
        // Lines that cross the base's own are the usual ones.
        let unusual = cross_kind(base).transposed().houses();
        let mix = |&houses: &HouseSet| (houses.intersects(unusual), Mix::of(houses));
        let plainest = sets.iter().map(mix).min()?;
        sets.retain(|houses| mix(houses) == plainest);
        options.push((digit, sets));
    }
    let of_each = options
        .iter()
        .map(|(_, sets)| sets.iter().copied().collect());
    let usable: Vec<HouseSet> = of_each.collect();
    let shared = |houses: HouseSet| -> usize { usable.iter().map(|it| (*it & houses).len()).sum() };

    let mut lines = [HouseSet::EMPTY; Digit::COUNT];
    for (digit, sets) in options {
        lines[digit.index()] = sets
            .into_iter()
            .min_by_key(|&it| (Reverse(shared(it)), it))?;
    }
    Some(lines)
}
