//! Singles, locked candidates and subsets.

use krakoku_grid::HouseKind;
use krakoku_solver::basics::SingleKind;

use crate::lesson::Form::{Fixed, Single};
use crate::lesson::Requirement::{Cells, Digits, FillHouse, OneHouse};
use crate::{Lesson, Marking};

const ANY_HOUSE: &[HouseKind] = &[HouseKind::Box, HouseKind::Row, HouseKind::Column];

const NAKED_TASK: &str = "Mark the cells, and then the candidates that they remove.";
const HIDDEN_TASK: &str = "Mark the hidden digits in their cells, and then the candidates to \
    remove.";

pub(super) const SINGLES: &[Lesson] = &[
    Lesson {
        id: "full-house",
        name: "Full House",
        rule: "Each row, each column and each box of 3 by 3 cells must hold the digits 1 to 9, \
            once each. Any of those is called a house. If a house has only one empty cell, that \
            cell takes the one digit that the house lacks.\n\
            A cell is named by its row and column: r2c7 is in row 2 and column 7. The boxes are \
            numbered from 1 to 9, as you would read them.",
        look_for: "A row, a column or a box with eight digits. Count from 1 to 9 to see which is \
            missing.",
        task: "Find a house with one empty cell, and fill that cell.",
        form: Single(SingleKind::FullHouse),
        requirements: &[],
    },
    Lesson {
        id: "hidden-single-in-a-box",
        name: "Hidden Single in a Box",
        rule: "Every box needs each digit once. A digit on the board rules itself out of the \
            rest of its row and its column. If that leaves it only one empty cell in some box, \
            it goes there.\n\
            Several cells can share a name: r24c7 means r2c7 and r4c7.",
        look_for: "Take a digit that is on the board often, and a box that lacks it. Follow the \
            rows and columns of that digit into the box, and see which empty cells they miss.",
        task: "Find a digit that has only one place in a box, and put it there.",
        form: Single(SingleKind::HiddenInBox),
        requirements: &[],
    },
    Lesson {
        id: "hidden-single-in-a-line",
        name: "Hidden Single in a Line",
        rule: "A line is a row or a column, and it too needs each digit once. An empty cell of \
            the line cannot take a digit that is in its box, or in the line that crosses it \
            there. If only one cell is left for the digit, it goes there.",
        look_for: "Take a line with few empty cells, and name the digits that it lacks. Try each \
            of them in each empty cell.",
        task: "Find a digit that has only one place in a row or a column, and put it there.",
        form: Single(SingleKind::HiddenInLine),
        requirements: &[],
    },
    Lesson {
        id: "naked-single",
        name: "Naked Single",
        rule: "A cell sees the other cells of its row, its column and its box. The digits that \
            it does not see are its candidates, and players note them in the cell in small \
            print. A cell with only one candidate takes that digit.",
        look_for: "A cell where a well-filled row, column and box meet. Count from 1 to 9, and \
            skip each digit that the cell sees.",
        task: "Find a cell that can take only one digit, and fill it.",
        form: Single(SingleKind::Naked),
        requirements: &[],
    },
];

pub(super) const WITH_NOTES: &[Lesson] = &[
    Lesson {
        id: "pointing",
        name: "Pointing",
        rule: "From here on, most steps place no digit. They remove candidates, until a single \
            appears. If all the places for a digit in a box lie in one line, the box must supply \
            that line's digit. So remove the digit from the rest of the line.",
        look_for: "Look at one digit at a time. Find a box in which its two or three candidates \
            stand in a line, and follow that line out of the box.",
        task: "Mark all the places of the digit in the box, and then the candidates that they \
            remove.",
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillHouse(&[HouseKind::Box])],
    },
    Lesson {
        id: "claiming",
        name: "Claiming",
        rule: "This is pointing the other way round. If all the places for a digit in a line lie \
            in one box, the line must supply that box's digit. So remove the digit from the rest \
            of the box.",
        look_for: "Look at one digit at a time. Find a row or a column in which it is left in \
            only one box, and then look at the other cells of that box.",
        task: "Mark all the places of the digit in the line, and then the candidates that they \
            remove.",
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillHouse(&HouseKind::LINES)],
    },
    Lesson {
        id: "naked-pair",
        name: "Naked Pair",
        rule: "Two cells of a house have the same two candidates, and no others. One cell will \
            take each digit, whichever way round. So no other cell of that house can have \
            either.",
        look_for: "Cells with just two candidates. Find two that are alike and share a row, a \
            column or a box.",
        task: NAKED_TASK,
        form: Fixed(Marking::Cells),
        requirements: &[Cells(2), OneHouse, Digits(2)],
    },
    Lesson {
        id: "hidden-pair",
        name: "Hidden Pair",
        rule: "Two digits have only the same two places in a house. The house needs both digits, \
            so they fill both cells. Remove all other candidates from those two cells.",
        look_for: "Digits that have just two places in a house. Find two that have the same \
            places.",
        task: HIDDEN_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(2), Cells(2), FillHouse(ANY_HOUSE)],
    },
    Lesson {
        id: "naked-triple",
        name: "Naked Triple",
        rule: "Three cells of a house have only three digits among them. They use all three up, \
            so remove those digits from the rest of the house. A cell need not have all three: \
            12, 23 and 13 are a triple.",
        look_for: "A house with several cells of two or three candidates. Start from one, and \
            add cells that bring in as few new digits as they can.",
        task: NAKED_TASK,
        form: Fixed(Marking::Cells),
        requirements: &[Cells(3), OneHouse, Digits(3)],
    },
    Lesson {
        id: "hidden-triple",
        name: "Hidden Triple",
        rule: "Three digits have only three places among them in a house. They fill those cells, \
            so remove all other candidates from them. A digit need not be in all three cells.",
        look_for: "A house with many empty cells. List the digits that have two or three places \
            there, and compare their places.",
        task: HIDDEN_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(3), Cells(3), FillHouse(ANY_HOUSE)],
    },
    Lesson {
        id: "naked-quad",
        name: "Naked Quad",
        rule: "Four cells of a house have only four digits among them. They use all four up, so \
            remove those digits from the rest of the house.",
        look_for: "A house with eight or nine empty cells. In a fuller house, the other cells \
            make a smaller hidden subset that does the same work.",
        task: NAKED_TASK,
        form: Fixed(Marking::Cells),
        requirements: &[Cells(4), OneHouse, Digits(4)],
    },
    Lesson {
        id: "hidden-quad",
        name: "Hidden Quad",
        rule: "Four digits have only four places among them in a house. They fill those cells, \
            so remove all other candidates from them.",
        look_for: "A house that is still empty. Often the same four digits are ruled out of five \
            of its cells by the lines that cross it.",
        task: HIDDEN_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(4), Cells(4), FillHouse(ANY_HOUSE)],
    },
];
