//! The examples at the foot of each command's help.

pub(super) const ALL: &str = "\
Examples:
  krakoku solve puzzles.txt
  krakoku hint pencilmarks.txt
  krakoku solve --format json puzzles.txt | krakoku verify

An INPUT is a file, `-`, or a position written out. Its format is detected.

Exit status:
  0    yes
  1    no: stuck, no solution or several, a step that does not verify, or nothing found
  2    bad usage or an unreadable input
  3    a time limit was hit
  141  verify or check: the output was closed before the end

An interrupted run says how to resume, and then dies by its signal.";

pub(super) const SOLVE: &str = "\
Examples:
  krakoku solve --brief --fold puzzles.txt
  krakoku solve --path short --format forum puzzle.txt
  krakoku solve --technique basics,fish --until kraken-fish puzzles.txt
  krakoku solve --format html puzzle.txt > walkthrough.html";

pub(super) const HINT: &str = "\
Examples:
  krakoku hint --degree where pencilmarks.txt
  krakoku hint --to-digit --near r5c5 puzzle.txt
  krakoku hint --apply puzzle.txt | krakoku hint
  krakoku hint --format svg pencilmarks.txt > step.svg";

pub(super) const FIND: &str = "\
Examples:
  krakoku find --technique exocet puzzles.txt
  krakoku find --finishing singles position.txt
  krakoku find --technique fish --max-size 7 --digit 4 --grid position.txt
  krakoku solve --technique basics --format json puzzle.txt | krakoku find --target 7r5c6";

pub(super) const WHY: &str = "\
Examples:
  krakoku why 7r5c6 position.txt
  krakoku why r5c6=7 position.txt
  krakoku why 'r5c6<>7' --grid position.txt";

pub(super) const CHECK: &str = "\
Examples:
  krakoku check '(7=4)r5c5 - r6c4 = r6c8 - (4=7)r4c8 => -7 r4c4' position.txt
  krakoku check post.txt puzzle.txt
  krakoku solve --format forum puzzle.txt | krakoku check - puzzle.txt
  krakoku check --format svg '(7): r1c9 = r7c9 - r7c2 = r3c2' position.txt > chain.svg";

pub(super) const RATE: &str = "\
Examples:
  krakoku rate --format csv puzzles.txt.gz > ratings.csv
  krakoku rate --format csv --columns patterns,depth,minlex puzzles.txt
  krakoku rate --columns grade,scanning puzzles.txt
  krakoku rate --shard 2/8 puzzles.txt
  krakoku rate --format csv --no-header more.txt >> ratings.csv";

pub(super) const SCAN: &str = "\
Examples:
  krakoku scan --has exocet:double puzzles.txt
  krakoku scan --needs kraken-fish:3 --count puzzles.txt
  krakoku scan --rating easy..medium puzzles.txt
  krakoku scan --rating 9.. puzzles.txt";

pub(super) const GENERATE: &str = "\
Examples:
  krakoku generate --count 10 --seed 1 --symmetry rotational --rating 4..6
  krakoku generate --count 10 --clues 36..38 --symmetry rotational --format csv
  krakoku generate --count 10 --rating easy --scanning ..200
  krakoku generate --teach swordfish
  krakoku generate --uses skyscraper --before
  krakoku generate --technique basics,kraken-fish --needs kraken-fish";

pub(super) const NEIGHBOURS: &str = "\
Examples:
  krakoku neighbours --remove 1 --add 1 puzzles.txt
  krakoku neighbours --remove 2 --add 2 --minimal --seen known.txt puzzles.txt";

pub(super) const MINIMISE: &str = "\
Examples:
  krakoku minimise puzzles.txt
  krakoku expand puzzles.txt | krakoku minimise --all --seen known.txt";

pub(super) const EXPAND: &str = "\
Examples:
  krakoku expand --distinct puzzles.txt";

pub(super) const SHEET: &str = "\
Examples:
  krakoku sheet --per-page 6 --title 'Week 12' puzzles.txt > sheet.html
  krakoku generate --count 8 --clues 30..32 --symmetry rotational | krakoku sheet > sheet.html";

pub(super) const BOOK: &str = "\
Examples:
  krakoku book --title 'A hundred puzzles' > book.html
  krakoku book easy=40 medium=40 hard=20 --per-page 6 --seed 1 > book.html
  krakoku book naked-pair x-wing swordfish --per-section 4 --title 'Patterns' > book.html";

pub(super) const CONVERT: &str = "\
Examples:
  krakoku convert --to pencilmarks puzzle.sdk
  krakoku convert --no-labels puzzles.csv
  krakoku convert --to minlex puzzles.txt | sort | uniq -d
  krakoku convert --to minlex --labels puzzles.txt | LC_ALL=C sort | uniq -D -w 81";

pub(super) const VERIFY: &str = "\
Examples:
  krakoku solve --format json puzzles.txt | krakoku verify";

pub(super) const COMPLETIONS: &str = "\
Examples:
  krakoku completions bash > ~/.local/share/bash-completion/completions/krakoku";

pub(super) const MANUAL: &str = "\
Examples:
  krakoku manual | man -l -";
