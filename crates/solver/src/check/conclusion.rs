//! Reads what a written chain claims after its `=>`, and checks that against what it proves.

use krakoku_grid::{Candidate, CandidateSet, CellSet, DigitSet, Pattern, Position};

use super::links::ChainFault;
use super::tokens::{ChainError, Placed, Token};
use crate::Step;

/// One part of a conclusion, such as `-78 r8c1` or `r2c2=5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Conclusion {
    is_placement: bool,
    digits: DigitSet,
    cells: CellSet,
}

const EXPECTED: &str = "a conclusion such as -7 r4c4, r4c4<>7 or r4c4=7 is expected";

/// Reads the tokens from the arrow on. They end at the character `end`.
pub(super) fn read(tokens: &[Placed], end: usize) -> Result<Vec<Conclusion>, ChainError> {
    // Commas only separate, and a further arrow leads to more of the conclusion.
    let is_separator = |token: &Token| matches!(token, Token::Comma | Token::Implies);
    let parts: Vec<&Placed> = tokens
        .iter()
        .filter(|(token, _)| !is_separator(token))
        .collect();
    let mut reader = Reader { rest: &parts, end };
    let mut conclusions = Vec::new();
    while !reader.rest.is_empty() {
        conclusions.push(reader.conclusion()?);
    }
    Ok(conclusions)
}

struct Reader<'a> {
    rest: &'a [&'a Placed],
    end: usize,
}

impl Reader<'_> {
    fn conclusion(&mut self) -> Result<Conclusion, ChainError> {
        if let Some(is_placement) = self.sign(&Token::Plus, &Token::Minus) {
            let digits = self.digits()?;
            let mut cells = self.one_group_of_cells()?;
            // In `-7 r4c4, r5c7<>3` the second cell begins a conclusion of its own.
            while matches!(self.ahead(0), Some(Token::Cells(_)))
                && !matches!(self.ahead(1), Some(Token::Equals | Token::NotEquals))
            {
                cells |= self.one_group_of_cells()?;
            }
            return Ok(Conclusion {
                is_placement,
                digits,
                cells,
            });
        }
        let mut cells = self.one_group_of_cells()?;
        while matches!(self.ahead(0), Some(Token::Cells(_))) {
            cells |= self.one_group_of_cells()?;
        }
        let sign = self.sign(&Token::Equals, &Token::NotEquals);
        let is_placement = sign.ok_or_else(|| self.error())?;
        Ok(Conclusion {
            is_placement,
            digits: self.digits()?,
            cells,
        })
    }

    fn ahead(&self, distance: usize) -> Option<&Token> {
        self.rest.get(distance).map(|(token, _)| token)
    }

    /// Takes one of these two signs, and says whether it is that of a placement.
    fn sign(&mut self, placing: &Token, eliminating: &Token) -> Option<bool> {
        let next = self
            .ahead(0)
            .filter(|&it| it == placing || it == eliminating)?;
        let is_placement = next == placing;
        self.rest = &self.rest[1..];
        Some(is_placement)
    }

    fn digits(&mut self) -> Result<DigitSet, ChainError> {
        let mut all = DigitSet::EMPTY;
        while let Some(Token::Digits(digits)) = self.ahead(0) {
            all.extend(digits.iter().copied());
            self.rest = &self.rest[1..];
        }
        if all.is_empty() {
            Err(self.error())
        } else {
            Ok(all)
        }
    }

    fn one_group_of_cells(&mut self) -> Result<CellSet, ChainError> {
        let Some(&Token::Cells(cells)) = self.ahead(0) else {
            return Err(self.error());
        };
        self.rest = &self.rest[1..];
        Ok(cells)
    }

    fn error(&self) -> ChainError {
        let place = self.rest.first().map_or(self.end, |&&(_, place)| place);
        ChainError::new(place, EXPECTED)
    }
}

/// Checks that the chain's steps prove each conclusion.
///
/// People shorten a list of cells by naming some that lack the digit, so only those that have it
/// count. They also add the single that the eliminations leave, and that is accepted.
pub(super) fn check(
    conclusions: &[Conclusion],
    steps: &[Step],
    position: &Position,
) -> Result<(), ChainFault> {
    let mut after = *position;
    for step in steps {
        after.apply(step.deduction());
    }
    for conclusion in conclusions {
        let named = CandidateSet::product(conclusion.digits, conclusion.cells);
        let claimed = named & position.live();
        if claimed.is_empty() {
            return Err(ChainFault::ConclusionAbsent(named));
        }
        if conclusion.is_placement {
            if let Some(unproven) = claimed.iter().find(|&it| !is_single(it, &after)) {
                return Err(ChainFault::NotPlaced(unproven));
            }
        } else if claimed.meets(after.marks()) {
            return Err(ChainFault::NotEliminated(claimed & after.marks()));
        }
    }
    Ok(())
}

/// Whether the candidate is placed, or is all that is left of a cell or of its digit in a house.
fn is_single(candidate: Candidate, position: &Position) -> bool {
    let mut truths = candidate.truths().into_iter();
    truths.any(|truth| (truth.candidates() & position.marks()).single() == Some(candidate))
}
