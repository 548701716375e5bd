//! Positions in which a lesson's technique is the simplest way forward.

use fastrand::Rng;
use krakoku_collect::{Practice, TimedOut};
use krakoku_explain::Evidence;
use krakoku_explain::evidence::words;
use krakoku_grid::{Budget, DigitSet, Pattern, Position};
use krakoku_solver::exocet::Exocet;
use krakoku_solver::{Options, Solver, Step};

use crate::lesson::Form;
use crate::{Answer, Lesson, singles};

/// A drill is chosen by its clutter from among so many positions.
const POSITIONS_COMPARED: usize = 3;

/// A mark of the pattern counts as so many candidates of clutter, since a long chain hides better
/// than a short one.
const CANDIDATES_PER_MARK: usize = 8;

/// How much there is on a drill's board to hide the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clutter {
    /// A clear board, on which the digits that play no part are [faded](Drill::digits).
    Low,
    /// A clear board: few candidates, and a small pattern.
    Medium,
    /// A crowded board.
    High,
}

/// A position, and one right answer to it.
#[derive(Clone, Debug)]
pub struct Drill {
    /// No technique that is simpler than the lesson's has a step here.
    pub position: Position,
    /// An instance of the lesson's technique. The position may have others.
    pub step: Step,
}

impl Drill {
    /// The digits of its step.
    pub fn digits(&self) -> DigitSet {
        let answer = Answer::of(&self.position, &self.step);
        match self.step.exocets()[..] {
            [exocet, ..] => exocet.digits(),
            [] => (answer.pattern | answer.eliminations | answer.placements).digits(),
        }
    }

    /// Its step in plain words, a paragraph at a time: why it holds, and what to do.
    pub fn explanation(&self) -> Vec<String> {
        let mut paragraphs = Vec::new();
        paragraphs.extend(
            self.step
                .exocets()
                .first()
                .map(|it| count_of_base_digits(it)),
        );
        paragraphs.push(Evidence::of(&self.step).explanation());

        let deduction = self.step.deduction();
        let actions = [
            ("put", "in", deduction.placements),
            ("remove", "from", deduction.eliminations),
        ];
        let actions = actions
            .into_iter()
            .flat_map(|(verb, preposition, candidates)| {
                candidates.digits().iter().map(move |digit| {
                    let cells = words::list(candidates.cells_of(digit));
                    format!("{verb} {digit} {preposition} {cells}")
                })
            });
        paragraphs.push(format!("So {}.", Vec::from_iter(actions).join("; ")));
        paragraphs
    }

    fn clutter(&self) -> usize {
        let marks = Answer::of(&self.position, &self.step).pattern.len();
        self.position.live().len() + CANDIDATES_PER_MARK * marks
    }
}

/// Goes through the condition that makes an exocet, which its steps take for granted.
fn count_of_base_digits(exocet: &Exocet) -> String {
    let (base, lines) = (exocet.base(), words::houses(exocet.cross_lines()));
    let mut text = format!("The base is {base}, and the cross-lines are {lines}.");
    for digit in exocet.digits() {
        let covers = exocet.covers(digit);
        if !covers.is_empty() {
            let covers = words::houses(covers);
            text += &format!(" In the S cells, {digit} lies only in {covers}.");
        }
    }
    text
}

impl Lesson {
    /// A drill. The same seed gives the same one.
    ///
    /// # Errors
    /// If no position is found within the default time limit.
    pub fn drill(&self, clutter: Clutter, seed: u64) -> Result<Drill, TimedOut> {
        let mut rng = Rng::with_seed(seed);
        let mut drills = Vec::new();
        while drills.len() < POSITIONS_COMPARED {
            let position = match self.form {
                Form::Single(kind) => singles::position_for(kind, rng.u64(..))?,
                _ => Practice::new(self.selection(), &Options::default()).position(rng.u64(..))?,
            };
            drills.extend(self.drill_in(&position));
        }
        drills.sort_by_key(Drill::clutter);
        Ok(drills.swap_remove(match clutter {
            Clutter::Low | Clutter::Medium => 0,
            Clutter::High => POSITIONS_COMPARED - 1,
        }))
    }

    /// The drill of a position, if the technique has a step there that a learner can mark. A chain
    /// that takes a link from an exocet is no such step.
    pub fn drill_in(&self, position: &Position) -> Option<Drill> {
        let step = match self.form {
            Form::Single(kind) => {
                let mut singles = singles::singles(position).into_iter();
                singles.find(|&(found, _)| found == kind)?.1
            }
            _ => {
                let selection = self.selection();
                let can_be_marked =
                    |step: &Step| selection.is_in(step) && step.sources().is_empty();
                let techniques = selection.techniques().iter().copied();
                let state = Solver::new(Options::with_techniques(techniques)).start(position);
                let step = state.next_step(&Budget::UNLIMITED, &can_be_marked);
                step.continue_value().flatten()?
            }
        };
        let position = *position;
        Some(Drill { position, step })
    }
}
