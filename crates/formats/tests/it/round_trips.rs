//! What is written reads back.

use krakoku_formats::{Target, write};
use krakoku_grid::Position;
use krakoku_testdata::{parse, positions};

use crate::{PUZZLE, SOLUTION, entries};

#[test]
fn each_target_reads_back_as_far_as_it_holds_the_position() {
    let mut all = positions();
    all.extend([
        Position::empty(),
        parse(PUZZLE),
        parse(PUZZLE),
        parse(SOLUTION),
        parse::<Position>(SOLUTION).minlex(),
    ]);
    for &target in Target::ALL {
        assert_eq!(target.id().parse(), Ok(target));
        let written: Vec<String> = all.iter().map(|position| write(position, target)).collect();
        assert_eq!(written[0].contains('\n'), !target.is_one_line());
        let read = entries(written.join(if target.is_one_line() { "\n" } else { "\n\n" }));
        assert_eq!(read.len(), all.len(), "{target:?}");
        for (entry, position) in read.iter().zip(&all) {
            match target {
                Target::Line | Target::Grid => {
                    assert_eq!(entry.position.values(), position.values());
                }
                Target::Pencilmarks | Target::Sukaku => {
                    assert_eq!(entry.position.marks(), position.marks());
                }
                Target::Minlex => assert_eq!(entry.position.minlex_line(), position.minlex_line()),
                _ => assert_eq!(entry.position, *position),
            }
        }
    }
}
