//! Tables give one puzzle a row, with only its label.

use krakoku_formats::{Target, write};
use krakoku_grid::Position;
use krakoku_testdata::parse;

use crate::{PUZZLE, SOLUTION, entries, outcomes};

const RATE: &str = "puzzle,rating,technique,name,status,label,source,line,minlex\n";
const GENERATE: &str = "puzzle,rating,technique,name,solution,minlex\n";

#[test]
fn a_row_is_one_puzzle_and_its_label() {
    let plain: Position = parse(PUZZLE);
    let reduced: Position = parse(&format!("{PUZZLE}:211"));
    let rated = "$P,7.2,x-wing,X-Wing,solved,\"'=1;'@a, b\",/home/me/a.txt,3,$M";
    let generated = "$P,7.2,x-wing,X-Wing,$S,$M";
    for (position, target) in [
        (plain, Target::Line),
        (reduced, Target::Hodoku),
        (reduced, Target::Sukaku),
    ] {
        for (header, row, label) in [
            (RATE, rated, "=1;@a, b"),
            ("", rated, "=1;@a, b"),
            ("", "$P,,,,stuck,mine,a.txt,3,$M", "mine"),
            (GENERATE, generated, ""),
            ("", generated, ""),
            ("", "$P\t7.2\tX-Wing\t$M\t$S\t[b]mine;", "[b]mine;"),
            ("", "$P,$M", ""),
            ("id,puzzle,solution,clues\n", "7,$P,$S,21", "7"),
            ("Solution;Name;Puzzle\n", "$S;\"a\nb\";$P", "a\nb"),
            (
                "start\tanswer\tcomment\n",
                "$P\t$S\t<b>$S",
                &format!("<b>{SOLUTION}"),
            ),
            ("question,label\n", "$P,$S", ""),
            ("puzzle,name\n", "$P,5\" disk", "5\" disk"),
            ("puzzle\n", "$P", ""),
        ] {
            let row = row
                .replace("$P", &write(&position, target))
                .replace("$M", &write(&position.minlex(), target))
                .replace("$S", SOLUTION);
            let read = entries(format!("{header}{row}\n\n{row}\n"));
            assert_eq!(read.len(), 2, "{header}{row}");
            for entry in read {
                assert_eq!(entry.position.marks(), position.marks(), "{row}");
                assert_eq!(entry.label, label, "{header}{row}");
                assert_eq!(entry.header.as_deref(), header.lines().next(), "{row}");
            }
        }
    }
}

#[test]
fn a_field_may_hold_a_grid() {
    let grid = write(&parse(PUZZLE), Target::Grid);
    assert_eq!(
        outcomes(format!("id,puzzle\n1,\"{grid}\"\n2,{PUZZLE}\n")),
        [PUZZLE; 2]
    );
}

#[test]
fn a_line_after_a_table_keeps_its_own_label() {
    let read = entries(format!("puzzle,clues\n{PUZZLE},21\n{PUZZLE}\ta, b\n"));
    assert_eq!((&*read[1].label, &read[1].header), ("a, b", &None));
}

#[test]
fn a_row_without_a_standard_puzzle_is_reported() {
    for (text, cause) in [
        (
            format!("{RATE},,,80 cells,error,,a.txt,3,"),
            "2: the record reports an error",
        ),
        (
            ",,,80 cells,error,,a.txt,3".to_owned(),
            "1: the record reports an error",
        ),
        (
            format!("puzzle,solution\nn/a,{SOLUTION}"),
            "2: the line has a solution but no puzzle",
        ),
        (
            format!("puzzle,variant\n{PUZZLE},killer"),
            "2: \"killer\" is a variant",
        ),
        (
            format!(r#"{{"puzzle":"{PUZZLE}","cages":[[1]]}}"#),
            "1: a puzzle with cages",
        ),
    ] {
        let read = outcomes(text);
        assert!(read.len() == 1 && read[0].starts_with(cause), "{read:?}");
    }
}
