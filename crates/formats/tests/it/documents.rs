//! JSON records and XML.

use krakoku_formats::ReadOptions;

use crate::{PUZZLE, SOLUTION, entries, gzip, outcomes};

#[test]
fn a_record_gives_its_last_position_and_its_label() {
    let record = format!(
        r#"{{"schema":1,"label":"a }}","position":"{PUZZLE}","end_position":"{SOLUTION}"}}"#
    );
    let spread = record.replace(",\"", ",\n  \"").replacen('{', "{\n", 1);
    let read = entries(format!("{record}\n{spread}\n[{record}]"));
    assert_eq!(
        read.iter().map(|entry| entry.line).collect::<Vec<_>>(),
        [1, 2, 7]
    );
    assert!(
        read.iter()
            .all(|entry| entry.position.to_string() == SOLUTION && entry.label == "a }")
    );
    assert_eq!(read[1].text, format!("{SOLUTION}\ta }}\n").as_bytes());
}

#[test]
fn a_bad_record_does_not_hide_the_next() {
    for (record, cause) in [
        (r#"{"schema":3}"#, "1: unknown schema 3"),
        (
            r#"{"schema":1,"status":"error","error":"80 cells"}"#,
            "1: the record reports an error",
        ),
        (r#"{"schema":1,"steps":["#, "1: broken JSON record"),
        (r#"{"schema":1,"posi"#, "1: broken JSON record"),
    ] {
        let read = outcomes(format!(
            "{record}\n{{\"schema\":1,\"position\":\"{PUZZLE}\"}}\n"
        ));
        assert!(
            read.len() == 2 && read[0].starts_with(cause) && read[1] == PUZZLE,
            "{read:?}"
        );
    }
}

#[test]
fn records_are_passed_on_with_their_lines() {
    let input = gzip("\u{FEFF}{\"a\":1}\r\n\nno JSON\n{\n\"b\":[\n{}\n]}".as_bytes());
    let read: Vec<_> = ReadOptions::new()
        .records(&input[..])
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        read,
        [
            (1, "{\"a\":1}".into()),
            (3, "no JSON".into()),
            (4, "{\n\"b\":[\n{}\n]}".into())
        ]
    );
    assert!(
        ReadOptions::new()
            .records(&b" \n"[..])
            .next()
            .unwrap()
            .is_err()
    );
}

#[test]
fn an_opensudoku_export_keeps_its_progress() {
    for (version, note, none) in [(1, "4,5,", "-"), (2, "24", "0")] {
        let cell = |digit| {
            if digit == '.' {
                format!("0|{none}|1|")
            } else {
                format!("{digit}|{none}|0|")
            }
        };
        let rest: String = PUZZLE[2..].chars().map(cell).collect();
        let game = format!("<game data=\"version: {version}&#10;7|{none}|1|0|{note}|1|{rest}\"/>");
        let document =
            format!("<opensudoku version=\"2\"><folder>\n{game}\n</folder></opensudoku>");
        assert_eq!(
            outcomes(document),
            [format!(":0000:x:+7{}:112 612 812:::", &PUZZLE[1..])]
        );
    }
}

#[test]
fn broken_xml_is_reported_after_its_good_games() {
    let document = format!("<opensudoku>\n<game data=\"12\"/>\n<game data='{PUZZLE}'/>");
    assert_eq!(
        outcomes(document),
        [
            "2: 2 cells, 81 expected",
            PUZZLE,
            "4: broken XML: it is cut short"
        ]
    );
}
