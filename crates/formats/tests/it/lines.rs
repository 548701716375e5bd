//! Puzzles on one line.

use krakoku_formats::{ErrorKind, Format, read_str};

use crate::{PUZZLE, SOLUTION, entries, outcomes, outcomes_as};

fn in_groups(width: usize, separator: &str) -> String {
    (0..81)
        .step_by(width)
        .map(|start| &PUZZLE[start..start + width])
        .collect::<Vec<_>>()
        .join(separator)
}

#[test]
fn the_rest_of_a_line_is_its_label() {
    for (line, label) in [
        ("P # for Zoë · №１", "for Zoë · №１"),
        ("#12 P", "12"),
        ("7,P,S,21,3.5", "7,21,3.5"),
        ("S;P", ""),
        ("P:S", ""),
        ("\"a, b\",\"P\",\"S\",\"c\"", "a, b,c"),
        ("P,\"say \"\"hi\"\"\"", "say \"hi\""),
        ("=\"P\"", ""),
        ("[code]P[/code]", ""),
        ("P: a hard one", "a hard one"),
        ("P\t7.2\tX-Wing\tmine", "7.2\tX-Wing\tmine"),
        ("see https://example.org/play/?s=P&x=1", "see"),
    ] {
        let [entry] = &entries(line.replace('P', PUZZLE).replace('S', SOLUTION))[..] else {
            panic!("{line}")
        };
        assert_eq!(
            (entry.position.to_string().as_str(), entry.label.as_str()),
            (PUZZLE, label),
            "{line}"
        );
    }
}

#[test]
fn a_library_line_may_stand_among_fields() {
    let line = format!(":0000:x:+7{}:512 612:::", &PUZZLE[1..]);
    for rest in ["\t7.2\tname\tlabel: 1", ",7.2,aic", " # note", " note"] {
        assert_eq!(
            outcomes(format!("puzzle,rating,technique\n{line}{rest}")),
            [line.as_str()]
        );
    }
    assert!(outcomes(format!("{PUZZLE}:512 61"))[0].starts_with("1: among the deleted"));
}

#[test]
fn cells_may_be_separated() {
    for (width, separator) in [
        (1, ","),
        (1, ", "),
        (1, " "),
        (1, "\t"),
        (3, " "),
        (9, " "),
        (9, "/"),
        (27, "|"),
    ] {
        assert_eq!(
            outcomes(in_groups(width, separator)),
            [PUZZLE],
            "{width} {separator:?}"
        );
    }
    assert_eq!(outcomes(in_groups(1, ",").replace('.', "")), [PUZZLE]);
    assert_eq!(
        outcomes(format!("[{}]", in_groups(1, ",").replace('.', "0"))),
        [PUZZLE]
    );
}

#[test]
fn what_is_nearly_a_puzzle_is_refused() {
    for (line, cause) in [
        (format!("{PUZZLE}5"), "82 cells, 81 expected"),
        (format!("{} 5", &PUZZLE[..80]), "80 cells, 81 expected"),
        (
            format!("{},{SOLUTION}", &PUZZLE[7..]),
            "74 cells, 81 expected",
        ),
        (PUZZLE[..15].to_owned(), "15 cells, 81 expected"),
        (PUZZLE.replace('.', "o"), "character 1: unexpected 'o'"),
        (in_groups(1, ",")[2..].to_owned(), "80 cells, 81 expected"),
        (format!("3.9E+73,{SOLUTION}"), "a spreadsheet has rounded"),
        (
            format!(",{SOLUTION}"),
            "the line has a solution but no puzzle",
        ),
        ("123456789".repeat(80), "720 characters, 729 expected"),
        (
            format!("X9B{}", "0a".repeat(81)),
            "X9B (Sudoku X) is a variant",
        ),
        (
            format!("S9B{}", "0a".repeat(80)),
            "160 characters, 162 expected",
        ),
        (
            "https://sudoku.coach/en/s/4AbC".to_owned(),
            "the link does not hold its puzzle",
        ),
        (
            "SCv7_32_f2e8ajibdp1i235s1fllhcgd".to_owned(),
            "broken sudoku.coach state",
        ),
    ] {
        let read = outcomes(format!("puzzle,solution\n{PUZZLE}\n{line}\n{PUZZLE}\n"));
        let is_right = matches!(&read[..], [a, error, b] if a == PUZZLE && b == PUZZLE && error.starts_with(&format!("3: {cause}")));
        assert!(is_right, "{line}: {read:?}");
    }
}

#[test]
fn nine_lines_are_one_sukaku_if_every_digit_is_in_its_place() {
    let text = format!("{}\n", "123456789".repeat(9)).repeat(9);
    assert_eq!(outcomes(&text), [".".repeat(81)]);
    assert_eq!(outcomes_as(&text, Some(Format::Line)).len(), 9);
}

#[test]
fn a_forced_format_refuses_the_others() {
    assert_eq!(
        outcomes_as(PUZZLE, Some(Format::Sukaku)),
        ["1: the format is line, and sukaku was asked for"]
    );
    assert!(
        Format::ALL
            .iter()
            .all(|&format| format.id().parse() == Ok(format))
    );
}

#[test]
fn every_puzzle_of_a_line_is_read_or_reported() {
    let other = krakoku_testdata::puzzles()[0].to_string();
    for line in [
        r#"["P", "Q"]"#,
        "['P','Q']",
        "P Q",
        "7,P,S,Q",
        "Compare P with Q, please",
    ] {
        let line = line
            .replace('P', PUZZLE)
            .replace('Q', &other)
            .replace('S', SOLUTION);
        assert_eq!(outcomes(&line), [PUZZLE, &other], "{line}");
    }
    let damaged = format!(r#"["{PUZZLE}", "{}", "{other}"]"#, &other[1..]);
    assert_eq!(
        outcomes(damaged),
        [PUZZLE, "1: 80 cells, 81 expected", &other]
    );
    assert_eq!(outcomes(format!("{PUZZLE} # from {other}")), [PUZZLE]);
    assert_eq!(
        outcomes(format!(
            "{PUZZLE},https://example.org/?s={}",
            PUZZLE.replace('.', "0")
        )),
        [PUZZLE]
    );
}

#[test]
fn a_full_stop_is_told_from_a_blank() {
    let zeros = PUZZLE.replace('.', "0");
    for line in [
        format!("It is {zeros}."),
        format!("It is {PUZZLE}."),
        format!("Is it **{PUZZLE}**?"),
    ] {
        assert_eq!(outcomes(&line), [PUZZLE], "{line}");
    }
    assert_eq!(
        outcomes(format!("It is {}.", &zeros[1..])),
        ["1: 80 cells, 81 expected"]
    );
    assert_eq!(
        outcomes(format!("It is .{PUZZLE}")),
        ["1: 82 cells, 81 expected"]
    );
    assert_eq!(outcomes(format!("{PUZZLE}.")), ["1: 82 cells, 81 expected"]);
}

#[test]
fn a_count_of_solutions_is_told_from_a_deleted_candidate() {
    let has_293 =
        ".....24.8.....73...4..3..7...7.....98..6..1...5..8....13...............2....59.6.";
    assert_eq!(outcomes(format!("{has_293}:293")), [has_293]);
    assert_eq!(
        outcomes(format!("{PUZZLE}:211")),
        [format!(":0000:x:{PUZZLE}:211:::")]
    );
    // The first is a digit of the solution, and the second is no candidate.
    assert_eq!(outcomes(format!("{PUZZLE}:512\n{PUZZLE}:311")), [PUZZLE; 2]);
    assert_eq!(
        outcomes(format!("{PUZZLE}:1:{SOLUTION}\n{PUZZLE}:211")),
        [PUZZLE; 2]
    );
}

#[test]
fn each_fault_has_its_kind() {
    for (line, kind) in [
        (PUZZLE[1..].to_owned(), ErrorKind::Malformed),
        (format!("3{}", &PUZZLE[1..]), ErrorKind::Impossible),
        (format!("{PUZZLE}|r1c2-=5"), ErrorKind::Ambiguous),
        (format!("{PUZZLE},512 612"), ErrorKind::Ambiguous),
        (
            format!("https://www.sudokuwiki.org/Jigsaw.aspx?shape=1&bd={PUZZLE}"),
            ErrorKind::Unsupported,
        ),
        (
            "There are 6670903752021072936960 grids.".to_owned(),
            ErrorKind::NoPuzzle,
        ),
    ] {
        assert_eq!(
            read_str(&line).next().unwrap().unwrap_err().kind(),
            kind,
            "{line}"
        );
    }
}

#[test]
fn digits_from_zero_are_told_by_their_blank() {
    let cell = |cell: char| {
        cell.to_digit(10)
            .map_or("null".to_owned(), |it| (it - 1).to_string())
    };
    let cells = Vec::from_iter(PUZZLE.chars().map(cell));
    let rows = Vec::from_iter(cells.chunks(9).map(|row| format!("[{}]", row.join(", "))));
    for text in [
        format!("[{}]", cells.join(",")),
        format!("[\n  {}\n]", cells.join(",\n  ")),
        format!(
            "[\n{}\n]",
            rows.join(", ").replace('[', "[\n").replace(", ", ",\n")
        ),
        format!("[{}]", rows.join(",\n")),
        format!("{{\"puzzle\": [{}]}}", rows.join(",")),
    ] {
        assert_eq!(outcomes(&text), [PUZZLE], "{text}");
    }
}
