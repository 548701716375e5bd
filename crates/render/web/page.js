// Draws the page's steps from its data, which `src/page.rs` writes. Text only ever goes into text nodes.

/**
 * @typedef {[string, string] | [string, string, number, number]} Shape A path, or a text and its centre.
 * @typedef {{color: number, aside: boolean, shapes: Shape[]}} Layer One chain, or one argument of a net.
 * @typedef {{tints: Shape[], marks: Shape[], layers: Layer[], legend: [Shape[], string][]}} Drawing
 * @typedef {{conclusions: string, rating: number, hard: boolean, notation: string,
 *   details: [string, number, string, Shape[]][], words: string, drawing: Drawing}} Step
 * @typedef {{board: number, name: string, step: Step | null}} Frame
 * @typedef {{title: string, ending: string, boards: {cells: string, line: string}[], frames: Frame[]}} Walk
 */

const CELL = 72;
const PITCH = 22;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Walk[]} */
const walks = JSON.parse(byId("data").textContent ?? "[]");
const picker = /** @type {HTMLSelectElement} */ (byId("walk"));

/** What is shown. A line of -1 is all of them, and an empty digit is none. */
const state = { walk: 0, frame: 0, line: -1, digit: "", hardestFirst: false };
const walk = () => walks[state.walk];
const frame = () => walk().frames[state.frame];

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(Node | string)} children
 */
function make(tag, attributes, ...children) {
  const element = ["svg", "g", "path", "text"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Shape[]} shapes */
function draw(shapes = []) {
  return shapes.map((shape) =>
    shape.length === 2
      ? make("path", { class: shape[0], d: shape[1] })
      : make("text", { class: shape[0], x: shape[2], y: shape[3] }, shape[1]),
  );
}

/**
 * Text that wraps at spaces, and not at the hyphen in `(5-2)r7c1`.
 * @param {string} text
 */
function unbroken(text) {
  const words = text.split(/( )/).map((word) => (/\S-\S/.test(word) ? make("span", { class: "term" }, word) : word));
  return make("span", {}, ...words);
}

/**
 * Scrolls a list, and not the page, so that an item is in view.
 * @param {HTMLElement} list
 * @param {Element | null} item
 */
function reveal(list, item) {
  if (!(item instanceof HTMLElement)) return;
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight) list.scrollTop = item.offsetTop - 30;
}

function showDigits() {
  /** @type {Shape[]} */
  const digits = [];
  let spots = "";
  for (const [place, cell] of walk().boards[frame().board].cells.split(" ").entries()) {
    const [x, y] = [((place % 9) + 0.5) * CELL, (Math.floor(place / 9) + 0.5) * CELL];
    const filled = { g: "given", s: "solved" }[cell[0]];
    for (const digit of filled ? cell[1] : cell) {
      const fade = state.digit && digit !== state.digit ? " faded" : "";
      const [across, down] = [((Number(digit) - 1) % 3) - 1, Math.floor((Number(digit) - 1) / 3) - 1];
      if (filled) digits.push([filled + fade, digit, x, y]);
      else digits.push([`candidate${fade}`, digit, x + across * PITCH, y + down * PITCH]);
      if (!filled && digit === state.digit) spots += `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h-${CELL}z`;
    }
  }
  byId("digits").replaceChildren(...draw(digits));
  byId("spots").replaceChildren(...draw([["spot", spots]]));
  for (const button of byId("highlight").children) {
    button.setAttribute("aria-pressed", String(button.textContent === state.digit));
  }
}

function showLayers() {
  const layers = frame().step?.drawing.layers ?? [];
  const details = frame().step?.details ?? [];
  const [label, picked, , spotlight = []] = details[state.line] ?? [];
  const shown = layers.filter((layer, place) => (label ? place === picked : !layer.aside));
  const dim = spotlight.length > 0 ? " dim" : "";
  const groups = shown.map(({ color, shapes }) => make("g", { class: `c${color}${dim}` }, ...draw(shapes)));
  byId("layers").replaceChildren(...draw(spotlight), ...groups);
  const noun = details[0]?.[3].length ? "line" : "chain";
  byId("chains").hidden = details.length < 2;
  byId("chain").textContent = `Next ${noun}`;
  const one = noun === "line" ? `Line ${label}: discs are causes, squares follow` : `Only chain ${label}`;
  byId("showing").textContent = label ? one : `${details.length} ${noun}s`;
  for (const [place, line] of [...byId("details").children].entries()) {
    line.setAttribute("aria-pressed", String(place === state.line));
  }
}

function showFrame() {
  const { name, step } = frame();
  const count = walk().frames.filter((each) => each.step).length;
  byId("count").textContent = step ? `${state.frame + 1} of ${count}` : "End";
  byId("name").textContent = name;
  byId("conclusions").textContent = step ? `⇒ ${step.conclusions}` : "";
  byId("notation").replaceChildren(unbroken(step?.notation ?? ""));
  byId("words").textContent = step?.words ?? "";
  byId("notice").textContent = "";
  byId("tints").replaceChildren(...draw(step?.drawing.tints));
  byId("marks").replaceChildren(...draw(step?.drawing.marks));
  const keys = (step?.drawing.legend ?? []).map(([shapes, meaning]) => {
    const sample = make("svg", { class: "art", viewBox: "-18 -14 36 28", "aria-hidden": true }, ...draw(shapes));
    return make("li", {}, sample, meaning);
  });
  byId("legend").replaceChildren(...keys);
  const lines = (step?.details ?? []).map(([label, layer, text], place) => {
    const bullet = make("b", { class: `c${step?.drawing.layers[layer].color}` }, label);
    const line = make("button", { type: "button" }, bullet, unbroken(text));
    line.addEventListener("click", () => pickLine(place === state.line ? -1 : place));
    return line;
  });
  byId("details").replaceChildren(...lines);
  byId("back").setAttribute("aria-disabled", String(state.frame === 0));
  byId("next").setAttribute("aria-disabled", String(state.frame === walk().frames.length - 1));
  byId("hard").setAttribute("aria-disabled", String(nextHard() < 0));
  showDigits();
  showLayers();
  showCurrent();
}

function showList() {
  const entries = [...walk().frames.entries()];
  if (state.hardestFirst) entries.sort(([, a], [, b]) => (b.step?.rating ?? 0) - (a.step?.rating ?? 0));
  const items = entries.map(([place, { name, step }]) => {
    const columns = step ? [`${place + 1}`, `${name} ⇒ ${step.conclusions}`, step.rating.toFixed(1)] : ["", name, ""];
    const spans = columns.map((text) => make("span", {}, text));
    return make("li", {}, make("a", { href: fragment(place), class: step?.hard ? "hard" : "" }, ...spans));
  });
  byId("steps").replaceChildren(...items);
  byId("order").setAttribute("aria-pressed", String(state.hardestFirst));
  byId("ending").textContent = walk().ending;
  picker.selectedIndex = state.walk;
}

function showCurrent() {
  const link = byId("steps").querySelector(`[href="${fragment(state.frame)}"]`);
  byId("steps").querySelector("[aria-current]")?.removeAttribute("aria-current");
  link?.setAttribute("aria-current", "step");
  reveal(byId("steps"), link);
}

/**
 * `#12` is step 12, and `#3-12` is that of the third puzzle.
 * @param {number} place
 */
function fragment(place) {
  return walks.length > 1 ? `#${state.walk + 1}-${place + 1}` : `#${place + 1}`;
}

function followFragment() {
  const [, puzzle = 1, step = 1] = /^#(?:(\d+)-)?(\d+)$/.exec(location.hash) ?? [];
  const place = walks[Number(puzzle) - 1] ? Number(puzzle) - 1 : 0;
  if (place !== state.walk || !byId("steps").firstChild) {
    state.walk = place;
    showList();
  }
  state.frame = Math.max(0, Math.min(Number(step), walk().frames.length) - 1);
  state.line = -1;
  showFrame();
}

/** @param {number} place */
function go(place) {
  if (!walk().frames[place]) return;
  Object.assign(state, { frame: place, line: -1 });
  showFrame();
  history.replaceState(null, "", fragment(place));
}

function nextHard() {
  return walk().frames.findIndex(({ step }, place) => place > state.frame && step?.hard);
}

/** @param {number} line */
function pickLine(line) {
  state.line = frame().step?.details[line] ? line : -1;
  showLayers();
  reveal(byId("details"), byId("details").children.item(state.line));
}

/** @param {string} digit */
function highlight(digit) {
  state.digit = digit === state.digit ? "" : digit;
  showDigits();
}

/**
 * Copies a text, or shows it where the browser does not allow that.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    byId("notice").textContent = `Copied: ${text}`;
  } catch {
    byId("notice").textContent = text;
    getSelection()?.selectAllChildren(byId("notice"));
  }
}

/** @type {[key: string, button: string | null, action: () => void][]} */
const commands = [
  ["arrowleft", "back", () => go(state.frame - 1)],
  ["arrowright", "next", () => go(state.frame + 1)],
  ["home", null, () => go(0)],
  ["end", null, () => go(walk().frames.length - 1)],
  ["h", "hard", () => go(nextHard())],
  ["p", "copy", () => copy(walk().boards[frame().board].line)],
  ["l", "link", () => copy(new URL(fragment(state.frame), location.href).href)],
  ["c", "chain", () => pickLine(state.line + 1)],
  ["x", null, () => pickLine(state.line - 1)],
  ["d", "order", reorder],
  ["escape", null, showAll],
];

function reorder() {
  state.hardestFirst = !state.hardestFirst;
  showList();
  showCurrent();
  if (state.hardestFirst) byId("steps").scrollTop = 0;
}

function showAll() {
  pickLine(-1);
  highlight("");
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target === picker) return;
  const command = commands.find(([key]) => key === event.key.toLowerCase());
  if (command) command[2]();
  else if (/^[1-9]$/.test(event.key)) highlight(event.key);
  else return;
  event.preventDefault();
}

if (walks.length > 0) {
  for (const [, button, action] of commands) if (button) byId(button).addEventListener("click", action);
  for (const button of byId("highlight").children) {
    button.addEventListener("click", () => highlight(button.textContent ?? ""));
  }
  picker.addEventListener("change", () => {
    location.hash = `#${picker.selectedIndex + 1}-1`;
  });
  addEventListener("keydown", press);
  addEventListener("hashchange", followFragment);
  followFragment();
}
