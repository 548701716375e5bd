//! Colouring and chains.

use crate::lesson::Form::AnySize;
use crate::lesson::Requirement::{Bivalue, Digits};
use crate::{Lesson, Marking};

const CHAIN_TASK: &str = "Mark both ends of every strong link, and then the candidates to remove.";

pub(super) const CHAINS: &[Lesson] = &[
    Lesson {
        id: "coloring",
        name: "Colouring",
        rule: "Follow the strong links of one digit, and give their ends two colours in turn. \
            One colour is all true, and the other all false. So remove a candidate if it sees \
            both colours, and a whole colour if two of its candidates see each other. If a \
            colour of one cluster sees a colour of another, one of the two opposite colours is \
            true.",
        look_for: "A digit with many strong links that share their ends.",
        task: CHAIN_TASK,
        form: AnySize(Marking::Candidates),
        requirements: &[Digits(1)],
    },
    Lesson {
        id: "x-chain",
        name: "X-Chain",
        rule: "Two candidates that see each other cannot both be true. That is a weak link. Join \
            strong links of one digit by weak ones. If the first candidate is false, the second \
            is true, the third is false, and so on until the last is true. So one end is true, \
            and you can remove what sees both ends. Two or three places in one line of a box can \
            act as one end of a link.",
        look_for: "A Skyscraper or a kite with one link more. Draw the strong links of a digit, \
            and see which ends see each other.",
        task: CHAIN_TASK,
        form: AnySize(Marking::Candidates),
        requirements: &[Digits(1)],
    },
    Lesson {
        id: "xy-chain",
        name: "XY-Chain",
        rule: "A cell with two candidates is a strong link too. Join such cells so that each \
            sees the next, and passes a digit on to it. Say that the first and the last are left \
            with a 3. If the first is not 3, the last is. So remove 3 from every cell that sees \
            both.",
        look_for: "Many cells with two candidates. Suppose that one takes a digit, and follow \
            what that forces until its other digit comes up.",
        task: "Mark the cells of the chain, and then the candidates to remove.",
        form: AnySize(Marking::Cells),
        requirements: &[Bivalue],
    },
    Lesson {
        id: "aic",
        name: "Alternating Inference Chain",
        rule: "An AIC takes strong and weak links in turn, and may mix cells with houses. It \
            begins and ends with a strong link, so one of its ends is true. Remove every \
            candidate that conflicts with both ends. If the ends conflict with each other, the \
            chain is a loop, and each weak link removes what conflicts with both its sides.",
        look_for: "Start at a strong link, and suppose that one end is false. Follow what is \
            forced, and at each true candidate ask what it and your start both remove.",
        task: CHAIN_TASK,
        form: AnySize(Marking::Candidates),
        requirements: &[],
    },
];
