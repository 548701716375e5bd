//! The patterns that open the hardest puzzles.

use crate::Lesson;
use crate::lesson::Form::Outline;
use crate::lesson::Requirement::{Boxes, Cells, JuniorExocet};

pub(super) const PATTERNS: &[Lesson] = &[
    Lesson {
        id: "deadly-pattern",
        name: "Deadly Pattern",
        rule: "A Unique Rectangle is the smallest set of cells whose digits could be swapped for \
            a second solution. Longer loops of two digits, and blocks of three digits, are \
            deadly too. The candidates that would prevent the pattern are its guardians, and one \
            of them is true. What they all remove, by sight or along chains, is false.",
        look_for: "Cells that share two or three digits, and that lie two to a house. Then list \
            what else could stand in them.",
        task: "Mark the cells of the deadly pattern, and then the candidates to remove.",
        form: Outline,
        requirements: &[],
    },
    Lesson {
        id: "oddagon",
        name: "Oddagon",
        rule: "A ring of five or seven cells, each of which sees the next, cannot be filled with \
            two digits in turn. Nor can one digit have strong links all round such a ring. So \
            one of the candidates that spoil the ring, its guardians, is true. What they all \
            remove is false.",
        look_for: "Many cells that have the same two digits and little else. Try to close a ring \
            through an odd number of them.",
        task: "Mark the cells of the ring, and then the candidates to remove.",
        form: Outline,
        requirements: &[],
    },
    Lesson {
        id: "fireworks",
        name: "Fireworks",
        rule: "A row and a column cross in a box. Outside that box, three digits have only one \
            cell in the row and one in the column. The box has each digit just once, so each \
            must be in one of those two cells or where the lines cross. Three digits fill the \
            three cells, so remove all other candidates from them.",
        look_for: "A row and a column in which the same digits are nearly confined to the box \
            where they cross.",
        task: "Mark the cells that the digits must fill, and then the candidates to remove.",
        form: Outline,
        requirements: &[],
    },
    Lesson {
        id: "sk-loop",
        name: "SK Loop",
        rule: "Four filled cells lie at the corners of a rectangle, in four boxes. Each has a \
            pair of cells beside it in its row, and a pair in its column. Those sixteen cells \
            make a loop, in which each pair shares some digits with the pair before it and the \
            rest with the pair after it. If those come to sixteen, every one is needed. Remove \
            each from the rest of the house where it is shared.",
        look_for: "Four boxes in a rectangle, each with three givens on a diagonal. Pairs of \
            cells with four digits point to it.",
        task: "Mark the sixteen cells of the loop, and then the candidates to remove.",
        form: Outline,
        requirements: &[Boxes(4)],
    },
    Lesson {
        id: "junior-exocet",
        name: "Junior Exocet",
        rule: "Three boxes side by side are a band. The pattern has four parts, in one band. It \
            works down a stack of boxes too.\n\
            1. The base (B) is two cells of one box and one row, with three or four digits \
            between them. Two of those digits are true.\n\
            2. Each of the other two boxes has a target (T), outside the base's row. The cell of \
            its box and column that is also outside that row is its companion (C), and has no \
            base digit.\n\
            3. The three cross-lines are the targets' columns, and the column of the cell beside \
            the base.\n\
            4. Their cells outside the band are the S cells. Each base digit must fit there at \
            most twice: two lines, its cover lines, hold all its places.\n\
            Now take a digit that is true in the base. Three columns need three of it, and the S \
            cells give at most two. The third is in the band. The base rules it out of its own \
            row and box, and the companions lack it. Only a target is left.\n\
            So the two true digits of the base fill the two targets. Remove every digit from the \
            targets that the base lacks.",
        look_for: "Two cells in a line of a box that have the same three or four digits. Look \
            along their band for two cells with those digits, each beside a cell without them. \
            Then count the digits in the cross-lines.",
        task: "Mark the two base cells and the two targets, and then the candidates to remove.",
        form: Outline,
        requirements: &[Cells(4), JuniorExocet],
    },
    Lesson {
        id: "senior-exocet",
        name: "Senior Exocet",
        rule: "The targets of a Senior Exocet may lie anywhere on the three cross-lines. The \
            argument is that of the junior. A digit that is true in the base cannot fill all \
            three cross-lines unless it takes a target. So the targets hold the base's two \
            digits, and lose all others.",
        look_for: "A Junior Exocet that fails because one cell outside the band lets the digits \
            fit three times. Try that cell as a target.",
        task: "Mark the two base cells and the two targets, and then the candidates to remove.",
        form: Outline,
        requirements: &[],
    },
    Lesson {
        id: "tridagon",
        name: "Tridagon",
        rule: "Four boxes in a rectangle each have three cells on a diagonal, and those twelve \
            cells have the same three digits. A diagonal rises or falls, if you let it wrap \
            round its box. If one box slants against the other three, the three digits cannot \
            fill the twelve cells. So one of their other candidates, the guardians, is true. A \
            lone guardian is placed.",
        look_for: "Three digits that are hardly given at all. Look for four boxes in which they \
            stand in three cells, no two in a line.",
        task: "Mark the twelve cells, and then place the guardian, or remove what the guardians \
            rule out.",
        form: Outline,
        requirements: &[Cells(12), Boxes(4)],
    },
];
