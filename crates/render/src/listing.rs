//! Steps as the text that a forum reader expects.

use std::fmt::{self, Display, Formatter};

use krakoku_explain::Evidence;
use krakoku_explain::StepGroup;
use krakoku_explain::evidence::{Notation, contradiction, supposition};
use krakoku_grid::{Pattern, Position};
use krakoku_solver::{Finding, Note, Report, Status, Step};

use crate::hint::HintDegree;
use crate::runs::write_folded;

const INDENT: &str = "    ";

/// How steps are written as text. Each method gives whole lines.
///
/// ```
/// use krakoku_render::Listing;
/// use krakoku_render::solver::Solver;
///
/// let puzzle =
///     ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67."
///         .parse()?;
/// let report = Solver::default().solve(&puzzle);
///
/// let mut listing = Listing::default();
/// listing.brief = true;
/// for step in &report.steps {
///     print!("{}", listing.step(step));
/// }
/// assert!(listing.ending(&report).to_string().starts_with("Solved in "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Chains in the long form, not in Eureka.
    pub long_notation: bool,
    /// No explanations.
    pub brief: bool,
    /// Every step inside each case, in place of the line that sums the case up.
    pub case_steps: bool,
}

impl Listing {
    /// The step's name, pattern and conclusions; then its chains or its argument; then why it
    /// holds.
    pub fn step<'a>(&'a self, step: &'a Step) -> impl Display {
        fmt::from_fn(move |f| {
            let headline = Evidence::of(step).headline(self.notation());
            write!(f, "{}: {headline}", step.name())?;
            self.write_conclusion_and_reasons(f, step, INDENT)
        })
    }

    /// A group's pattern with all its conclusions, and under that each of its rules. A group
    /// of one step is written as that [step](Self::step).
    pub fn group<'a>(&'a self, group: &'a StepGroup<'_>) -> impl Display {
        fmt::from_fn(move |f| {
            if let [step] = group.steps() {
                return write!(f, "{}", self.step(step));
            }
            writeln!(f, "{} => {}", group.heading(), group.conclusions())?;
            for step in group.steps() {
                f.write_str(INDENT)?;
                if let Finding::Exocet(found) = step.finding() {
                    f.write_str(found.rule().id())?;
                }
                self.write_conclusion_and_reasons(f, step, &INDENT.repeat(2))?;
            }
            Ok(())
        })
    }

    /// A [run](crate::runs) of basic steps on one line. It counts the singles, and names the others.
    pub fn basics<'a>(&'a self, steps: &'a [Step]) -> impl Display {
        fmt::from_fn(move |f| write_folded(f, steps, &|step| step.deduction().to_string()))
    }

    /// A hint towards the step: the degree's [clues](HintDegree::clues), and at the last degree the
    /// [step](Self::step).
    ///
    /// ```
    /// use krakoku_render::solver::Solver;
    /// use krakoku_render::{HintDegree, Listing};
    ///
    /// let puzzle =
    ///     ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67."
    ///         .parse()?;
    /// let report = Solver::default().hint(&puzzle);
    ///
    /// let hint = Listing::default().hint(&report.steps[0], HintDegree::Where).to_string();
    /// assert_eq!(hint, "Look at box 9.\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint<'a>(&'a self, step: &'a Step, degree: HintDegree) -> impl Display {
        fmt::from_fn(move |f| {
            for clue in degree.clues(step) {
                writeln!(f, "{clue}")?;
            }
            if degree.shows_step() {
                write!(f, "{}", self.step(step))?;
            }
            Ok(())
        })
    }

    /// What is left to say after the steps: the outcome, and for a path its summary.
    pub fn ending<'a>(&'a self, report: &'a Report) -> impl Display {
        fmt::from_fn(move |f| {
            for exocet in &report.exocets {
                writeln!(f, "Pattern: {} {exocet}", exocet.variant().name())?;
            }
            write_verdict(f, report)?;
            match &report.end_position {
                Some(end) if is_path(report) => write_summary(f, report, end),
                Some(end) if report.judgement().is_none() => writeln!(f, "{}", end.library_line()),
                _ => Ok(()),
            }
        })
    }

    /// Ends the step's first line with its conclusions, and adds its other lines.
    fn write_conclusion_and_reasons(
        &self,
        f: &mut Formatter<'_>,
        step: &Step,
        indent: &str,
    ) -> fmt::Result {
        write!(f, " => {}", step.deduction())?;
        // In a full listing, the explanation says this.
        if self.brief && step.deduction().assumes_unique() {
            write!(f, " (assumes one solution)")?;
        }
        writeln!(f)?;

        let evidence = Evidence::of(step);
        let details = evidence.details(self.notation());
        if self.case_steps && !step.cases().is_empty() {
            self.write_cases(f, step, indent)?;
        } else {
            let later_joint = if evidence.has_branches() { "|| " } else { "" };
            for (index, line) in details.lines.iter().enumerate() {
                let joint = if index == 0 { "" } else { later_joint };
                writeln!(f, "{indent}{joint}{line}")?;
            }
        }
        if !self.brief && !details.is_prose {
            writeln!(f, "{indent}{}", evidence.explanation())?;
        }
        Ok(())
    }

    /// Each case of a split with all its steps.
    pub(crate) fn write_cases(
        &self,
        f: &mut Formatter<'_>,
        split: &Step,
        indent: &str,
    ) -> fmt::Result {
        for case in split.cases() {
            writeln!(f, "{indent}{}:", supposition(case))?;
            for step in &case.steps {
                for line in self.step(step).to_string().lines() {
                    writeln!(f, "{indent}{INDENT}{line}")?;
                }
            }
            writeln!(f, "{indent}{INDENT}But {}.", contradiction(case))?;
        }
        Ok(())
    }

    /// How it writes chains.
    pub fn notation(&self) -> Notation {
        if self.long_notation {
            Notation::Long
        } else {
            Notation::Eureka
        }
    }
}

/// Whether the report is of a whole path. A hint that is applied has an end position too, and so
/// has the reasoning for a move.
pub(crate) fn is_path(report: &Report) -> bool {
    let is_of_search = matches!(report.status, Status::Found | Status::NotFound);
    report.end_position.is_some() && !is_of_search && report.judgement().is_none()
}

/// The mistakes, the status and the notes.
pub(crate) fn write_verdict(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    // Partial notes are no mistakes, and a list of their gaps would give the solution away.
    if !report.has_partial_notes() {
        for mistake in &report.mistakes {
            writeln!(f, "Mistake: {mistake}.")?;
        }
        if let Some(outcome) = outcome(report) {
            writeln!(f, "{outcome}")?;
        }
    }
    for note in &report.notes {
        writeln!(f, "{note}")?;
    }
    Ok(())
}

/// The status in a sentence, unless the steps say it all.
fn outcome(report: &Report) -> Option<String> {
    let steps = match report.steps.len() {
        1 => String::from("1 step"),
        count => format!("{count} steps"),
    };
    Some(match report.status {
        Status::Found => return None,
        Status::Solved => format!("Solved in {steps}."),
        Status::Stuck => format!("Stuck after {steps}: no technique in use applies."),
        Status::Stopped => format!("Stopped after {steps}, just before the technique asked for."),
        Status::Timeout => String::from("The time limit was hit, so there may be more steps."),
        Status::Cancelled => String::from("The search was cancelled, so there may be more steps."),
        // The clue says that the player is at fault, and not the puzzle.
        Status::NoSolution if report.clues().next().is_some() => return None,
        Status::NoSolution if report.mistakes.is_empty() => {
            String::from("The puzzle has no solution.")
        }
        Status::NoSolution => String::from("The position has no solution until that is undone."),
        Status::SeveralSolutions => {
            String::from("The puzzle has several solutions. Any steps above hold for all of them.")
        }
        Status::NotFound if report.notes.contains(&Note::ChainHolds) => {
            String::from("It eliminates nothing.")
        }
        // The note says more.
        Status::NotFound if !report.notes.is_empty() => return None,
        Status::NotFound if report.position.is_solved() => String::from("The grid is full."),
        Status::NotFound => String::from("Nothing found."),
    })
}

/// Where a path ends, its hardest step, its steps by technique, and the puzzle's rating.
fn write_summary(f: &mut Formatter<'_>, report: &Report, end: &Position) -> fmt::Result {
    if end.is_solved() {
        let values = end.values();
        let digits = values.iter().flatten().map(|digit| digit.to_char());
        writeln!(f, "Solution: {}", digits.collect::<String>())?;
    } else if report.status != Status::NoSolution {
        writeln!(f, "Position: {end}")?;
    }
    if let Some(hardest) = report.hardest() {
        let name = hardest.name();
        writeln!(f, "Hardest step: {name} => {}", hardest.deduction())?;
        let counts: Vec<String> = report
            .counts()
            .iter()
            .map(|(technique, count)| format!("{count} {technique}"))
            .collect();
        writeln!(f, "Steps: {}", counts.join(", "))?;
    }
    if let Some(difficulty) = &report.difficulty
        && difficulty.technique.is_some()
    {
        writeln!(f, "Rating: {} ({})", difficulty.rating, difficulty.name)?;
    }
    Ok(())
}
