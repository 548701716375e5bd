// The names of cells and candidates. A cell's index counts from 0, row by row.

import { SIDE } from "../../../render/web/board.js";

export const CELLS = SIDE * SIDE;
export const DIGITS = [..."123456789"];

export const rowOf = (cell: number) => Math.floor(cell / SIDE);
export const columnOf = (cell: number) => cell % SIDE;

/** `r5c6`, or with a digit `7r5c6`. */
export function nameOf(cell: number, digit = ""): string {
  return `${digit}r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

export const isName = (text: string) => /^[1-9]?r[1-9]c[1-9]$/.test(text);

/** The cell and the digit of a name. The digit of a cell's name is empty. */
export function readName(name: string): [cell: number, digit: string] {
  const [digit, row, column] = name.split(/[rc]/);
  return [(Number(row) - 1) * SIDE + Number(column) - 1, digit];
}

/** The cells of a board, with nothing in those that are not filled. */
export const withoutNotes = (cells: string) => cells.replace(/(?<![gs\d])\d+/g, "");
