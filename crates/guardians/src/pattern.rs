//! A pattern that cannot stand, with its guardians.

use std::fmt::{self, Display, Formatter};

use hashbrown::HashSet;
use krakoku_grid::{
    CandidateSet, Cell, CellSet, Deduction, DigitSet, HouseSet, Position, TruthSet,
};

/// The forms that a [`Guarded`] pattern takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuardedForm {
    /// Twelve cells in four boxes, which three digits cannot fill.
    Tridagon,
    /// Eleven cells of a tridagon. Three of them hold all three digits, and the guardians are one
    /// digit's places in those.
    RemoteTriple,
    /// An odd ring of cells, round which two digits cannot alternate.
    BivalueOddagon,
    /// An odd ring of houses, which one digit cannot serve in pairs.
    BrokenWing,
    /// A deadly rectangle. Its guardians are the other candidates of its cells.
    InnerRectangle,
    /// A deadly rectangle. Its guardians are its digits' other places in two of its houses.
    OuterRectangle,
    /// Two digits in six or more cells, two in each house that they touch.
    UniqueLoop,
    /// Three digits in three cells of one line, and in the three beside them in another.
    ExtendedRectangle,
    /// A bivalue universal grave with several candidates more.
    Bug,
}

impl GuardedForm {
    /// Such as `remote-triple`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Tridagon => "tridagon",
            Self::RemoteTriple => "remote-triple",
            Self::BivalueOddagon => "bivalue",
            Self::BrokenWing => "broken-wing",
            Self::InnerRectangle => "inner",
            Self::OuterRectangle => "outer",
            Self::UniqueLoop => "loop",
            Self::ExtendedRectangle => "extended",
            Self::Bug => "bug",
        }
    }
}

/// A pattern that shows that one of its guardians is true. It prints as
/// `(357)b5689, guardian 1r8c8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guarded {
    pub(crate) form: GuardedForm,
    pub(crate) digits: DigitSet,
    pub(crate) cells: CellSet,
    pub(crate) guardians: CandidateSet,
    pub(crate) truths: TruthSet,
    /// Its [`deadly`](Self::deadly) patterns, unless its form and cells tell them.
    pub(crate) fillings: Vec<CandidateSet>,
}

impl Guarded {
    /// A pattern whose truths are its cells, and whose guardians are their other candidates.
    pub(crate) fn of_cells(
        position: &Position,
        form: GuardedForm,
        digits: DigitSet,
        cells: CellSet,
    ) -> Self {
        Self {
            form,
            digits,
            cells,
            guardians: position.marks_in(cells) - CandidateSet::product(digits, cells),
            truths: TruthSet::of_cells(cells),
            fillings: Vec::new(),
        }
    }

    /// Its form.
    pub fn form(&self) -> GuardedForm {
        self.form
    }

    /// Such as "Tridagon" or "BUG+2".
    pub fn name(&self) -> String {
        String::from(match self.form {
            GuardedForm::Tridagon => "Tridagon",
            GuardedForm::RemoteTriple => "Remote Triple",
            GuardedForm::BivalueOddagon => "Bivalue Oddagon",
            GuardedForm::BrokenWing => "Broken Wing",
            GuardedForm::InnerRectangle => "Unique Rectangle (inner guardians)",
            GuardedForm::OuterRectangle => "Unique Rectangle (outer guardians)",
            GuardedForm::UniqueLoop => "Unique Loop",
            GuardedForm::ExtendedRectangle => "Extended Rectangle",
            GuardedForm::Bug => return format!("BUG+{}", self.guardians.len()),
        })
    }

    /// The digits that would have to fill it if no guardian were true.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Its cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The candidates of which one is true.
    pub fn guardians(&self) -> CandidateSet {
        self.guardians
    }

    /// The truths that prove that, together with its [`deadly`](Self::deadly) patterns.
    pub fn truths(&self) -> TruthSet {
        self.truths
    }

    /// The patterns with two fillings that it rests on. It has some if it assumes one solution.
    pub fn deadly(&self) -> Vec<CandidateSet> {
        match self.form {
            GuardedForm::InnerRectangle | GuardedForm::OuterRectangle | GuardedForm::UniqueLoop => {
                vec![CandidateSet::product(self.digits, self.cells)]
            }
            _ => self.fillings.clone(),
        }
    }

    /// Its proof, with no conclusion yet.
    pub(crate) fn proof(&self) -> Deduction {
        let mut proof = Deduction::eliminating(CandidateSet::EMPTY, self.truths);
        proof.deadly = self.deadly();
        proof
    }
}

/// Sorts patterns by their number of guardians, and keeps the first with each set of guardians.
pub(crate) fn distinct(mut patterns: Vec<Guarded>) -> Vec<Guarded> {
    patterns.sort_by_cached_key(|it| (it.guardians.len(), it.cells.len()));
    let mut seen = HashSet::with_capacity(patterns.len());
    patterns.retain(|it| !it.guardians.is_empty() && seen.insert(it.guardians));
    patterns
}

impl Display for Guarded {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let boxes: HouseSet = self.cells.iter().map(Cell::block).collect();
        match self.form {
            GuardedForm::Tridagon => write!(f, "({}){boxes}, ", self.digits)?,
            GuardedForm::RemoteTriple => {
                return write!(f, "({}){boxes}, one of {}", self.digits, self.guardians);
            }
            GuardedForm::Bug => {}
            _ => write!(f, "({}){}, ", self.digits, self.cells)?,
        }
        let plural = if self.guardians.len() > 1 { "s" } else { "" };
        write!(f, "guardian{plural} {}", self.guardians)
    }
}
