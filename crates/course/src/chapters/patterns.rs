//! Small patterns that have names of their own.

use crate::lesson::Form::{Fixed, Outline};
use crate::lesson::Requirement::{Bivalue, Boxes, Cells, Digits, FillLines, Square};
use crate::{Lesson, Marking};

const WING_TASK: &str = "Mark the three cells, and then the candidates that they remove.";
const RECTANGLE_TASK: &str = "Mark the four corners, and then the candidates to remove.";
const LINKS_TASK: &str = "Mark both ends of both strong links, and then the candidates to remove.";

pub(super) const WINGS: &[Lesson] = &[
    Lesson {
        id: "xy-wing",
        name: "XY-Wing",
        rule: "Three cells have two candidates each. Say that one, the pivot, has 1 and 2. It \
            sees a cell with 1 and 3, and a cell with 2 and 3: the pincers. Whichever digit the \
            pivot takes, one pincer becomes 3. So remove 3 from every cell that sees both \
            pincers.",
        look_for: "Cells with two candidates. Try each as the pivot, and look among those that \
            it sees for two that share a third digit.",
        task: WING_TASK,
        form: Fixed(Marking::Cells),
        requirements: &[Cells(3), Bivalue, Digits(3)],
    },
    Lesson {
        id: "xyz-wing",
        name: "XYZ-Wing",
        rule: "This is an XY-Wing whose pivot has the third digit too: say 123, with pincers 13 \
            and 23. One of the three cells must be 3. So remove 3 from every cell that sees all \
            three.",
        look_for: "A cell with three candidates, with one pincer in its box and one in its row \
            or column. The candidates to remove lie in that box and that line.",
        task: WING_TASK,
        form: Fixed(Marking::Cells),
        requirements: &[Cells(3), Digits(3)],
    },
    Lesson {
        id: "w-wing",
        name: "W-Wing",
        rule: "Two cells both have just, say, 1 and 2. Some house has only two places for 1, and \
            each of the cells sees one of those. So the cells cannot both be 1, and one of them \
            is 2. Remove 2 from every cell that sees both.",
        look_for: "Two cells with the same two candidates that do not see each other. Ask \
            whether putting one digit in both would leave a house without it.",
        task: "Mark both candidates of both cells, and the two places that join them. Then mark \
            the candidates to remove.",
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(2)],
    },
];

pub(super) const UNIQUENESS: &[Lesson] = &[
    Lesson {
        id: "unique-rectangle",
        name: "Unique Rectangle",
        rule: "Take four empty cells in two rows, two columns and two boxes. If they ended with \
            only two digits, those could be swapped, and the puzzle would have two solutions. A \
            proper puzzle has one, so a corner must take another digit. If only one corner has \
            others, it loses the two. If two corners have the same one extra digit, remove that \
            from all that sees both. Remove any candidate that would force the two digits into \
            all four corners.",
        look_for: "Two cells of a line with the same two candidates. Look across from them for \
            two more cells that have both.",
        task: RECTANGLE_TASK,
        form: Outline,
        requirements: &[Square(2), Cells(4), Boxes(2)],
    },
    Lesson {
        id: "bug",
        name: "BUG+1",
        rule: "If every empty cell had two candidates, and each digit had two places in each \
            house that lacks it, the puzzle could not have just one solution. That state is a \
            bivalue universal grave, or BUG. If one candidate is all that keeps the board from \
            it, that candidate is true.",
        look_for: "A board on which every empty cell has two candidates, but one has three. Of \
            those, take the digit that has three places in the row.",
        task: "Mark the cell with three candidates, and then place its digit.",
        form: Outline,
        requirements: &[Cells(1)],
    },
    Lesson {
        id: "avoidable-rectangle",
        name: "Avoidable Rectangle",
        rule: "This is a Unique Rectangle of which you have filled some corners yourself. If \
            none of the four is a given, two digits in them could still be swapped for a second \
            solution. So the empty corners must not complete the pattern.",
        look_for: "Three corners that you have filled, with the same digit in the opposite two. \
            Givens are bold, and filled digits slant.",
        task: RECTANGLE_TASK,
        form: Outline,
        requirements: &[Square(2), Cells(4), Boxes(2)],
    },
];

pub(super) const TWO_STRONG_LINKS: &[Lesson] = &[
    Lesson {
        id: "skyscraper",
        name: "Skyscraper",
        rule: "Where a digit has just two places in a house, one of them is true. That is a \
            strong link. Take two in parallel lines, which line up at one end. Those two ends \
            cannot both be true, so one of the other two is. Remove the digit from every cell \
            that sees both of those.",
        look_for: "An X-Wing with one corner out of place.",
        task: LINKS_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), Cells(4), FillLines(2)],
    },
    Lesson {
        id: "two-string-kite",
        name: "Two-String Kite",
        rule: "A digit has a strong link in a row and one in a column, and an end of each lies \
            in the same box. Those two ends cannot both be true, so one of the far ends is. \
            Remove the digit from the cell that sees both far ends.",
        look_for: "A box from which one strong link leaves along a row, and another along a \
            column.",
        task: LINKS_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1)],
    },
    Lesson {
        id: "empty-rectangle",
        name: "Empty Rectangle",
        rule: "In a box, all the places of a digit lie in one row and one column, so it is in \
            one or the other. Say that the row leads to an end of a strong link. Then either the \
            box has the digit in its column, or the link's far end is true. Remove the digit \
            from the cell of that column which sees the far end.",
        look_for: "A box in which the digit makes a cross, an L or a T. Follow its two arms, and \
            look for a strong link that starts on one.",
        task: "Mark every place of the digit in the box, and both ends of the strong link. Then \
            mark the candidate to remove.",
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1)],
    },
];
