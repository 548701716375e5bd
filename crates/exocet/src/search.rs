//! Finds the exocets of a position.

use krakoku_grid::{Cell, CellSet, Digit, DigitSet, Element, House, HouseKind, Position};
use tracing::field::Empty;

use crate::Exocet;
use crate::frame::{Frame, other_two};

/// Any number of base digits is sound. With more than these, patterns all but vanish and bases multiply.
const MOST_JUNIOR_DIGITS: usize = 5;
const MOST_SENIOR_DIGITS: usize = 4;

/// Every exocet whose base and targets are empty cells, plainest variant first, in an `exocets` span.
pub fn exocets(position: &Position) -> Vec<Exocet> {
    let span = tracing::debug_span!("exocets", hits = Empty).entered();
    let conjugates = conjugate_pairs(position);
    let mut found = Vec::new();
    for (base, inner) in bases(position) {
        let digits = position.digits_in(base.into_iter().collect());
        if (2..=MOST_JUNIOR_DIGITS).contains(&digits.len()) {
            Base::new(position, base, digits, &conjugates).search(inner, &mut found);
        }
    }
    found.sort_by_key(Exocet::variant);
    span.record("hits", found.len());
    found
}

/// Each two empty cells that share a line and a box, with the crossing line through the third cell there.
fn bases(position: &Position) -> impl Iterator<Item = ([Cell; 2], House)> {
    let lines = House::all().filter(|line| line.kind() != HouseKind::Box);
    let all = lines.flat_map(|line| {
        (0..9).map(move |third| {
            let others = other_two(third).map(|place| line.cell(place));
            (others, House::new(line.kind().transposed(), third))
        })
    });
    all.filter(|(base, _)| base.iter().all(|&cell| !position.filled().contains(cell)))
}

/// The digits with two places in a house, and those places.
fn conjugate_pairs(position: &Position) -> Vec<(Digit, CellSet)> {
    let all = Digit::all().flat_map(|digit| {
        House::all().map(move |house| (digit, position.spots(digit) & house.cells()))
    });
    all.filter(|(_, places)| places.pair().is_some()).collect()
}

/// The search around one base.
struct Base<'a> {
    position: &'a Position,
    cells: [Cell; 2],
    digits: DigitSet,
    /// The empty cells that have a base digit and do not see the base.
    holders: CellSet,
    /// The pairs of holders to which a house confines another digit.
    pairs: Vec<CellSet>,
}

impl<'a> Base<'a> {
    fn new(
        position: &'a Position,
        cells: [Cell; 2],
        digits: DigitSet,
        conjugates: &[(Digit, CellSet)],
    ) -> Self {
        let holders = digits
            .iter()
            .map(|digit| position.spots(digit))
            .collect::<CellSet>()
            - cells[0].peers()
            - cells[1].peers();
        let locked = conjugates
            .iter()
            .filter(|&&(digit, pair)| !digits.contains(digit) && pair.is_subset(holders));
        Self {
            position,
            cells,
            digits,
            holders,
            pairs: locked.map(|&(_, pair)| pair).collect(),
        }
    }

    fn search(&self, inner: House, found: &mut Vec<Exocet>) {
        let outer = [[3, 4, 5, 6, 7, 8], [0, 1, 2, 6, 7, 8], [0, 1, 2, 3, 4, 5]][inner.place() / 3]
            .map(|place| House::new(inner.kind(), place));
        for (index, &first) in outer.iter().enumerate() {
            for &second in &outer[index + 1..] {
                self.search_frame(
                    Frame {
                        base: self.cells,
                        cross_lines: [inner, first, second],
                    },
                    found,
                );
            }
        }
    }

    #[inline]
    fn search_frame(&self, frame: Frame, found: &mut Vec<Exocet>) {
        let before = found.len();
        let junior = frame
            .spans_the_band()
            .then(|| Exocet::junior(self.position, frame))
            .flatten();
        if let Some(junior) =
            junior.filter(|junior| !junior.target_cells().meets(self.position.filled()))
        {
            found.push(junior);
        }
        if self.digits.len() > MOST_SENIOR_DIGITS || self.needs_three_targets(&frame) {
            return;
        }
        self.seniors(&frame, &mut |objects| {
            let cells: CellSet = objects.iter().copied().collect();
            if found[before..]
                .iter()
                .all(|known| known.target_cells() != cells)
            {
                found.extend(Exocet::senior(self.position, frame, objects));
            }
        });
    }

    /// Whether three digits, or both and one again, fit in three sets of cells of which no target could serve two.
    /// That rules out nearly every frame.
    #[inline]
    fn needs_three_targets(&self, frame: &Frame) -> bool {
        let (mut free, mut count) = (frame.field(), 0);
        for digit in self
            .digits
            .iter()
            .chain(self.digits.first().filter(|_| self.digits.len() == 2))
        {
            let Some(three) = frame.three_of(self.position.marked(digit) & free) else {
                continue;
            };
            free -= self
                .pairs
                .iter()
                .copied()
                .filter(|pair| pair.meets(three))
                .fold(three, |all, pair| all | pair);
            count += 1;
            if count == 3 {
                return true;
            }
        }
        false
    }

    /// Targets must take a cell from every three in which a base digit fits. So any such three offer the
    /// only choices for one target, and any three that avoid that target the only choices for the other.
    fn seniors(&self, frame: &Frame, found: &mut impl FnMut(&[CellSet])) {
        let field = frame.field();
        let three = |digits: DigitSet, taken: CellSet| {
            digits
                .iter()
                .find_map(|digit| frame.three_of(self.position.marked(digit) & (field - taken)))
        };
        let objects = |three: CellSet| {
            let pairs = self
                .pairs
                .iter()
                .copied()
                .filter(move |pair| pair.meets(three) && pair.is_subset(field));
            (three & self.holders).iter().map(CellSet::of).chain(pairs)
        };
        for first in three(self.digits, CellSet::EMPTY)
            .into_iter()
            .flat_map(objects)
        {
            let mut needed = CellSet::EMPTY;
            for second in three(self.digits, first)
                .into_iter()
                .flat_map(objects)
                .filter(|second| !second.meets(first))
            {
                if needed.is_empty() || needed.meets(second) {
                    match three(self.digits, first | second) {
                        Some(another) => needed = another,
                        None => found(&[first.min(second), first.max(second)]),
                    }
                }
            }
        }
        if self.digits.len() > 2 {
            self.lone_targets(frame)
                .iter()
                .for_each(|target| found(&[CellSet::of(target)]));
        }
    }

    /// The cells that all base digits but one need.
    fn lone_targets(&self, frame: &Frame) -> CellSet {
        let field = frame.field();
        let (mut by_all, mut by_all_but_one) = (field & self.holders, field & self.holders);
        for digit in self.digits {
            let places = self.position.marked(digit) & field;
            let needed = frame.three_of(places).map_or(field, |three| {
                (three & by_all_but_one)
                    .filter(|cell| frame.three_of(places.without(cell)).is_none())
            });
            by_all_but_one = by_all | by_all_but_one & needed;
            by_all &= needed;
            if by_all_but_one.is_empty() {
                break;
            }
        }
        by_all_but_one - by_all
    }
}
