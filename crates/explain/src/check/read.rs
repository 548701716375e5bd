//! Reads the nodes and links of a written chain.
//!
//! Between two links stand digits, cells or both. Two rules fill in what is left out:
//!
//! | Left out | Comes from | Example |
//! |---|---|---|
//! | The cells | The next node that has them | `(7=4)r5c5` is `7r5c5 = 4r5c5` |
//! | The digit | The node before | `(4)r5c5 - r6c4` is `4r5c5 - 4r6c4` |

use std::str::FromStr;

use krakoku_grid::{CandidateSet, CellSet, Digit};

use super::conclusion::{self, Claims};
use super::tokens::{ChainError, Placed, Token, Tokens, tokens};

/// A chain in Eureka notation, read but not yet [checked](crate::check()).
///
/// ```
/// use krakoku_explain::WrittenChain;
///
/// assert!("(7=4)r5c5 - r6c4 = r6c8 - (4=7)r4c8 => -7 r4c4; stte".parse::<WrittenChain>().is_ok());
///
/// let error = "(7=4)r5c5 - r6".parse::<WrittenChain>().unwrap_err();
/// assert_eq!(error.to_string(), "at character 15: the cell lacks its columns, as in r5c6");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenChain {
    /// There are at least two.
    pub(super) nodes: Vec<WrittenNode>,
    /// For each link, whether it is written as strong. Link `i` follows node `i`.
    pub(super) is_strong: Vec<bool>,
    /// Whether the writer says that the last node is linked to the first.
    pub(super) is_loop: bool,
    /// Whether a name stands before it.
    pub(super) has_name: bool,
    pub(super) claims: Claims,
}

impl WrittenChain {
    /// The most bytes that a chain may have.
    pub const MOST_BYTES: usize = 64 << 10;

    /// Its links as they are written, in the order in which a
    /// [fault](krakoku_solver::Note::ChainFails) counts them.
    pub fn links(&self) -> impl Iterator<Item = WrittenLink> {
        let ends = self.nodes.iter().zip(self.nodes.iter().cycle().skip(1));
        ends.zip(&self.is_strong)
            .map(|((from, to), &is_strong)| WrittenLink {
                from: from.candidates(),
                to: to.candidates(),
                is_strong,
            })
    }
}

/// One link of a [`WrittenChain`]. The position need not have the candidates that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenLink {
    /// The node before the link.
    pub from: CandidateSet,
    /// The node after it.
    pub to: CandidateSet,
    /// Whether it is written as strong.
    pub is_strong: bool,
}

/// One side of a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WrittenNode {
    /// Several digits are one side of an almost locked set. The chain may go on by any of them.
    pub(super) digits: Vec<Digit>,
    pub(super) cells: CellSet,
    /// Whether its digits were left out, and are those of the node before.
    pub(super) is_carried_over: bool,
    /// The number of its first character.
    place: usize,
}

impl FromStr for WrittenChain {
    type Err = ChainError;

    fn from_str(text: &str) -> Result<Self, ChainError> {
        if text.len() > Self::MOST_BYTES {
            let cause = format!(
                "a chain may have at most 64 KiB, and this has {} bytes",
                text.len()
            );
            return Err(ChainError::new(1, cause));
        }
        let end = text.chars().count() + 1;
        let Tokens {
            has_name,
            mut tokens,
        } = tokens(text)?;
        // The word may stand before the conclusion or after it.
        let is_loop = tokens.iter().any(|(token, _)| *token == Token::Loop);
        tokens.retain(|(token, _)| *token != Token::Loop);

        let boundary = tokens.iter().position(|(token, _)| token.is_boundary());
        let (body, after) = tokens.split_at(boundary.unwrap_or(tokens.len()));
        let mut chain = Self {
            nodes: Vec::new(),
            is_strong: Vec::new(),
            is_loop,
            has_name,
            claims: Claims::default(),
        };
        check_separators(body)?;
        chain.read_body(body, after.first().map_or(end, |&(_, place)| place))?;
        chain.fill_in()?;
        chain.claims = conclusion::read(after, end)?;
        Ok(chain)
    }
}

/// Refuses what would make a further statement look like more of the chain.
fn check_separators(body: &[Placed]) -> Result<(), ChainError> {
    for ((before, _), (token, place)) in body.iter().zip(body.iter().skip(1)) {
        let cause = match (before, token) {
            (Token::Comma, Token::Minus | Token::Equals) => {
                "a link cannot follow a comma; a conclusion belongs after =>"
            }
            (Token::LineEnd, Token::Cells(_) | Token::Digits(_)) => {
                "a link, = or -, must join this line to the one before; only one chain is read"
            }
            _ => continue,
        };
        return Err(ChainError::new(*place, cause));
    }
    Ok(())
}

impl WrittenChain {
    /// Reads the tokens before the conclusion, which end at this character.
    fn read_body(&mut self, tokens: &[Placed], end: usize) -> Result<(), ChainError> {
        let mut node: Option<WrittenNode> = None;
        for &(ref token, place) in tokens {
            match token {
                Token::Digits(digits) => {
                    let node = node.get_or_insert_with(|| WrittenNode::at(place));
                    if !node.cells.is_empty() {
                        return Err(ChainError::new(
                            place,
                            "a link, = or -, must stand before these digits",
                        ));
                    }
                    node.add_digits(digits);
                }
                Token::Cells(cells) => {
                    node.get_or_insert_with(|| WrittenNode::at(place)).cells |= *cells;
                }
                Token::Comma | Token::LineEnd => {}
                Token::Equals | Token::Minus => {
                    let Some(before) = node.take() else {
                        return Err(self.stray_link(place));
                    };
                    self.nodes.push(before);
                    self.is_strong.push(*token == Token::Equals);
                }
                _ => {
                    return Err(ChainError::new(
                        place,
                        "this belongs in the conclusion, after =>",
                    ));
                }
            }
        }
        match node {
            Some(last) => self.nodes.push(last),
            // A link at the very end leads back to the start.
            None if self.nodes.len() > 1 => self.is_loop = true,
            None => {}
        }
        if self.nodes.len() < 2 {
            return Err(ChainError::new(
                end,
                "a chain needs two nodes and a link, as in (1=2)r3c4",
            ));
        }
        Ok(())
    }

    fn stray_link(&self, place: usize) -> ChainError {
        let cause = if self.nodes.is_empty() {
            "a chain must begin with a node"
        } else {
            "two links stand together; the links of an exocet, == and --, cannot be checked"
        };
        ChainError::new(place, cause)
    }

    /// Gives each node the digits and cells that were left out.
    fn fill_in(&mut self) -> Result<(), ChainError> {
        let mut next_cells = CellSet::EMPTY;
        for node in self.nodes.iter_mut().rev() {
            if node.cells.is_empty() {
                node.cells = next_cells;
            }
            if node.cells.is_empty() {
                return Err(ChainError::new(node.place, "no cells follow this digit"));
            }
            next_cells = node.cells;
        }
        let mut digits_before = Vec::new();
        for node in &mut self.nodes {
            node.is_carried_over = node.digits.is_empty();
            if node.is_carried_over {
                node.digits = digits_before;
            }
            if node.digits.is_empty() {
                return Err(ChainError::new(
                    node.place,
                    "the first node needs a digit, as in (7)r5c6",
                ));
            }
            digits_before = node.digits.clone();
        }
        for (index, node) in self.nodes.iter().enumerate() {
            if node.digits.len() > 1 && !node.is_carried_over && !self.is_side_of_set(index) {
                let cause =
                    "several digits are read only in an almost locked set, as in (1=23)r4c56";
                return Err(ChainError::new(node.place, cause));
            }
        }
        Ok(())
    }

    /// Whether a strong link joins the node to a neighbour with the same cells.
    fn is_side_of_set(&self, index: usize) -> bool {
        let is_set = |link: usize| match self.nodes.get(link..link + 2) {
            Some([from, to]) => self.is_strong[link] && from.cells == to.cells,
            _ => false,
        };
        is_set(index) || index.checked_sub(1).is_some_and(is_set)
    }
}

impl WrittenNode {
    fn at(place: usize) -> Self {
        Self {
            digits: Vec::new(),
            cells: CellSet::EMPTY,
            is_carried_over: false,
            place,
        }
    }

    pub(super) fn candidates(&self) -> CandidateSet {
        CandidateSet::product(self.digits.iter().copied().collect(), self.cells)
    }

    fn add_digits(&mut self, digits: &[Digit]) {
        for &digit in digits {
            if !self.digits.contains(&digit) {
                self.digits.push(digit);
            }
        }
    }
}
