//! An exocet's parts, and the conditions that make it one.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Cell, CellSet, Digit, DigitSet, Element, House, HouseSet, Position, Truth, TruthSet,
};

use crate::Lock;
use crate::frame::Frame;

/// The forms that an exocet takes, from plain to rich.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// JE2: each target lies in the base's band, beside a companion that has no base digit.
    Junior,
    /// JE+: a junior in which a lock lets a target and its companion both have base digits.
    JuniorPlus,
    /// A junior with a digit that fits three times in the S cells, but that a house forces into a target.
    ForcedDigit,
    /// The targets lie anywhere on the cross-lines.
    Senior,
    /// JE1: one target, and one base digit that does not need it.
    OneTarget,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Junior,
        Self::JuniorPlus,
        Self::ForcedDigit,
        Self::Senior,
        Self::OneTarget,
    ];

    /// Such as `junior-plus`.
    pub fn id(self) -> &'static str {
        [
            "junior",
            "junior-plus",
            "forced-digit",
            "senior",
            "one-target",
        ][self as usize]
    }

    /// Such as "Junior Exocet Plus".
    pub fn name(self) -> &'static str {
        [
            "Junior Exocet",
            "Junior Exocet Plus",
            "Almost Junior Exocet",
            "Senior Exocet",
            "One-Target Exocet",
        ][self as usize]
    }

    /// Whether its targets have mirror nodes.
    pub(crate) fn is_junior(self) -> bool {
        self < Self::Senior
    }
}

/// A cell, or a locked pair of cells, that holds exactly one of the base's two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    cells: CellSet,
    lock: Option<Lock>,
}

impl Target {
    /// Its one or two cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// What keeps a pair of cells from holding two base digits.
    pub fn lock(&self) -> Option<&Lock> {
        self.lock.as_ref()
    }

    /// The target within one or two cells, if they have room for exactly one base digit.
    fn within(position: &Position, object: CellSet, digits: DigitSet) -> Option<Self> {
        let cells = object.filter(|cell| position.digits(cell).meets(digits));
        match cells.len() {
            0 => None,
            1 => Some(Self { cells, lock: None }),
            _ => Lock::all_on(position, cells, digits)
                .first()
                .map(|&lock| Self {
                    cells,
                    lock: Some(lock),
                }),
        }
    }
}

/// An exocet in one position. It prints as `(1247)r12c7 -> r4c8, r7c9`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exocet {
    pub(crate) frame: Frame,
    variant: Variant,
    digits: DigitSet,
    targets: Vec<Target>,
    s_cells: CellSet,
    covers: [HouseSet; 9],
    forced: Vec<(Digit, House)>,
    wildcard: Option<Digit>,
}

impl Exocet {
    /// The junior on this frame, if there is one.
    pub(crate) fn junior(position: &Position, frame: Frame) -> Option<Self> {
        let objects = frame.objects();
        let (digits, inside) = (
            position.digits_in(frame.base_cells()),
            objects[0] | objects[1],
        );
        let (s_cells, mut forced) = (frame.field() - inside, Vec::new());
        for digit in digits {
            let marked = position.marked(digit);
            if frame.three_of(marked & s_cells).is_some() {
                let spare = marked - inside - frame.seen();
                let lines = frame.side_lines().into_iter();
                let mut houses = lines.chain(
                    objects
                        .iter()
                        .filter_map(|object| Some(object.first()?.block())),
                );
                forced.push((digit, houses.find(|house| !house.cells().meets(spare))?));
            }
        }
        let exocet = Self::assemble(position, frame, &objects, Variant::Junior)?;
        let variant = match (
            forced.is_empty(),
            exocet.targets.iter().any(|target| target.lock.is_some()),
        ) {
            (false, _) => Variant::ForcedDigit,
            (true, true) => Variant::JuniorPlus,
            (true, false) => Variant::Junior,
        };
        Some(
            Self {
                variant,
                forced,
                ..exocet
            }
            .with_covers(position),
        )
    }

    /// The senior or one-target exocet whose targets lie within these objects, if there is one.
    pub(crate) fn senior(position: &Position, frame: Frame, objects: &[CellSet]) -> Option<Self> {
        let variant = if objects.len() == 1 {
            Variant::OneTarget
        } else {
            Variant::Senior
        };
        let exocet = Self::assemble(position, frame, objects, variant)?;
        let roomy = exocet.digits.filter(|digit| {
            frame
                .three_of(position.marked(digit) & exocet.s_cells)
                .is_some()
        });
        (roomy.len() + objects.len() == 2).then(|| {
            Self {
                wildcard: roomy.first(),
                ..exocet
            }
            .with_covers(position)
        })
    }

    fn assemble(
        position: &Position,
        frame: Frame,
        objects: &[CellSet],
        variant: Variant,
    ) -> Option<Self> {
        let digits = position.digits_in(frame.base_cells());
        let targets = objects
            .iter()
            .map(|&object| Target::within(position, object, digits))
            .collect::<Option<_>>()?;
        let s_cells = frame.field() - objects.iter().copied().collect();
        let covers = [HouseSet::EMPTY; 9];
        Some(Self {
            frame,
            variant,
            digits,
            targets,
            s_cells,
            covers,
            forced: Vec::new(),
            wildcard: None,
        })
    }

    fn with_covers(mut self, position: &Position) -> Self {
        for digit in self.confined_digits() {
            let cells = position.marked(digit) & self.s_cells;
            if !fits_one_house(cells) {
                self.covers[digit.index()] = cells
                    .houses()
                    .filter(|house| fits_one_house(cells - house.cells()));
            }
        }
        self
    }

    /// The same pattern in a later position of the same puzzle, even if a base cell or target has been filled
    /// since. `None` once its base and targets are all filled.
    pub fn revisit(&self, position: &Position) -> Option<Self> {
        if (self.base() | self.target_cells()).is_subset(position.filled()) {
            None
        } else if self.variant.is_junior() {
            Self::junior(position, self.frame)
        } else {
            Self::senior(
                position,
                self.frame,
                &self.targets.iter().map(Target::cells).collect::<Vec<_>>(),
            )
        }
    }

    /// Whether the two have the same base, cross-lines and targets.
    #[doc(hidden)]
    pub fn coincides_with(&self, other: &Self) -> bool {
        self.frame == other.frame && self.target_cells() == other.target_cells()
    }

    /// Whether the two make a Double Exocet: juniors in one band, with no base cell in common.
    pub fn pairs_with(&self, other: &Self) -> bool {
        self.variant.is_junior()
            && other.variant.is_junior()
            && self.frame.band() == other.frame.band()
            && !self.base().meets(other.base())
    }

    /// Its form.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Its two base cells.
    pub fn base(&self) -> CellSet {
        self.frame.base_cells()
    }

    /// The candidates of its base.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Its three cross-lines.
    pub fn cross_lines(&self) -> HouseSet {
        self.frame.lines()
    }

    /// Its two targets, or the one of a [`Variant::OneTarget`].
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// The cells of all its targets.
    pub fn target_cells(&self) -> CellSet {
        self.targets.iter().map(Target::cells).collect()
    }

    /// The cells that share a junior's objects with its targets, and have no base digit.
    pub fn companions(&self) -> CellSet {
        self.frame.field() - self.s_cells - self.target_cells()
    }

    /// The five cross-line cells that see the base.
    pub fn escape_cells(&self) -> CellSet {
        self.frame.escape_cells()
    }

    /// The cross-line cells in which each base digit fits at most twice.
    pub fn s_cells(&self) -> CellSet {
        self.s_cells
    }

    /// The two cells of which one repeats the base digit in this target cell. Only a junior has them.
    pub fn mirror(&self, target: Cell) -> Option<CellSet> {
        let other = self
            .targets
            .iter()
            .find(|other| !other.cells.contains(target))?
            .cells
            .first()?;
        let own_line = target.house(self.frame.base_line().kind());
        let beside = other.block().cells()
            - self
                .cross_lines()
                .with(self.frame.base_line())
                .with(own_line)
                .cells();
        (self.variant.is_junior() && self.target_cells().contains(target)).then_some(beside)
    }

    /// The houses of which each must hold this digit in an S cell, if the S cells hold it twice.
    pub fn covers(&self, digit: Digit) -> HouseSet {
        self.covers[digit.index()]
    }

    /// The base digits that a house of the band forces into a target, each with that house.
    pub fn forced_digits(&self) -> &[(Digit, House)] {
        &self.forced
    }

    /// The base digit of a one-target exocet that does not need the target.
    pub fn wildcard(&self) -> Option<Digit> {
        self.wildcard
    }

    /// The truths that make the pattern what it is, and from which all its rules but the locks' follow.
    pub fn truths(&self) -> TruthSet {
        let base_lines: HouseSet = self
            .frame
            .base
            .iter()
            .map(|cell| cell.house(self.frame.across()))
            .collect();
        let mirrors: CellSet = self
            .target_cells()
            .iter()
            .filter_map(|target| self.mirror(target))
            .collect();
        let nodes = self
            .target_cells()
            .iter()
            .map(|target| self.mirror_truths(target, self.digits));
        self.core_truths()
            | nodes.collect()
            | TruthSet::of_houses(self.digits, base_lines)
            | TruthSet::of_cells(mirrors)
    }

    /// The truths of the theorem: the targets hold the base's digits.
    pub(crate) fn core_truths(&self) -> TruthSet {
        let locks = self
            .targets
            .iter()
            .filter_map(Target::lock)
            .map(Lock::truths);
        let forced = self
            .forced
            .iter()
            .map(|&(digit, house)| Truth::house(digit, house));
        TruthSet::of_cells(self.base())
            | TruthSet::of_houses(self.digits, self.cross_lines())
            | locks.collect()
            | forced.collect()
    }

    /// The truths that repeat these digits of a target cell in its mirror node.
    pub(crate) fn mirror_truths(&self, target: Cell, digits: DigitSet) -> TruthSet {
        let node = self.mirror(target).and_then(|node| node.first());
        TruthSet::of_houses(digits, node.map(Cell::block).into_iter().collect())
    }

    /// The base digits that fit at most twice in the S cells.
    pub(crate) fn confined_digits(&self) -> DigitSet {
        self.digits
            - self
                .forced
                .iter()
                .map(|&(digit, _)| digit)
                .chain(self.wildcard)
                .collect()
    }

    /// The cells that lose a digit if the S cells hold it twice.
    pub(crate) fn outside_covers(&self, digit: Digit) -> CellSet {
        self.covers(digit).cells() - self.s_cells
    }
}

/// Whether one house, or none, covers the cells.
pub(crate) fn fits_one_house(cells: CellSet) -> bool {
    cells.first().is_none_or(|first| {
        first
            .houses()
            .iter()
            .any(|house| cells.is_subset(house.cells()))
    })
}

impl Display for Exocet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}){} ->", self.digits, self.base())?;
        self.targets
            .iter()
            .zip([" ", ", "])
            .try_for_each(|(target, lead)| write!(f, "{lead}{}", target.cells))?;
        // A junior's targets show its cross-lines.
        if self.variant.is_junior() {
            Ok(())
        } else {
            write!(f, " on {}", self.cross_lines())
        }
    }
}
