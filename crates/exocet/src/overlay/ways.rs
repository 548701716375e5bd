//! Lays one template of each of several digits, no two sharing a cell, and records what all such
//! ways have in common.

use std::ops::Range;

use krakoku_grid::{
    Budget, CandidateSet, CellSet, Digit, DigitSet, Element, Position, Stoppable, Templates,
};

/// The most digits that are laid together.
pub(super) const MOST_DIGITS: usize = 4;

/// The cells of a base, and the two digits that it is supposed to hold.
#[derive(Clone, Copy)]
pub(super) struct Filling {
    pub(super) base: CellSet,
    pub(super) pair: DigitSet,
}

/// What the ways that have been laid so far have in common.
#[derive(Clone)]
pub(super) struct Ways {
    digits: DigitSet,
    /// For each digit, the cells in which some way has it.
    used: [CellSet; Digit::COUNT],
    /// Of the cells that are being watched, those that every way fills.
    pub(super) filled: CellSet,
    pub(super) has_any: bool,
}

impl Ways {
    /// No way to lay these digits yet. The fewer cells are `watched`, the quicker the search is.
    pub(super) fn new(digits: DigitSet, watched: CellSet) -> Self {
        Self {
            digits,
            used: [CellSet::EMPTY; Digit::COUNT],
            filled: watched,
            has_any: false,
        }
    }

    /// Every way to lay just the two digits that fill the base.
    pub(super) fn of_pair(templates: &Templates<'_>, Filling { base, pair }: Filling) -> Self {
        let mut ways = Self::new(pair, !templates.position().filled());
        let Some([first, second]) = pair.pair() else {
            return ways;
        };
        let [of_first, of_second] = [first, second].map(|digit| {
            let all = templates.of(digit).iter().copied();
            Vec::from_iter(all.filter(|template| template.intersects(base)))
        });
        for &one in &of_first {
            for &other in of_second.iter().filter(|other| !other.intersects(one)) {
                ways.has_any = true;
                ways.filled &= one | other;
                ways.used[first.index()] |= one;
                ways.used[second.index()] |= other;
            }
        }
        ways
    }

    /// The cells in which some way has the digit.
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.used[digit.index()]
    }

    /// The candidates that no way allows.
    pub(super) fn victims(&self, position: &Position) -> CandidateSet {
        let mut victims = CandidateSet::product(!self.digits, self.filled);
        for digit in self.digits {
            victims.insert_all(digit, !self.places(digit));
        }
        victims & position.live()
    }

    /// Adds the ways that fill the base like this, or with no `filling` all ways.
    ///
    /// It seeks only ways that would show something new: one for each template with a place that is
    /// not used yet, and one that leaves empty each cell that all ways so far fill.
    pub(super) fn add(
        &mut self,
        templates: &Templates<'_>,
        filling: Option<Filling>,
        budget: &Budget,
    ) -> Stoppable {
        let choices_of = |digit| {
            let mut list = templates.of(digit).to_vec();
            if let Some(Filling { base, pair }) = filling {
                list.retain(|template| template.intersects(base) == pair.contains(digit));
            }
            (digit, list)
        };
        let choices: Vec<(Digit, Vec<CellSet>)> = self.digits.iter().map(choices_of).collect();
        let mut search = WaySearch::new(&choices);

        let Some(first_way) = search.any_way(None, CellSet::EMPTY) else {
            return Stoppable::Continue(());
        };
        self.note(&first_way);
        for (digit, list) in &choices {
            budget.check()?;
            for &template in list {
                if !template.is_subset(self.places(*digit))
                    && let Some(way) = search.any_way(Some((*digit, template)), template)
                {
                    self.note(&way);
                }
            }
        }
        for cell in self.filled {
            if self.filled.contains(cell)
                && let Some(way) = search.any_way(None, CellSet::of(cell))
            {
                self.note(&way);
            }
        }
        Stoppable::Continue(())
    }

    fn note(&mut self, way: &Way) {
        self.has_any = true;
        self.filled &= way.iter().copied().collect();
        for (used, &template) in self.used.iter_mut().zip(way) {
            *used |= template;
        }
    }
}

/// A template for each digit that is laid, and no cells for the others.
type Way = [CellSet; Digit::COUNT];

/// The templates that a digit can still take, as a part of [`WaySearch::stack`].
#[derive(Clone, Copy, Default)]
struct Choices {
    /// The index of the digit.
    digit: usize,
    start: usize,
    count: usize,
}

impl Choices {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.count
    }
}

/// The search for one way.
struct WaySearch {
    /// Each digit's templates, and after them those that are left at each level of the search.
    stack: Vec<CellSet>,
    all: Vec<Choices>,
    way: Way,
}

impl WaySearch {
    fn new(lists: &[(Digit, Vec<CellSet>)]) -> Self {
        let mut stack = Vec::new();
        let mut all = Vec::new();
        for (digit, list) in lists {
            all.push(Choices {
                digit: digit.index(),
                start: stack.len(),
                count: list.len(),
            });
            stack.extend(list);
        }
        // The shortest list is the likeliest to run out.
        all.sort_by_key(|choices| choices.count);
        stack.resize(stack.len() * (lists.len() + 1), CellSet::EMPTY);
        Self {
            stack,
            all,
            way: Way::default(),
        }
    }

    /// Some way in which one digit may have a `fixed` template, and the others avoid these cells.
    fn any_way(&mut self, fixed: Option<(Digit, CellSet)>, avoided: CellSet) -> Option<Way> {
        let mut choices = self.all.clone();
        let top = choices.iter().map(|it| it.count).sum();
        if let Some((digit, template)) = fixed {
            choices.retain(|it| it.digit != digit.index());
            self.way[digit.index()] = template;
        }
        self.lay(&choices, avoided, top).then_some(self.way)
    }

    /// Lays these digits so that they avoid the cells, if it can. The stack is free from `top` on.
    fn lay(&mut self, choices: &[Choices], avoided: CellSet, mut top: usize) -> bool {
        let mut room = [Choices::default(); MOST_DIGITS];
        let left = &mut room[..choices.len()];
        for (all, left) in choices.iter().zip(&mut *left) {
            let start = top;
            // Write every template, but advance only past those to keep. This avoids a branch that
            // is hard to predict.
            for index in all.range() {
                let template = self.stack[index];
                self.stack[top] = template;
                top += usize::from(!template.intersects(avoided));
            }
            if top == start {
                return false;
            }
            *left = Choices {
                digit: all.digit,
                start,
                count: top - start,
            };
        }
        left.sort_unstable_by_key(|choices| choices.count);
        let Some((first, later)) = left.split_first() else {
            return true;
        };
        first.range().any(|index| {
            let template = self.stack[index];
            self.way[first.digit] = template;
            self.lay(later, template, top)
        })
    }
}
