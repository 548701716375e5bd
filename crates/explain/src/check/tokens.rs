//! Splits a written chain into signs, digits and cells.
//!
//! Brackets are dropped, once it is known that they match. People put them round digits, cells or
//! whole links, and no reading depends on them.

use krakoku_grid::{Cell, CellSet, Digit, Element, House, HouseKind};

use super::ending::Ending;

/// Text that cannot be read as a chain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {place}: {cause}")]
pub struct ChainError {
    /// The character at which reading stopped, counted from 1.
    pub place: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ChainError {
    pub(super) fn new(place: usize, cause: impl Into<String>) -> Self {
        Self {
            place,
            cause: cause.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A run of digits, in the order written.
    Digits(Vec<Digit>),
    Cells(CellSet),
    /// A strong link, or a placement.
    Equals,
    /// A weak link, or an elimination.
    Minus,
    Plus,
    NotEquals,
    /// The arrow before the conclusion.
    Implies,
    Comma,
    /// The end of the chain, or of one part of the conclusion.
    Stop,
    /// A line of the chain ends after cells.
    LineEnd,
    Loop,
    Ending(Ending),
}

impl Token {
    /// Whether it ends the chain or a part of the conclusion. All after it is conclusion.
    pub(super) fn is_boundary(&self) -> bool {
        matches!(self, Self::Implies | Self::Stop | Self::Ending(_))
    }
}

/// The text of a chain, split up.
pub(super) struct Tokens {
    /// Whether a name stands before the chain. It gives no tokens.
    pub(super) has_name: bool,
    pub(super) tokens: Vec<Placed>,
}

/// A token, with the number of its first character.
pub(super) type Placed = (Token, usize);

/// The ways to write each sign. Where one begins like another, the longer stands first.
const SIGNS: [(&str, Token); 21] = [
    ("==>", Token::Implies),
    ("=>", Token::Implies),
    ("-->", Token::Implies),
    ("->", Token::Implies),
    ("⇒", Token::Implies),
    ("→", Token::Implies),
    ("<>", Token::NotEquals),
    ("!=", Token::NotEquals),
    ("≠", Token::NotEquals),
    ("=", Token::Equals),
    ("-", Token::Minus),
    ("~", Token::Minus),
    ("–", Token::Minus),
    ("—", Token::Minus),
    ("−", Token::Minus),
    ("+", Token::Plus),
    (",", Token::Comma),
    ("|", Token::Comma),
    ("&", Token::Comma),
    (";", Token::Stop),
    (".", Token::Stop),
];

/// How much of an unknown word a message quotes, in characters.
const QUOTED_LENGTH: usize = 20;

/// The tokens of a chain and its conclusion. Only a step's number and a name are passed over.
pub(super) fn tokens(text: &str) -> Result<Tokens, ChainError> {
    let mut scanner = Scanner {
        rest: text,
        place: 1,
    };
    scanner.skip_step_number();
    let has_name = scanner.skip_name()?;
    let mut tokens: Vec<Placed> = Vec::new();
    let mut open_brackets = Vec::new();
    let mut is_in_conclusion = false;
    while let Some(character) = scanner.peek() {
        let place = scanner.place;
        let token = if let Some(token) = scanner.token()? {
            Some(token)
        } else if character.is_alphabetic() {
            Some(scanner.keyword(is_in_conclusion)?)
        } else {
            scanner.advance(character.len_utf8());
            check_punctuation(character, place, &mut open_brackets)?;
            let last = tokens.last().map(|(token, _)| token);
            pause(character, last, is_in_conclusion)
        };
        if let Some(token) = token {
            is_in_conclusion |= token.is_boundary();
            tokens.push((token, place));
        }
    }
    if let Some(&place) = open_brackets.last() {
        return Err(ChainError::new(place, "this bracket is never closed"));
    }
    Ok(Tokens { has_name, tokens })
}

/// Refuses a character that is no bracket, space or mark of layout. It keeps the places of the
/// brackets that are open.
fn check_punctuation(
    character: char,
    place: usize,
    open_brackets: &mut Vec<usize>,
) -> Result<(), ChainError> {
    match character {
        '(' | '[' | '{' => open_brackets.push(place),
        ')' | ']' | '}' if open_brackets.pop().is_none() => {
            return Err(ChainError::new(place, "this bracket was never opened"));
        }
        ')' | ']' | '}' | ':' | '`' => {}
        _ if character.is_whitespace() => {}
        '0' => return Err(ChainError::new(place, "digits run from 1 to 9")),
        _ => {
            let cause = format!("{character:?} has no meaning in a chain");
            return Err(ChainError::new(place, cause));
        }
    }
    Ok(())
}

/// The token for a colon or a line's end, where it keeps two statements from running together.
fn pause(character: char, last: Option<&Token>, is_in_conclusion: bool) -> Option<Token> {
    match (character, last?) {
        (':', Token::Cells(_)) => Some(Token::Stop),
        ('\n' | '\r', Token::Cells(_) | Token::Digits(_)) if is_in_conclusion => Some(Token::Stop),
        ('\n' | '\r', Token::Cells(_)) => Some(Token::LineEnd),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    rest: &'a str,
    /// The number of the next character.
    place: usize,
}

impl<'a> Scanner<'a> {
    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Passes over so many bytes, and returns them.
    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.place += taken.chars().count();
        taken
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|it| !test(it)).unwrap_or(self.rest.len());
        self.advance(length)
    }

    fn word(&mut self) -> &'a str {
        self.take_while(char::is_alphabetic)
    }

    /// Takes a word, which must be one of the few that a chain may have.
    fn keyword(&mut self, is_in_conclusion: bool) -> Result<Token, ChainError> {
        let place = self.place;
        match self.word().to_lowercase().as_str() {
            "loop" | "ring" => Ok(Token::Loop),
            "and" if is_in_conclusion => Ok(Token::Comma),
            word => Ending::of_word(word).map(Token::Ending).ok_or_else(|| {
                let quote: String = word.chars().take(QUOTED_LENGTH).collect();
                let cause = format!("{quote:?} is no cell, such as r5c6 or b5p79");
                ChainError::new(place, cause)
            }),
        }
    }

    /// Passes over the `1.` or `1)` by which a post numbers its steps.
    fn skip_step_number(&mut self) {
        let mut ahead = *self;
        ahead.take_while(char::is_whitespace);
        let number = ahead.take_while(|it| it.is_ascii_digit());
        if !number.is_empty() && ahead.rest.starts_with(['.', ')']) {
            ahead.advance(1);
            *self = ahead;
        }
    }

    /// Passes over a name such as `XY-Wing:`, and says whether there is one. A name has a word,
    /// where `(7):` has only a digit.
    fn skip_name(&mut self) -> Result<bool, ChainError> {
        let Some((name, _)) = self.rest.split_once(':') else {
            return Ok(false);
        };
        let has_word = name
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
        if !has_word || name.contains('=') {
            return Ok(false);
        }
        Self {
            rest: name,
            ..*self
        }
        .refuse_claims()?;
        self.advance(name.len());
        Ok(true)
    }

    /// Refuses the cells and the endings in a name, since they would go unchecked.
    fn refuse_claims(mut self) -> Result<(), ChainError> {
        while let Some(character) = self.peek() {
            let place = self.place;
            let mut ahead = self;
            let has_cells = matches!(ahead.cells(), Ok(Some(_)));
            let word = self.word();
            if has_cells || Ending::of_word(&word.to_lowercase()).is_some() {
                let cause = "only a name may stand before the colon; a claim belongs after =>";
                return Err(ChainError::new(place, cause));
            }
            if word.is_empty() {
                self.advance(character.len_utf8());
            }
        }
        Ok(())
    }

    /// Takes a sign, digits or cells, if those come next.
    fn token(&mut self) -> Result<Option<Token>, ChainError> {
        if let Some((sign, token)) = SIGNS.iter().find(|(sign, _)| self.rest.starts_with(sign)) {
            self.advance(sign.len());
            return Ok(Some(token.clone()));
        }
        let digits = self.digits();
        if !digits.is_empty() {
            return Ok(Some(Token::Digits(digits)));
        }
        Ok(self.cells()?.map(Token::Cells))
    }

    fn digits(&mut self) -> Vec<Digit> {
        let run = self.take_while(|it| Digit::from_char(it).is_some());
        run.chars().filter_map(Digit::from_char).collect()
    }

    /// Takes `r46c9` or `b5p579`, if one of them begins here.
    fn cells(&mut self) -> Result<Option<CellSet>, ChainError> {
        let mut cells = CellSet::EMPTY;
        if let Some(rows) = self.numbers_after('r') {
            let columns = self.second_part('c', "columns, as in r5c6")?;
            for &row in &rows {
                cells.extend(columns.iter().map(|&column| Cell::at(row, column)));
            }
        } else if let Some(boxes) = self.numbers_after('b') {
            let places = self.second_part('p', "places, as in b5p79")?;
            for block in boxes.into_iter().map(|it| House::new(HouseKind::Box, it)) {
                cells.extend(places.iter().map(|&place| block.cell(place)));
            }
        }
        Ok((!cells.is_empty()).then_some(cells))
    }

    fn second_part(&mut self, letter: char, expected: &str) -> Result<Vec<usize>, ChainError> {
        self.take_while(char::is_whitespace);
        let place = self.place;
        let missing = || ChainError::new(place, format!("the cell lacks its {expected}"));
        self.numbers_after(letter).ok_or_else(missing)
    }

    /// Takes this letter and the numbers after it, and gives them counted from 0, each once.
    fn numbers_after(&mut self, letter: char) -> Option<Vec<usize>> {
        self.peek()
            .filter(|first| first.eq_ignore_ascii_case(&letter))?;
        let mut ahead = *self;
        ahead.advance(1);
        ahead.take_while(char::is_whitespace);
        let mut numbers: Vec<usize> = ahead.digits().into_iter().map(Digit::index).collect();
        numbers.sort_unstable();
        numbers.dedup();
        if numbers.is_empty() {
            return None;
        }
        *self = ahead;
        Some(numbers)
    }
}
