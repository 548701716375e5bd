//! Almost locked sets.

use crate::lesson::Form::AnySize;
use crate::{Lesson, Marking};

const SETS_TASK: &str = "Mark all the cells of the sets, and then the candidates to remove.";

pub(super) const ALMOST_LOCKED: &[Lesson] = &[
    Lesson {
        id: "als-xz",
        name: "ALS-XZ",
        rule: "An almost locked set, or ALS, is some cells of a house with one more digit than \
            cells. If it loses any digit, it must hold all the others. Take two that share \
            digits x and z, where every x of one sees every x of the other. One of them loses x, \
            and so holds z. So remove z from every cell that sees all the z of both.",
        look_for: "Start from a cell with two candidates, which is the smallest ALS. Look in the \
            houses nearby for a set that has both its digits.",
        task: SETS_TASK,
        form: AnySize(Marking::Cells),
        requirements: &[],
    },
    Lesson {
        id: "sue-de-coq",
        name: "Sue de Coq",
        rule: "Two or three cells where a box meets a line have two more digits than cells. Add \
            a cell of the line with two of those digits, and a cell of the box with two others. \
            Now there are as many digits as cells, and none fits twice, so each is used. Remove \
            each from the rest of the house that has all its places in the pattern. Larger sets \
            can stand in for the two added cells.",
        look_for: "Two cells with four digits, or three with five, where a box meets a line. \
            Look in both houses for cells with two of those.",
        task: SETS_TASK,
        form: AnySize(Marking::Cells),
        requirements: &[],
    },
    Lesson {
        id: "als-chain",
        name: "ALS Chain",
        rule: "Three or more almost locked sets are each joined to the next, as in an ALS-XZ, \
            and the digit changes at each join. If the first set loses z, it holds the digit \
            that the second then loses, and so on until the last holds z. So remove z from every \
            cell that sees all the z of both ends.",
        look_for: "An XY-Chain that stops at a cell with three candidates. See whether a \
            neighbour makes an ALS of that cell.",
        task: SETS_TASK,
        form: AnySize(Marking::Cells),
        requirements: &[],
    },
    Lesson {
        id: "death-blossom",
        name: "Death Blossom",
        rule: "Each candidate of one cell, the stem, sees all the places of its digit in an \
            almost locked set, its petal. Whichever digit the stem takes, one petal loses that \
            and holds all its others. If every petal has z, remove z from each cell that sees \
            all of them.",
        look_for: "A cell with three candidates that sees several cells with few. Look for one \
            digit that each of its candidates would force nearby.",
        task: "Mark the stem and all the cells of the petals, and then the candidates to remove.",
        form: AnySize(Marking::Cells),
        requirements: &[],
    },
];
