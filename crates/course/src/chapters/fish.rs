//! Fish, from the X-Wing to the kraken.

use crate::lesson::Form::{AnySize, Fixed};
use crate::lesson::Requirement::{Digits, FillLines, Square};
use crate::{Lesson, Marking};

const BASIC_TASK: &str = "Mark every place of the digit in the base lines, and then the \
    candidates to remove.";
const FINNED_TASK: &str = "Mark every place of the digit in the base, fins too, and then the \
    candidates to remove.";
const KRAKEN_TASK: &str = "Mark the fish with its fins, and every candidate of its chains. Then \
    mark the candidate to remove.";

pub(super) const BASIC: &[Lesson] = &[
    Lesson {
        id: "x-wing",
        name: "X-Wing",
        rule: "In two rows, a digit has only the same two columns. Each row needs the digit, and \
            they cannot both have it in one column, so they take one column each. Remove the \
            digit from the rest of both columns. The rows are called the base, and the columns \
            the cover. The base may also be columns, and the cover is then rows.",
        look_for: "Look at one digit at a time. Find the lines in which it has just two places, \
            and see whether two of them make a rectangle.",
        task: BASIC_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(2), Square(2)],
    },
    Lesson {
        id: "swordfish",
        name: "Swordfish",
        rule: "In three rows, the base, a digit lies in only three columns, the cover. The three \
            rows need three of that digit, each in a different column. That uses up the columns, \
            so remove the digit from the rest of them. The base may also be columns, and the \
            cover is then rows.",
        look_for: "Lines in which the digit has two or three places. A row need not have all \
            three columns, so a Swordfish often has only six or seven of its nine cells.",
        task: BASIC_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(3), Square(3)],
    },
    Lesson {
        id: "jellyfish",
        name: "Jellyfish",
        rule: "In four rows, a digit lies in only four columns. The rows use those columns up, \
            so remove the digit from the rest of them. The base may also be columns, and the \
            cover is then rows.",
        look_for: "A digit that is placed at most once. Collect the lines in which it has four \
            places or fewer.",
        task: BASIC_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(4), Square(4)],
    },
];

pub(super) const FINNED: &[Lesson] = &[
    Lesson {
        id: "finned-x-wing",
        name: "Finned X-Wing",
        rule: "It would be an X-Wing, but a base line has one or two more places for the digit, \
            in the box of a corner. Those are the fins. If no fin is true, the X-Wing holds. So \
            remove a candidate if the X-Wing would remove it and it also sees every fin.",
        look_for: "A line with two places for a digit, and a parallel line that has the same two \
            and a little more. The candidates to remove, or victims, lie in the box of the fins.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(2)],
    },
    Lesson {
        id: "sashimi-x-wing",
        name: "Sashimi X-Wing",
        rule: "This is a Finned X-Wing that lacks the corner beside its fins. The reasoning is \
            the same: either a fin is true, or the two base lines fill the two cover lines. \
            Remove a candidate of the cover if it sees every fin.",
        look_for: "Two parallel lines whose places line up at one end. At the other end, one \
            line has its places in the right box, but not in the corner.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(2)],
    },
    Lesson {
        id: "finned-swordfish",
        name: "Finned Swordfish",
        rule: "It would be a Swordfish, but for some fins in one box. Either a fin is true, or \
            the Swordfish holds. Remove a candidate of the cover if it sees every fin.",
        look_for: "Three lines that would lie in three others, if you left out what they have in \
            one box.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(3)],
    },
    Lesson {
        id: "sashimi-swordfish",
        name: "Sashimi Swordfish",
        rule: "This is a Finned Swordfish in which, without the fins, a base line would have \
            just one place. The reasoning is the same: remove a candidate of the cover if it \
            sees every fin.",
        look_for: "Two lines that lie in three others. Add a third line that has one place in \
            those, and all its other places in one box.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(3)],
    },
    Lesson {
        id: "finned-jellyfish",
        name: "Finned Jellyfish",
        rule: "It would be a Jellyfish, but for some fins in one box. Either a fin is true, or \
            the Jellyfish holds. Remove a candidate of the cover if it sees every fin.",
        look_for: "A digit with many places left. Find four lines that would lie in four others, \
            if you left out what they have in one box.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(4)],
    },
    Lesson {
        id: "sashimi-jellyfish",
        name: "Sashimi Jellyfish",
        rule: "This is a Finned Jellyfish that would fall apart into something smaller without \
            its fins. The reasoning is the same: remove a candidate of the cover if it sees \
            every fin.",
        look_for: "Three lines that lie in four others. Add a fourth line that has one place in \
            those, and all its other places in one box.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1), FillLines(4)],
    },
];

pub(super) const COMPLEX: &[Lesson] = &[
    Lesson {
        id: "franken-swordfish",
        name: "Franken Swordfish",
        rule: "A box needs each digit once, just as a line does, so it can be part of a fish. \
            Three houses, the base, need three of a digit. If all their places lie in three \
            other houses, the cover, remove the digit from the rest of those. A franken fish has \
            boxes beside its rows or its columns. It nearly always has fins, which a victim must \
            see.",
        look_for: "Two lines with few places, and a box whose places lie in the lines that cross \
            them.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1)],
    },
    Lesson {
        id: "franken-jellyfish",
        name: "Franken Jellyfish",
        rule: "This is a franken fish with four houses in the base and four in the cover. A \
            place that lies in two base houses counts as a fin, since it could serve both.",
        look_for: "A digit with many places left. Start from a fish on lines that nearly works, \
            and swap one of its lines for a box.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1)],
    },
    Lesson {
        id: "mutant-swordfish",
        name: "Mutant Swordfish",
        rule: "A mutant fish mixes rows and columns in its base or in its cover. Only the count \
            matters: three houses need three of a digit, and that uses up any three houses which \
            cover them. A victim must see every fin.",
        look_for: "A Two-String Kite or an Empty Rectangle that fails by a place or two. Add a \
            third house that takes care of those.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1)],
    },
    Lesson {
        id: "mutant-jellyfish",
        name: "Mutant Jellyfish",
        rule: "This is a mutant fish with four houses of any kind in the base, and four in the \
            cover. A victim must see every fin.",
        look_for: "Suppose that one candidate is true, and strike out what it sees. If four \
            houses can then no longer all have the digit, they are the base.",
        task: FINNED_TASK,
        form: Fixed(Marking::Candidates),
        requirements: &[Digits(1)],
    },
    Lesson {
        id: "kraken-x-wing",
        name: "Kraken X-Wing",
        rule: "Take a Finned X-Wing whose victim does not see a fin. A chain can stand in for \
            sight: if the victim were true, the chain would make the fin false. With every fin \
            false the X-Wing holds, and removes the victim after all. A victim of any digit is \
            false too, if chains lead from it to every fin and to all that the base has in one \
            cover line.",
        look_for: "An X-Wing that one fin spoils. Suppose that the fin is true, and follow \
            strong links until you reach something that the X-Wing would remove.",
        task: KRAKEN_TASK,
        form: AnySize(Marking::Candidates),
        requirements: &[],
    },
    Lesson {
        id: "kraken-swordfish",
        name: "Kraken Swordfish",
        rule: "The fish under a kraken may have any size. Either the Swordfish holds or a fin is \
            true, and a chain from each fin removes the same victim as the Swordfish does.",
        look_for: "A Swordfish with few fins, wherever they lie. Follow chains from each fin, \
            and note what they all remove.",
        task: KRAKEN_TASK,
        form: AnySize(Marking::Candidates),
        requirements: &[],
    },
    Lesson {
        id: "kraken-jellyfish",
        name: "Kraken Jellyfish",
        rule: "Either the Jellyfish holds or a fin is true, and a chain from each fin removes \
            the same victim as the Jellyfish does.",
        look_for: "A Jellyfish with few fins, wherever they lie. Follow chains from each fin, \
            and note what they all remove.",
        task: KRAKEN_TASK,
        form: AnySize(Marking::Candidates),
        requirements: &[],
    },
    Lesson {
        id: "forcing-chain",
        name: "Forcing Chain",
        rule: "One candidate of a cell must be true, and so must one place of a digit in a \
            house. If a chain from each of them removes the same candidate, that candidate is \
            false. The forums call this a Kraken Cell, Row, Column or Box.",
        look_for: "A cell or a house with three candidates, each of which has a strong link \
            nearby. Follow all three, and see where they meet.",
        task: "Mark all the candidates of the cell or the house, and every candidate of the \
            chains. Then mark the candidate to remove.",
        form: AnySize(Marking::Candidates),
        requirements: &[],
    },
];
