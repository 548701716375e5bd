//! The houses, cells and candidates of fish and of the smaller patterns.

use krakoku_fish::Body;
use krakoku_grid::{CandidateSet, HouseSet, Pattern, Position, Truth, TruthKind};
use krakoku_solver::{Finding, Step};

use super::{AreaKind, Role, Scene};

impl Scene {
    pub(super) fn add_pattern(&mut self, position: &Position, step: &Step) {
        let proof = step.deduction().truths.candidates() & position.live();
        match step.finding() {
            Finding::Single(single) => self.tint_truth(single.truth(), "house"),
            Finding::LockedCandidates(locked) => {
                self.tint(AreaKind::Base, HouseSet::of(locked.base()), "base");
                self.tint(AreaKind::Cover, HouseSet::of(locked.cover()), "cover");
                self.mark(Role::Pattern, proof);
            }
            Finding::Subset(subset) => {
                self.tint(AreaKind::Base, HouseSet::of(subset.house()), "house");
                self.mark(Role::Pattern, proof);
            }
            Finding::Fish(fish) => self.add_fish(fish.body()),
            Finding::Kraken(kraken) => self.add_fish(kraken.body()),
            Finding::SueDeCoq(pattern) => {
                self.tint(
                    AreaKind::Base,
                    pattern.houses().into_iter().collect(),
                    "houses",
                );
                let names = ["in both houses", "in the line", "in the box"];
                for (cells, name) in pattern.parts().into_iter().zip(names) {
                    self.parts.push(self.set(cells, name));
                }
                self.mark(Role::Pattern, proof);
            }
            Finding::Deadly(deadly) => {
                self.mark(Role::Guardian, deadly.guardians());
                self.mark(Role::Pattern, (deadly.pattern() & position.marks()) | proof);
            }
            Finding::ForcingChain(forcing) => {
                self.tint_truth(forcing.stem(), "stem");
                self.mark(Role::Pattern, forcing.stem().candidates() & position.live());
            }
            Finding::Aic(_) | Finding::Exocet(_) | Finding::Net(_) => {}
            _ => self.mark(Role::Pattern, proof),
        }
    }

    fn add_fish(&mut self, body: &Body) {
        self.tint(AreaKind::Base, body.base(), "base");
        self.tint(AreaKind::Cover, body.cover(), "cover");
        let roles = [
            (Role::EndoFin, body.endo_fins()),
            (Role::Fin, body.fins()),
            (Role::Pattern, body.cells()),
        ];
        for (role, cells) in roles {
            self.mark(role, CandidateSet::of_digit(body.digit(), cells));
        }
    }

    fn tint_truth(&mut self, truth: Truth, name: &str) {
        if let TruthKind::House(_, house) = truth.kind() {
            self.tint(AreaKind::Base, HouseSet::of(house), name);
        }
    }
}
