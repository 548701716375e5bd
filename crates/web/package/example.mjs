// Solves a puzzle, prints its hard steps, and has the result verified: node example.mjs

import { solve, verify } from "krakoku";

const puzzle = ".....24.8..9..73...4..3..7...7.....98..6..1...5..8....13...............2....59.6.";
const report = solve(puzzle, { path: "short" });

for (const step of report.steps.filter(({ rating }) => rating > 5)) {
  console.log(`${step.name}: ${step.notation} => ${step.eliminations.join(", ")}`);
}
console.log(`Rated ${report.rating}, and ${verify(report).status}.`);
