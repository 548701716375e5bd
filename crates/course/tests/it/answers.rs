//! Right answers, other instances and near misses, for every lesson.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use fastrand::Rng;
use krakoku_course::{Answer, Clutter, Drill, Lesson, Marking, Outcome, lessons};
use krakoku_grid::{CandidateSet, CellSet, Position, Query, Solutions};
use krakoku_solver::{Finding, Options, Solver, Step, Task, Technique};

/// `KRAKOKU_DRILLS` asks for more.
const DRILLS_PER_LESSON: u64 = 4;
const MOST_OTHER_INSTANCES: usize = 6;

static DRILLS: LazyLock<Vec<(&Lesson, Drill)>> = LazyLock::new(|| {
    let count = std::env::var("KRAKOKU_DRILLS").map_or(DRILLS_PER_LESSON, |it| it.parse().unwrap());
    let clutter = |seed| [Clutter::Low, Clutter::High][seed as usize % 2];
    let of_lesson = |lesson: &'static Lesson| {
        (0..count).map(move |seed| (lesson, lesson.drill(clutter(seed), seed).unwrap()))
    };
    lessons().flat_map(of_lesson).collect()
});

#[track_caller]
fn reason(lesson: &Lesson, position: &Position, answer: &Answer, outcomes: &[Outcome]) -> String {
    let verdict = lesson.check(position, answer);
    assert!(
        outcomes.contains(&verdict.outcome),
        "{} in {position}\n{} => {} false, {} true\n{:?}: {}",
        lesson.id,
        answer.pattern,
        answer.eliminations,
        answer.placements,
        verdict.outcome,
        verdict.reason,
    );
    verdict.reason
}

fn solution(position: &Position) -> CandidateSet {
    match position.solutions() {
        Solutions::One(solution) => solution.candidates(),
        _ => panic!("{position} has not one solution"),
    }
}

/// The lesson's steps in a drill that have another pattern than its own.
fn other_instances(lesson: &Lesson, drill: &Drill) -> Vec<Answer> {
    let kind = |step: &Step| match step.finding() {
        Finding::Single(single) => Some(single.kind()),
        _ => None,
    };
    let options = match lesson.marking() {
        Marking::Nothing => {
            Options::with_techniques([Technique::HiddenSingle, Technique::NakedSingle])
        }
        _ => Options::for_task(Task::Solve, &[lesson.id.parse().unwrap()], &[]),
    };
    let mut answers = vec![Answer::of(&drill.position, &drill.step)];
    let state = Solver::new(options).start(&drill.position);
    state.find_each(Query::new().every_pattern(), |step| {
        let answer = Answer::of(&drill.position, &step);
        let is_new = answers.iter().all(|known| known.pattern != answer.pattern);
        if is_new && kind(&step) == kind(&drill.step) && step.sources().is_empty() {
            answers.push(answer);
        }
        if answers.len() > MOST_OTHER_INSTANCES {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    answers.split_off(1)
}

#[test]
fn the_drills_own_step_is_right() {
    for (lesson, drill) in &*DRILLS {
        let answer = Answer::of(&drill.position, &drill.step);
        let reason = reason(lesson, &drill.position, &answer, &[Outcome::Right]);
        assert!(reason.starts_with("Right."), "{reason}");
    }
}

#[test]
fn any_other_instance_is_right() {
    let mut lessons_with_others = Vec::new();
    for (lesson, drill) in &*DRILLS {
        for answer in other_instances(lesson, drill) {
            let reason = reason(lesson, &drill.position, &answer, &[Outcome::Right]);
            assert!(reason.starts_with("Right."), "{reason}");
            lessons_with_others.push(lesson.id);
        }
    }
    lessons_with_others.dedup();
    assert!(lessons_with_others.len() > lessons().count() / 2);
}

#[test]
fn one_of_several_eliminations_is_right_and_is_told_of_the_others() {
    for (lesson, drill) in &*DRILLS {
        let mut answer = Answer::of(&drill.position, &drill.step);
        if answer.eliminations.len() > 1 && answer.placements.is_empty() {
            answer.eliminations = answer.eliminations.iter().take(1).collect();
            let reason = reason(lesson, &drill.position, &answer, &[Outcome::Right]);
            assert!(
                reason.starts_with("Right. It also "),
                "{}: {reason}",
                lesson.id
            );
        }
    }
}

#[test]
fn a_pattern_that_lacks_a_cell_is_told_what_it_lacks() {
    let complaints = [
        "also holds",
        "your marks lie in",
        "Your marks",
        "These cells are no",
    ];
    for (lesson, drill) in &*DRILLS {
        let whole = Answer::of(&drill.position, &drill.step);
        if whole.pattern.cells().len() < 2 {
            continue;
        }
        let without = |cell| Answer {
            pattern: whole.pattern - drill.position.marks_in(CellSet::of(cell)),
            ..whole
        };
        // Some cells of a loop or a cluster can be spared, but never all.
        let is_wrong = |it: &Answer| lesson.check(&drill.position, it).outcome == Outcome::Wrong;
        let answer = whole.pattern.cells().iter().map(without).find(is_wrong);
        let reason = reason(
            lesson,
            &drill.position,
            &answer.expect(lesson.id),
            &[Outcome::Wrong],
        );
        let is_specific = complaints.iter().any(|it| reason.contains(it));
        assert!(is_specific, "{}: {reason}", lesson.id);
    }
}

#[test]
fn a_conclusion_that_does_not_follow_is_named() {
    for (lesson, drill) in &*DRILLS {
        let position = &drill.position;
        let mut answer = Answer::of(position, &drill.step);
        let solution = solution(position);
        let expected = if lesson.marking() == Marking::Nothing {
            let wrong = (position.live() - solution).first().unwrap();
            answer.placements = CandidateSet::of(wrong);
            match lesson.id {
                "naked-single" => format!("{} has other candidates too", wrong.cell()),
                _ => String::from("could also go in"),
            }
        } else {
            let outside = position.live() - answer.pattern;
            let right = (solution & outside).first().unwrap();
            answer.eliminations.insert(right);
            format!("{} can still be {}", right.cell(), right.digit())
        };
        let reason = reason(lesson, position, &answer, &[Outcome::Wrong]);
        assert!(reason.contains(&expected), "{}: {reason}", lesson.id);
    }
}

#[test]
fn marking_the_whole_board_is_not_right() {
    for (lesson, drill) in &*DRILLS {
        if lesson.marking() != Marking::Nothing {
            let answer = Answer {
                pattern: drill.position.live(),
                ..Answer::of(&drill.position, &drill.step)
            };
            let not_right = [Outcome::Wrong, Outcome::OtherTechnique];
            reason(lesson, &drill.position, &answer, &not_right);
        }
    }
}

#[test]
fn no_altered_answer_with_a_false_conclusion_is_called_sound() {
    let mut rng = Rng::with_seed(1);
    for (lesson, drill) in &*DRILLS {
        let position = &drill.position;
        let solution = solution(position);
        for _ in 0..8 {
            let mut answer = Answer::of(position, &drill.step);
            let mut any_of = |set: CandidateSet| CandidateSet::from_iter(rng.choice(set.iter()));
            answer.pattern = (answer.pattern - any_of(answer.pattern)) | any_of(position.live());
            let near = (answer.pattern.conflicts() | answer.pattern) & position.live();
            answer.eliminations = any_of(near & solution);
            answer.placements = any_of(near - solution);
            reason(lesson, position, &answer, &[Outcome::Wrong]);
        }
    }
}
