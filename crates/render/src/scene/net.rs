//! A forcing net: a strand for each argument, whose nodes are numbered as the lines of its text are.

use krakoku_chains::{Argument, Claim, Inference, Node};
use krakoku_grid::{Candidate, CandidateSet, Position};

use super::{Arrow, ArrowKind, Line, Part, PartKind, Scene, Strand};

/// A longer argument has an arrow only from the latest cause of each inference, or it would hide the grid.
const FULLY_DRAWN: usize = 8;

impl Scene {
    pub(super) fn add_argument(&mut self, position: &Position, argument: &Argument) {
        let place = self.strands.len();
        self.strands.push(Strand::default());
        let mut strand = Strand {
            is_aside: place > 0,
            ..Strand::default()
        };
        let assumption = Node::from(argument.assumption());
        strand.settle(
            assumption,
            true,
            self.next_line(place, &[], assumption.candidates()),
        );
        for inference in argument.inferences() {
            match inference {
                Inference::Forced { node, causes, .. } => {
                    let line = self.next_line(place, causes, node.candidates());
                    let mut causes: Vec<&Claim> = causes.iter().collect();
                    if argument.inferences().len() > FULLY_DRAWN {
                        let age = |cause: &&Claim| {
                            strand
                                .nodes
                                .iter()
                                .position(|node| node.0 == subject(cause))
                        };
                        causes = causes.into_iter().max_by_key(age).into_iter().collect();
                    }
                    causes
                        .into_iter()
                        .for_each(|cause| strand.point(cause, *node, ArrowKind::Forces));
                    strand.settle(*node, true, line);
                }
                Inference::Refuted(lemma) => {
                    self.add_argument(position, lemma);
                    strand.settle(lemma.assumption().into(), false, self.lines.len());
                }
            }
        }
        let lost = argument.emptied().candidates() & position.live();
        self.next_line(place, argument.causes(), lost);
        strand.contradict(lost, argument.causes());
        self.strands[place] = strand;
    }

    /// Gives the next line of the text to a strand. Returns its number.
    fn next_line(&mut self, strand: usize, causes: &[Claim], effect: CandidateSet) -> usize {
        let causes = causes
            .iter()
            .map(|cause| subject(cause).candidates())
            .collect();
        self.lines.push(Line {
            label: (self.lines.len() + 1).to_string(),
            strand,
            causes,
            effect,
        });
        self.lines.len()
    }
}

impl Strand {
    fn settle(&mut self, node: Node, is_true: bool, line: usize) {
        self.nodes.push((node, is_true));
        self.numbers.push((node, line));
    }

    /// Adds an arrow, and its start too if that was settled by an outer argument.
    fn point(&mut self, cause: &Claim, to: Node, kind: ArrowKind) {
        let from = subject(cause);
        if self.nodes.iter().all(|node| node.0 != from) {
            self.nodes
                .insert(0, (from, matches!(cause, Claim::True(_))));
        }
        self.arrows.push(Arrow { from, to, kind });
    }

    fn contradict(&mut self, lost: CandidateSet, causes: &[Claim]) {
        for candidate in lost {
            if let Some(cause) = causes.iter().find(|cause| removes(cause, candidate)) {
                self.point(cause, candidate.into(), ArrowKind::Weak);
            }
            self.nodes.push((candidate.into(), false));
        }
        let cells = lost.cells();
        self.parts.push(Part {
            kind: PartKind::Emptied,
            cells,
            letter: '!',
            tag: String::from("!"),
            name: "contradiction",
        });
    }
}

fn subject(claim: &Claim) -> Node {
    match *claim {
        Claim::True(node) => node,
        Claim::False(candidate) => candidate.into(),
    }
}

fn removes(claim: &Claim, candidate: Candidate) -> bool {
    matches!(claim, Claim::True(node) if node.candidates().common_foes().contains(candidate))
}
