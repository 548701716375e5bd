//! Tries many assumptions side by side, each in one bit of a wide word.
//!
//! Every candidate has a word that says under which assumptions it is left, and one that says under
//! which it is placed. A rule is then a few operations on those words, and serves all assumptions at
//! once. Braids, trial and error and nets use this to learn which candidates are worth an argument.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::candidate::{Candidate, CandidateSet, Truth};
use crate::cpu::accelerated;
use crate::element::Element;
use crate::geometry::{BAND_WIDTH, Digit, LINES};

const WORDS: usize = 4;
const WORD: usize = u64::BITS as usize;

/// So many assumptions are tried at once.
const LANES: usize = WORDS * WORD;

/// What a [`Screen`] may conclude from an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    /// So many rounds, each of which places all the singles that there are.
    RoundsOfSingles(usize),
    /// Singles and locked candidates, until nothing more follows.
    SinglesAndLockedCandidates,
}

/// Finds the candidates that lead to a contradiction. It keeps its buffers from call to call.
///
/// ```
/// use krakoku_grid::{Position, Reasoning, Screen, Truth, Element};
///
/// let line = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
/// let position: Position = line.parse()?;
/// let open = Truth::all().filter(|&truth| !position.satisfies(truth));
/// let live = position.live();
/// let failing = Screen::default().failing(live, open, live, Reasoning::RoundsOfSingles(4));
/// assert!(failing.contains("4r1c4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Screen {
    members: Vec<Member>,
    tallies: Box<[Tally; Truth::COUNT]>,
    open: Vec<Truth>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            members: Vec::new(),
            tallies: Box::new([Tally::default(); Truth::COUNT]),
            open: Vec::new(),
        }
    }
}

/// A live candidate, as each assumption leaves it.
#[derive(Clone, Copy, Debug)]
struct Member {
    candidate: Candidate,
    is_left: Lanes,
    is_placed: Lanes,
}

impl Screen {
    /// Those of the targets that, once placed, leave one of the `open` truths without a candidate.
    /// Those truths must include all that have a `live` candidate.
    pub fn failing(
        &mut self,
        live: CandidateSet,
        open: impl IntoIterator<Item = Truth>,
        targets: CandidateSet,
        reasoning: Reasoning,
    ) -> CandidateSet {
        self.open.clear();
        self.open.extend(open);
        self.failing_among(live, targets & live, reasoning)
    }

    fn failing_among(
        &mut self,
        live: CandidateSet,
        mut untried: CandidateSet,
        reasoning: Reasoning,
    ) -> CandidateSet {
        accelerated(
            #[inline(always)]
            || {
                let mut failing = CandidateSet::EMPTY;
                while !untried.is_empty() {
                    let tried = self.assume(live, &mut untried);
                    let failed = self.follow(reasoning);
                    let lanes = tried.iter().enumerate();
                    failing.extend(lanes.filter(|it| failed.contains(it.0)).map(|it| it.1));
                }
                failing
            },
        )
    }

    /// Places the first targets, each in its lane, and moves them to the set that it gives.
    #[inline(always)]
    fn assume(&mut self, live: CandidateSet, untried: &mut CandidateSet) -> CandidateSet {
        let before = *untried;
        let mut lane = 0;
        self.members.clear();
        for candidate in live {
            let mut is_placed = Lanes::NONE;
            if lane < LANES && untried.contains(candidate) {
                untried.remove(candidate);
                is_placed.0[lane / WORD] = 1 << (lane % WORD);
                lane += 1;
            }
            self.members.push(Member {
                candidate,
                is_left: Lanes::ALL,
                is_placed,
            });
        }
        before - *untried
    }

    /// The lanes in which a truth empties.
    #[inline(always)]
    fn follow(&mut self, reasoning: Reasoning) -> Lanes {
        let mut failed = Lanes::NONE;
        for round in 0.. {
            self.remove_conflicts();
            let mut moved = Lanes::NONE;
            if reasoning == Reasoning::SinglesAndLockedCandidates {
                moved = self.remove_locked_out();
            }
            self.tally(|member| member.is_left);
            for truth in &self.open {
                failed |= Lanes::ALL - self.tallies[truth.index()].once;
            }
            if reasoning == Reasoning::RoundsOfSingles(round) {
                break;
            }
            moved |= self.place_singles();
            if moved - failed == Lanes::NONE {
                break;
            }
        }
        failed
    }

    /// A candidate goes if another of one of its truths is placed.
    #[inline(always)]
    fn remove_conflicts(&mut self) {
        self.tally(|member| member.is_placed);
        for member in &mut self.members {
            for truth in member.candidate.truths() {
                let Tally { once, twice } = self.tallies[truth.index()];
                member.is_left = member.is_left - ((once - member.is_placed) | twice);
            }
        }
    }

    /// The tallies must be of the candidates that are left. It gives the lanes that gain a single.
    #[inline(always)]
    fn place_singles(&mut self) -> Lanes {
        let mut moved = Lanes::NONE;
        for member in &mut self.members {
            let mut has_company = Lanes::ALL;
            for truth in member.candidate.truths() {
                has_company = has_company & self.tallies[truth.index()].twice;
            }
            let is_single = member.is_left - has_company;
            moved |= is_single - member.is_placed;
            member.is_placed |= is_single;
        }
        moved
    }

    /// Applies locked candidates, a digit at a time. It gives the lanes that lose a candidate.
    #[inline(always)]
    fn remove_locked_out(&mut self) -> Lanes {
        let mut moved = Lanes::NONE;
        let digit_of = |member: &Member| -> Digit { member.candidate.digit() };
        for members in self.members.chunk_by_mut(|a, b| digit_of(a) == digit_of(b)) {
            let place_of = |member: &Member| {
                let cell = member.candidate.cell();
                (cell.row().place(), cell.column().place())
            };
            let mut in_rows = Intersections::default();
            let mut in_columns = Intersections::default();
            for member in &*members {
                let (row, column) = place_of(member);
                in_rows[row][column / BAND_WIDTH] |= member.is_left;
                in_columns[column][row / BAND_WIDTH] |= member.is_left;
            }
            let (by_rows, by_columns) = (locked_out(&in_rows), locked_out(&in_columns));
            for member in members {
                let (row, column) = place_of(member);
                let goes = by_rows[row][column / BAND_WIDTH] | by_columns[column][row / BAND_WIDTH];
                moved |= member.is_left & goes;
                member.is_left = member.is_left - goes;
            }
        }
        moved
    }

    /// Counts for each truth its members of which a statement holds.
    #[inline(always)]
    fn tally(&mut self, holds: impl Fn(&Member) -> Lanes) {
        for truth in &self.open {
            self.tallies[truth.index()] = Tally::default();
        }
        for member in &self.members {
            for truth in member.candidate.truths() {
                self.tallies[truth.index()].add(holds(member));
            }
        }
    }
}

/// Some lanes for each of nine parallel lines, and for each box that the line crosses.
type Intersections = [[Lanes; BAND_WIDTH]; LINES];

/// From the intersections that have a digit, those that lose it: another has all its places in a
/// line and shares their box, or all its places in a box and shares their line.
#[inline(always)]
fn locked_out(has: &Intersections) -> Intersections {
    let others = |own: usize| [1, 2].map(|step| own - own % BAND_WIDTH + (own + step) % BAND_WIDTH);
    let mut loses = Intersections::default();
    for line in 0..LINES {
        for third in 0..BAND_WIDTH {
            let (lines, thirds) = (others(line), others(third));
            let has_all_of_line = has[line][third] - has[line][thirds[0]] - has[line][thirds[1]];
            let has_all_of_box = has[line][third] - has[lines[0]][third] - has[lines[1]][third];
            for other in 0..2 {
                loses[lines[other]][third] |= has_all_of_line;
                loses[line][thirds[other]] |= has_all_of_box;
            }
        }
    }
    loses
}

/// The lanes in which at least one of some statements holds, and those in which two do.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    once: Lanes,
    twice: Lanes,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, lanes: Lanes) {
        self.twice |= self.once & lanes;
        self.once |= lanes;
    }
}

/// A bit for each assumption. It is one vector register, or two in WebAssembly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
struct Lanes([u64; WORDS]);

impl Lanes {
    const NONE: Self = Self([0; WORDS]);
    const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    fn contains(self, lane: usize) -> bool {
        self.0[lane / WORD] >> (lane % WORD) & 1 == 1
    }
}

/// Implements an operator word by word.
macro_rules! operator {
    ($operator:ident $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let operation = |$a: u64, $b: u64| $word;
                Self(array::from_fn(|it| operation(self.0[it], other.0[it])))
            }
        }
    };
}
operator!(BitAnd bitand, |a, b| a & b);
operator!(BitOr bitor, |a, b| a | b);
operator!(Sub sub, |a, b| a & !b);

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
