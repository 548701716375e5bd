//! An exocet's parts, and the conditions that make it one.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Cell, CellSet, Digit, DigitSet, Element, House, HouseSet, Position, Truth, TruthSet,
};

use crate::frame::Frame;
use crate::target::Target;
use crate::variant::Variant;

/// An exocet in one position. It prints as `(1247)r12c7 -> r4c8, r7c9`: the base digits, the base
/// and the targets.
///
/// ```
/// # use krakoku_exocet::{Position, exocets};
/// let golden_nugget: Position =
///     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
/// let exocet = &exocets(&golden_nugget)[0];
/// assert_eq!(exocet.variant().name(), "Junior Exocet");
/// assert_eq!(exocet.cross_lines().to_string(), "r347");
/// assert_eq!(exocet.target_cells().to_string(), "r4c8,r7c9");
/// assert_eq!(exocet.mirror("r4c8".parse()?).expect("a junior").to_string(), "r89c9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exocet {
    pub(crate) frame: Frame,
    variant: Variant,
    digits: DigitSet,
    targets: Vec<Target>,
    s_cells: CellSet,
    covers: [HouseSet; Digit::COUNT],
    forced: Vec<(Digit, House)>,
    wildcard: Option<Digit>,
}

impl Exocet {
    /// The junior on this frame, if there is one.
    pub(crate) fn junior(position: &Position, frame: Frame) -> Option<Self> {
        let objects = frame.objects();
        let s_cells = frame.unseen_cells() - objects[0] - objects[1];
        let mut forced = Vec::new();
        for digit in position.digits_in(frame.base_cells()) {
            let places = position.marked(digit);
            if frame.fits_three_times(places & s_cells) {
                forced.push((digit, forcing_house(&frame, &objects, places)?));
            }
        }
        let mut exocet = Self::assemble(position, frame, &objects, Variant::Junior)?;
        if !forced.is_empty() {
            exocet.variant = Variant::ForcedDigit;
        } else if exocet.targets.iter().any(|target| target.lock().is_some()) {
            exocet.variant = Variant::JuniorPlus;
        }
        exocet.forced = forced;
        exocet.find_covers(position);
        Some(exocet)
    }

    /// The senior or one-target exocet whose targets lie within these objects, if there is one.
    pub(crate) fn senior(position: &Position, frame: Frame, objects: &[CellSet]) -> Option<Self> {
        let variant = match objects {
            [_] => Variant::OneTarget,
            _ => Variant::Senior,
        };
        let mut exocet = Self::assemble(position, frame, objects, variant)?;
        // A digit that fits three times in the S cells needs no target. A one-target exocet has
        // exactly one such digit, and a senior has none.
        let wildcards = exocet
            .digits
            .filter(|digit| frame.fits_three_times(position.marked(digit) & exocet.s_cells));
        if variant == Variant::OneTarget {
            exocet.wildcard = Some(wildcards.single()?);
        } else if !wildcards.is_empty() {
            return None;
        }
        exocet.find_covers(position);
        Some(exocet)
    }

    /// The parts that every variant has, if each object holds a target.
    fn assemble(
        position: &Position,
        frame: Frame,
        objects: &[CellSet],
        variant: Variant,
    ) -> Option<Self> {
        let digits = position.digits_in(frame.base_cells());
        let mut targets = Vec::new();
        let mut s_cells = frame.unseen_cells();
        for &object in objects {
            targets.push(Target::within(position, object, digits)?);
            s_cells -= object;
        }
        Some(Self {
            frame,
            variant,
            digits,
            targets,
            s_cells,
            covers: [HouseSet::EMPTY; Digit::COUNT],
            forced: Vec::new(),
            wildcard: None,
        })
    }

    /// Works out each digit's cover houses. If its S cells need two houses to cover them, every
    /// house that can be one of the two is a cover house.
    fn find_covers(&mut self, position: &Position) {
        for digit in self.confined_digits() {
            let cells = position.marked(digit) & self.s_cells;
            if !fits_one_house(cells) {
                self.covers[digit.index()] = cells
                    .houses()
                    .filter(|house| fits_one_house(cells - house.cells()));
            }
        }
    }

    /// The same pattern in a later position of the same puzzle, even if a base cell or target has
    /// been filled since. `None` once its base and targets are all filled.
    ///
    /// ```
    /// # use krakoku_exocet::{Position, exocets};
    /// let golden_nugget: Position =
    ///     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
    /// let exocet = &exocets(&golden_nugget)[0];
    ///
    /// let mut later = golden_nugget;
    /// later.place("2r1c7".parse()?);
    /// let revisited = exocet.revisit(&later).expect("the pattern still holds");
    /// assert_eq!(revisited.target_cells(), exocet.target_cells());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn revisit(&self, position: &Position) -> Option<Self> {
        if (self.base() | self.target_cells()).is_subset(position.filled()) {
            return None;
        }
        if self.variant.is_junior() {
            return Self::junior(position, self.frame);
        }
        let objects: Vec<CellSet> = self.targets.iter().map(Target::cells).collect();
        Self::senior(position, self.frame, &objects)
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
        self.frame.unseen_cells() - self.s_cells - self.target_cells()
    }

    /// The five cross-line cells that see the base.
    pub fn escape_cells(&self) -> CellSet {
        self.frame.escape_cells()
    }

    /// The cross-line cells in which each base digit fits at most twice.
    pub fn s_cells(&self) -> CellSet {
        self.s_cells
    }

    /// The mirror node of a target cell: the two cells of which one repeats its base digit. Only a
    /// junior has them.
    pub fn mirror(&self, target: Cell) -> Option<CellSet> {
        if !self.variant.is_junior() || !self.target_cells().contains(target) {
            return None;
        }
        let mut targets = self.targets.iter().map(Target::cells);
        let other_target = targets.find(|cells| !cells.contains(target))?;
        let other_box = other_target.first()?.block();

        // In that box, the digit cannot be in the base's line, the target's line or a cross-line.
        let base_line = self.frame.base_line();
        let target_line = target.house(base_line.kind());
        let barred = self.cross_lines().with(base_line).with(target_line);
        Some(other_box.cells() - barred.cells())
    }

    /// A digit's cover houses. If the S cells hold the digit twice, each of these houses has it in
    /// an S cell.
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

    /// The truths that make the pattern what it is. All its rules follow from them, except those
    /// that bring a lock of their own.
    pub fn truths(&self) -> TruthSet {
        let mut truths = self.core_truths();
        for cell in self.frame.base {
            let far_line = cell.house(self.frame.cross_kind());
            truths |= TruthSet::of_houses(self.digits, HouseSet::of(far_line));
        }
        for target in self.target_cells() {
            if let Some(node) = self.mirror(target) {
                truths |= TruthSet::of_cells(node);
                truths |= self.mirror_truths(target, self.digits);
            }
        }
        truths
    }

    /// The truths which prove that the targets hold the base's digits.
    pub(crate) fn core_truths(&self) -> TruthSet {
        let mut truths = TruthSet::of_cells(self.base());
        truths |= TruthSet::of_houses(self.digits, self.cross_lines());
        for lock in self.targets.iter().filter_map(Target::lock) {
            truths |= lock.truths();
        }
        for &(digit, house) in &self.forced {
            truths.insert(Truth::house(digit, house));
        }
        truths
    }

    /// The truths that repeat these digits of a target cell in its mirror node: each digit is
    /// somewhere in the node's box.
    pub(crate) fn mirror_truths(&self, target: Cell, digits: DigitSet) -> TruthSet {
        match self.mirror(target).and_then(|node| node.first()) {
            Some(cell) => TruthSet::of_houses(digits, HouseSet::of(cell.block())),
            None => TruthSet::EMPTY,
        }
    }

    /// The base digits that fit at most twice in the S cells.
    pub(crate) fn confined_digits(&self) -> DigitSet {
        let forced = self.forced.iter().map(|&(digit, _)| digit);
        let unconfined: DigitSet = forced.chain(self.wildcard).collect();
        self.digits - unconfined
    }

    /// The cells that lose a digit if the S cells hold it twice: the rest of its cover houses.
    pub(crate) fn rest_of_covers(&self, digit: Digit) -> CellSet {
        self.covers(digit).cells() - self.s_cells
    }
}

/// A line or box of the band that has a digit only in the objects and in cells that see the base.
/// If the digit is true in the base, that house forces it into a target.
#[inline]
fn forcing_house(frame: &Frame, objects: &[CellSet; 2], places: CellSet) -> Option<House> {
    let elsewhere = places - objects[0] - objects[1] - frame.seen_cells();
    let boxes = objects.iter().filter_map(CellSet::first).map(Cell::block);
    let mut houses = frame.side_lines().into_iter().chain(boxes);
    houses.find(|house| !house.cells().meets(elsewhere))
}

/// Whether the cells all lie in one house. An empty set does.
pub(crate) fn fits_one_house(cells: CellSet) -> bool {
    let Some(first) = cells.first() else {
        return true;
    };
    let houses = first.houses();
    houses.iter().any(|house| cells.is_subset(house.cells()))
}

impl Display for Exocet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}){} ->", self.digits, self.base())?;
        for (target, separator) in self.targets.iter().zip([" ", ", "]) {
            write!(f, "{separator}{}", target.cells())?;
        }
        // A junior's cross-lines can be read from its base and targets.
        if !self.variant.is_junior() {
            write!(f, " on {}", self.cross_lines())?;
        }
        Ok(())
    }
}
