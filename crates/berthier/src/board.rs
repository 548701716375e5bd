//! A position that knows how many candidates each variable has left.

use krakoku_grid::{
    Candidate, CandidateSet, Element, Position, Reasoning, Screen, Truth, TruthSet,
};

/// The count of a variable that has its value. It stays far from 1 as the other candidates go.
const MET: u8 = 128;

/// A variable has no candidate left.
#[derive(Clone, Copy)]
pub(crate) struct Empty(pub(crate) Truth);

#[derive(Clone)]
pub(crate) struct Board {
    /// The candidates that are left, with those that have been placed.
    marks: CandidateSet,
    counts: [u8; Truth::COUNT],
    /// The variables that have come down to one candidate. Some may have been met since.
    singles: TruthSet,
}

impl Board {
    /// The singles that the position has already are not among its [`singles`](Self::singles).
    pub(crate) fn new(position: &Position) -> Self {
        let marks = position.marks();
        let counts = std::array::from_fn(|index| match Truth::from_index(index) {
            truth if position.satisfies(truth) => MET,
            truth => (truth.candidates() & marks).len() as u8,
        });
        let singles = TruthSet::EMPTY;
        Self {
            marks,
            counts,
            singles,
        }
    }

    /// The position with all its singles placed.
    pub(crate) fn settled(position: &Position) -> Result<Self, Empty> {
        let mut board = Self::new(position);
        board.singles = Truth::all().filter(|&it| board.count(it) == 1).collect();
        board.place_singles()?;
        Ok(board)
    }

    #[inline(always)]
    pub(crate) fn marks(&self) -> CandidateSet {
        self.marks
    }

    #[inline(always)]
    fn count(&self, variable: Truth) -> u8 {
        self.counts[variable.index()]
    }

    #[inline(always)]
    pub(crate) fn is_open(&self, variable: Truth) -> bool {
        self.count(variable) < MET / 2
    }

    /// Whether it has the candidate, and has not placed it.
    #[inline(always)]
    pub(crate) fn is_live(&self, candidate: Candidate) -> bool {
        self.marks.contains(candidate) && self.is_open(candidate.truths()[0])
    }

    #[inline(always)]
    pub(crate) fn live(&self) -> CandidateSet {
        self.marks.filter(|it| self.is_open(it.truths()[0]))
    }

    /// The targets that may have a chain of this length. A braid of length n places n − 1 singles, so
    /// its target must fail within n − 1 rounds of them.
    pub(crate) fn suspects(
        &self,
        screen: &mut Screen,
        targets: CandidateSet,
        length: usize,
    ) -> CandidateSet {
        let open = Truth::all().filter(|&it| self.is_open(it));
        screen.failing(
            self.live(),
            open,
            targets,
            Reasoning::RoundsOfSingles(length - 1),
        )
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.counts.iter().all(|&count| count >= MET / 2)
    }

    /// The variables that have come down to one candidate, and are not met yet.
    #[inline(always)]
    pub(crate) fn singles(&self) -> impl Iterator<Item = (Truth, Candidate)> {
        self.singles
            .iter()
            .filter_map(|it| Some((it, self.last_of(it)?)))
    }

    /// Forgets the [`singles`](Self::singles), and gives their variables.
    #[inline(always)]
    pub(crate) fn take_singles(&mut self) -> TruthSet {
        std::mem::take(&mut self.singles)
    }

    /// The candidate of a variable that has just one, and is not met.
    #[inline(always)]
    pub(crate) fn last_of(&self, variable: Truth) -> Option<Candidate> {
        if self.count(variable) != 1 {
            return None;
        }
        (variable.candidates() & self.marks).first()
    }

    /// Places a live candidate. `removed` is told of each that goes with that.
    #[inline(always)]
    pub(crate) fn place_and_tell(
        &mut self,
        candidate: Candidate,
        removed: impl FnMut(Candidate),
    ) -> Result<(), Empty> {
        for variable in candidate.truths() {
            self.counts[variable.index()] = MET;
        }
        self.remove_and_tell(candidate.conflicts(), removed)
    }

    #[inline(always)]
    pub(crate) fn place(&mut self, candidate: Candidate) -> Result<(), Empty> {
        self.place_and_tell(candidate, |_| {})
    }

    /// Removes candidates, none of which is placed. After an error the board is of no use.
    #[inline(always)]
    pub(crate) fn remove(&mut self, victims: CandidateSet) -> Result<(), Empty> {
        self.remove_and_tell(victims, |_| {})
    }

    #[inline(always)]
    fn remove_and_tell(
        &mut self,
        victims: CandidateSet,
        mut removed: impl FnMut(Candidate),
    ) -> Result<(), Empty> {
        let victims = victims & self.marks;
        self.marks -= victims;
        for victim in victims {
            removed(victim);
            for variable in victim.truths() {
                let count = &mut self.counts[variable.index()];
                *count -= 1;
                match *count {
                    0 => return Err(Empty(variable)),
                    1 => self.singles.insert(variable),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Places singles until there are no more.
    #[inline(always)]
    pub(crate) fn place_singles(&mut self) -> Result<(), Empty> {
        while !self.singles.is_empty() {
            for variable in self.take_singles() {
                if let Some(single) = self.last_of(variable) {
                    self.place(single)?;
                }
            }
        }
        Ok(())
    }
}
