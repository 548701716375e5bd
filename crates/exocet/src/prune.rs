//! Cuts a proof down to the truths that it needs.
//!
//! A refutation notes which truths it used, which drops most of the needless ones at once. Each of the rest
//! is then left out in turn. The proof's candidates are numbered afresh, so that a set of them is usually
//! two words.

use krakoku_grid::{Candidate, CandidateSet, Deduction, Element, Position, Truth, TruthSet};

/// Removes truths and deadly patterns from a deduction's proof, until none but those in
/// `keep` can be spared. A proof that does not hold is left as it is.
pub fn prune(position: &Position, deduction: &mut Deduction, keep: TruthSet) {
    let marks = position.marks();
    let truths = Vec::from_iter(deduction.truths.filter(|truth| !position.satisfies(truth)));
    let guardians = deduction.deadly.iter().map(|&pattern| position.marks_in(pattern.cells()) - pattern);
    let clauses: Vec<CandidateSet> =
        truths.iter().map(|truth| truth.candidates() & marks).chain(guardians).collect();
    if clauses.len() > Clauses::BITS as usize {
        return;
    }
    let kept = (0..truths.len())
        .filter(|&place| keep.contains(truths[place]))
        .fold(0, |all, place| all | 1 << place);
    let all: CandidateSet = clauses.iter().copied().collect();
    let needed = match all.len() {
        0..=64 => Refuter::<1>::new(&clauses, all, deduction).minimal(kept),
        65..=128 => Refuter::<2>::new(&clauses, all, deduction).minimal(kept),
        129..=256 => Refuter::<4>::new(&clauses, all, deduction).minimal(kept),
        _ => Refuter::<12>::new(&clauses, all, deduction).minimal(kept),
    };
    let Some(needed) = needed else { return };
    let mut is_needed = (0..).map(|place| needed >> place & 1 == 1);
    deduction.truths = truths.into_iter().filter(|_| is_needed.next() == Some(true)).collect::<TruthSet>()
        | deduction.truths & keep;
    deduction.deadly.retain(|_| is_needed.next() == Some(true));
}

/// A set of clauses: truths, and deadly patterns' guardians.
type Clauses = u128;

/// A set of the proof's candidates.
#[derive(Clone, Copy)]
struct Picks<const N: usize>([u64; N]);

impl<const N: usize> Picks<N> {
    const NONE: Self = Self([0; N]);

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline]
    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    fn with(mut self, pick: usize) -> Self {
        self.0[pick / 64] |= 1 << (pick % 64);
        self
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(place * 64 + bit)
    }
}

/// What follows from taking a candidate as true.
#[derive(Clone, Copy)]
struct Effect<const N: usize> {
    foes: Picks<N>,
    satisfies: Clauses,
}

/// The clauses that a refutation used, and their candidates.
#[derive(Clone, Copy)]
struct Core<const N: usize> {
    clauses: Clauses,
    picks: Picks<N>,
}

struct Refuter<const N: usize> {
    clauses: Vec<Picks<N>>,
    effects: Vec<Effect<N>>,
    /// The denial of each conclusion.
    denials: Vec<Effect<N>>,
}

impl<const N: usize> Refuter<N> {
    fn new(clauses: &[CandidateSet], all: CandidateSet, deduction: &Deduction) -> Self {
        let mut numbers = [0; Candidate::COUNT];
        let mut by_truth = [Picks::NONE; Truth::COUNT];
        for (number, candidate) in all.iter().enumerate() {
            numbers[candidate.index()] = number as u16;
            candidate
                .truths()
                .iter()
                .for_each(|truth| by_truth[truth.index()] = by_truth[truth.index()].with(number));
        }
        let number = |candidate: Candidate| usize::from(numbers[candidate.index()]);
        let itself = |candidate| {
            if all.contains(candidate) { Picks::NONE.with(number(candidate)) } else { Picks::NONE }
        };
        let foes = |candidate: Candidate| {
            candidate
                .truths()
                .iter()
                .fold(Picks::NONE, |foes, truth| foes.or(by_truth[truth.index()]))
                .minus(itself(candidate))
        };
        let mut effects: Vec<_> =
            all.iter().map(|candidate| Effect { foes: foes(candidate), satisfies: 0 }).collect();
        let renumber = |(place, clause): (usize, &CandidateSet)| {
            clause.iter().map(number).fold(Picks::NONE, |picks, pick| {
                effects[pick].satisfies |= 1 << place;
                picks.with(pick)
            })
        };
        let clauses = clauses.iter().enumerate().map(renumber).collect();
        let as_true = |victim| {
            if all.contains(victim) {
                effects[number(victim)]
            } else {
                Effect { foes: foes(victim), satisfies: 0 }
            }
        };
        let as_false = |placement| Effect { foes: itself(placement), satisfies: 0 };
        let denials = deduction
            .eliminations
            .iter()
            .map(as_true)
            .chain(deduction.placements.iter().map(as_false))
            .collect();
        Self { clauses, effects, denials }
    }

    fn minimal(&self, kept: Clauses) -> Option<Clauses> {
        let everything = Clauses::MAX.checked_shr(Clauses::BITS - self.clauses.len() as u32)?;
        let mut cores: Vec<Clauses> =
            self.denials.iter().map(|denial| self.core(denial, everything)).collect::<Option<_>>()?;
        let union = |cores: &[Clauses]| cores.iter().fold(kept, |all, core| all | core);
        let mut needed = kept;
        // Last first, which prefers losing a deadly pattern to losing a truth.
        while let Some(place) = (union(&cores) & !needed).checked_ilog2() {
            let rest = union(&cores) & !(1 << place);
            let mut users = self.denials.iter().zip(&mut cores).filter(|(_, core)| **core >> place & 1 == 1);
            if !users.all(|(denial, core)| self.core(denial, rest).map(|smaller| *core = smaller).is_some()) {
                needed |= 1 << place;
            }
        }
        Some(union(&cores))
    }

    /// The clauses, among these, by which a denial is refuted.
    fn core(&self, denial: &Effect<N>, clauses: Clauses) -> Option<Clauses> {
        self.refute(clauses & !denial.satisfies, Picks([u64::MAX; N]).minus(denial.foes))
            .map(|core| core.clauses)
    }

    /// Why the `open` clauses cannot all be given one of the `allowed` picks, or `None` if they can.
    fn refute(&self, open: Clauses, allowed: Picks<N>) -> Option<Core<N>> {
        let place = self.tightest(open, allowed)?;
        let mut core = Core { clauses: 1 << place, picks: self.clauses[place] };
        let mut options = core.picks.and(allowed);
        while let Some(pick) = options.pop() {
            let effect = &self.effects[pick];
            let below = self.refute(open & !effect.satisfies, allowed.minus(effect.foes))?;
            if below.picks.and(allowed).and(effect.foes).is_empty() {
                // The pick played no part, so neither does this clause.
                return Some(below);
            }
            core = Core { clauses: core.clauses | below.clauses, picks: core.picks.or(below.picks) };
        }
        Some(core)
    }

    #[inline]
    fn tightest(&self, mut open: Clauses, allowed: Picks<N>) -> Option<usize> {
        let mut best = u32::MAX;
        while open != 0 {
            let place = open.trailing_zeros();
            open &= open - 1;
            best = best.min(self.clauses[place as usize].and(allowed).len() << 8 | place);
        }
        (best != u32::MAX).then_some(best as usize & 0xff)
    }
}
