//! Reads what a written chain claims after its `=>`, and checks that against what it proves.

use krakoku_grid::{Candidate, CandidateSet, CellSet, DigitSet, Position};

use super::ending::Ending;
use super::fault::ChainFault;
use super::tokens::{ChainError, Placed, Token};

/// All that is claimed after a chain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Claims {
    conclusions: Vec<Conclusion>,
    /// Each is there once.
    endings: Vec<Ending>,
}

/// One part of a conclusion, such as `-78 r8c1` or `r2c2=5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Conclusion {
    is_placement: bool,
    digits: DigitSet,
    cells: CellSet,
}

const EXPECTED: &str = "a conclusion such as -7 r4c4, r4c4<>7 or r4c4=7 is expected";

/// Reads the tokens after the chain. They end at the character `end`.
pub(super) fn read(tokens: &[Placed], end: usize) -> Result<Claims, ChainError> {
    let mut claims = Claims::default();
    for part in tokens.split_inclusive(|(token, _)| token.is_boundary()) {
        let boundary = part.last().filter(|(token, _)| token.is_boundary());
        // Commas only separate.
        let is_read = |(token, _): &&Placed| *token != Token::Comma && !token.is_boundary();
        let mut reader = Reader {
            rest: &Vec::from_iter(part.iter().filter(is_read)),
            end: boundary.map_or(end, |&(_, place)| place),
        };
        while !reader.rest.is_empty() {
            claims.conclusions.push(reader.conclusion()?);
        }
        if let Some(&(Token::Ending(ending), _)) = boundary
            && !claims.endings.contains(&ending)
        {
            claims.endings.push(ending);
        }
    }
    Ok(claims)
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

impl Claims {
    /// Checks each claim about a chain that leads from `position` to `after`.
    ///
    /// An ending counts from the conclusions that are stated. If there are none, it counts from all
    /// that the chain proves.
    pub(super) fn check(&self, position: &Position, after: &Position) -> Result<(), ChainFault> {
        let mut stated = if self.conclusions.is_empty() {
            *after
        } else {
            *position
        };
        for conclusion in &self.conclusions {
            conclusion.check(position, after)?;
            conclusion.apply(&mut stated);
        }
        for &ending in &self.endings {
            let cells_left = ending.cells_left(&stated);
            if cells_left > 0 {
                return Err(ChainFault::NotFinished { ending, cells_left });
            }
        }
        Ok(())
    }
}

impl Conclusion {
    fn named(self) -> CandidateSet {
        CandidateSet::product(self.digits, self.cells)
    }

    /// People shorten an elimination by naming some cells that lack the digit, of which it is true
    /// already. They also add the single that the eliminations leave. Both are accepted.
    fn check(self, position: &Position, after: &Position) -> Result<(), ChainFault> {
        let named = self.named();
        if !named.intersects(position.live()) {
            return Err(ChainFault::ConclusionAbsent(named));
        }
        if self.is_placement {
            if let Some(unproven) = named.iter().find(|&it| !is_single(it, after)) {
                return Err(ChainFault::NotPlaced(unproven));
            }
        } else if named.intersects(after.marks()) {
            return Err(ChainFault::NotEliminated(named & after.marks()));
        }
        Ok(())
    }

    fn apply(self, position: &mut Position) {
        for candidate in self.named() {
            if self.is_placement {
                position.place(candidate);
            } else {
                position.eliminate(candidate);
            }
        }
    }
}

/// Whether the candidate is placed, or is all that is left of a cell or of its digit in a house.
fn is_single(candidate: Candidate, position: &Position) -> bool {
    let mut truths = candidate.truths().into_iter();
    truths.any(|truth| (truth.candidates() & position.marks()).single() == Some(candidate))
}
