// Explains the signs of the forums' notation that a text uses.

import { make } from "./dom.js";

/** @type {[sign: RegExp, example: string, meaning: string][]} */
const SIGNS = [
  [/r\d+c\d/, "r5c6", "the cell in row 5 and column 6"],
  [/r\d\d+c\d|r\d+c\d\d/, "r5c12", "several cells: r5c1 and r5c2"],
  [/b\d/, "b4", "box 4, counted row by row from the top left"],
  [/b\dp\d/, "b4p2", "the second cell of box 4"],
  [/<>/, "r5c6<>7", "7 is eliminated from r5c6"],
  [/c\d=\d/, "r5c6=7", "7 is placed in r5c6"],
  [/\(\d+\)[rb]|\dr\d+c/, "(7)r5c6", "the candidate 7 in r5c6, also written 7r5c6"],
  [/ = |\(\d+=\d+\)/, "A = B", "a strong link: if A is false, B is true"],
  [/ - |\(\d+-\d+\)/, "A - B", "a weak link: if A is true, B is false"],
  [/\(\d+[=-]\d+\)/, "(7=4)r5c5", "a link between two digits of the same cells"],
  [/ == | -- /, "== and --", "a strong and a weak link that a pattern proves"],
  [/\\/, "r25\\c37", "base houses, and after the backslash the houses that cover them"],
  [/ f:/, "f:r2c6", "a fin in r2c6"],
  [/ ef:/, "ef:r2c6", "an endo-fin in r2c6"],
  [/\dr\d+c\d+ -> |\)r\d+c\d+ -> /, "->", "an exocet's base, and then its targets"],
  [/stte/, "stte", "singles to the end: only singles are needed after it"],
  [/btte/, "btte", "basics to the end: only singles, locked candidates and subsets are needed"],
];

/**
 * The terms and meanings of a description list.
 * @param {string} text
 */
export function explainSigns(text) {
  const used = SIGNS.filter(([sign]) => sign.test(text));
  return used.flatMap(([, example, meaning]) => [make("dt", {}, example), make("dd", {}, meaning)]);
}
