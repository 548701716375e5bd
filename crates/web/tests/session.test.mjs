// The workbench's model and its storage, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import "fake-indexeddb/auto";
import { PACKAGE } from "../tools/chromium.mjs";
import { CHAINS, KRAKEN, NUGGET, scratch } from "./support.mjs";

const MODULES = [
  "session",
  ...["chain", "library", "library-file", "link", "version1", "work"].map((it) => `model/${it}`),
];
const outfile = join(scratch, "model.mjs");
buildSync({
  stdin: {
    contents: `export { initSync } from "krakoku-engine";
      ${MODULES.map((name) => `export * from "./${name}.ts";`).join("")}`,
    resolveDir: fileURLToPath(new URL("../workbench", import.meta.url)),
  },
  alias: { "krakoku-engine": fileURLToPath(new URL("engine.js", PACKAGE)) },
  bundle: true,
  format: "esm",
  outfile,
});
const model = await import(pathToFileURL(outfile).href);
model.initSync({ module: readFileSync(new URL("engine_bg.wasm", PACKAGE)) });

async function openTab(oldTexts = []) {
  const session = new model.Session({ onChange() {}, onNavigate() {} });
  await session.start(oldTexts, null);
  return session;
}

/** A generator of whole numbers below a bound. */
function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

// Each move leaves a trace that no other move leaves: a chain with a new text, or a colour on a
// candidate that has had none. Only the moves that remove such a trace on purpose are left out.
for (const seed of process.env.SEED ? [Number(process.env.SEED)] : [11, 222, 3333]) {
  test(`no work is lost to random actions in two tabs (seed ${seed})`, async () => {
    globalThis.indexedDB = new IDBFactory();
    const random = seeded(seed);
    const pick = (list) => list[random(list.length)];
    const tabs = [await openTab(), await openTab()];
    const traces = [];
    const collections = new Set();
    const cell = () => `r${1 + random(9)}c${1 + random(9)}`;
    const unpainted = [...Array(729).keys()].map(
      (n) => `${1 + (n % 9)}r${1 + (Math.floor(n / 9) % 9)}c${1 + Math.floor(n / 81)}`,
    );
    const leave = (tab, move, trace) => {
      if (!tab.work) return;
      tab.move(move);
      traces.push([tab.view.route.key, trace]);
    };
    const actions = [
      (tab) => tab.open(model.workOn(pick([KRAKEN, NUGGET, CHAINS]))),
      (tab) => tab.work && tab.open(model.readLink(model.writeLink({ work: tab.work })).work),
      (tab) => {
        const label = `list ${random(5)}`;
        tab.add(model.collectionOf(label, [{ line: 1, label, position: KRAKEN }]));
        collections.add(label);
      },
      (tab) => {
        const name = unpainted.pop();
        leave(tab, { type: "paint", name, colour: "blue" }, `"${name}":"blue"`);
      },
      (tab) => {
        const text = `chain ${traces.length}.`;
        leave(tab, { type: "switch-chain", text }, text);
      },
      (tab) =>
        tab.move({
          type: "edit",
          edit: { [pick(["digit", "note"])]: `${1 + random(9)}${cell()}` },
        }),
      (tab) => tab.move({ type: "restart" }),
      (tab) => ["undo", "redo"].map((type) => tab.move({ type })),
      (tab) => tab.work && tab.setDeleted(tab.view.route.key, random(2) === 0),
      (tab) => tab.merge(model.readLibrary(model.writeLibrary(pick(tabs).library))),
      (tab) => tab.storage.synchronise(),
      async (tab) => {
        await tab.storage.close();
        tabs[tabs.indexOf(tab)] = await openTab();
      },
    ];
    try {
      for (let turn = 0; turn < 250; turn++) await pick(actions)(pick(tabs));
    } finally {
      for (const tab of tabs) await tab.storage.close();
    }

    const last = await openTab();
    await last.storage.close();
    assert.ok(traces.length > 10);
    for (const [key, trace] of traces) {
      assert.ok(JSON.stringify(last.library.get(key)).includes(trace), `${trace} is missing`);
    }
    const names = model.entries(last.library, "collection").map(([, { name }]) => name);
    assert.deepEqual(names.sort(), [...collections].sort());
  });
}

test("imported work replaces ours only if it goes on from it", async () => {
  globalThis.indexedDB = new IDBFactory();
  const tab = await openTab();
  const place = (work, digit) => model.advance(work, { type: "edit", edit: { digit } });
  const ours = place(model.workOn(KRAKEN), "7r1c1");
  const added = (work) => tab.merge({ entries: [work], settings: null });
  const count = () => model.entries(tab.library, "work").length;
  const results = [ours, ours, place(ours, "6r1c2"), ours, place(ours, "1r1c2")].map((work) => [
    added(work),
    count(),
  ]);
  await tab.storage.close();
  assert.deepEqual(results, [
    [1, 1],
    [0, 1],
    [1, 1],
    [0, 1],
    [1, 2],
  ]);
});

test("imported work neither renames nor deletes ours", async () => {
  globalThis.indexedDB = new IDBFactory();
  const tab = await openTab();
  tab.open(model.workOn(KRAKEN, { name: "Ours" }));
  const further = model.advance(tab.work, { type: "edit", edit: { digit: "7r1c1" } });
  tab.merge({ entries: [{ ...further, name: "Theirs", isDeleted: true }], settings: null });
  await tab.storage.close();
  assert.deepEqual([tab.work.name, tab.work.isDeleted, tab.work.past.length], ["Ours", false, 1]);
});

test("a deletion is undone even after another tab has removed the entry for good", async () => {
  globalThis.indexedDB = new IDBFactory();
  const tab = await openTab();
  tab.open(model.workOn(KRAKEN, { name: "Ours" }));
  tab.setDeleted(tab.view.route.key, true);
  await tab.storage.synchronise();
  const other = await openTab();
  other.emptyDeleted();
  await other.storage.close();
  await tab.storage.synchronise();
  tab.view.notice.undo();
  await tab.storage.close();
  assert.deepEqual([tab.work?.name, tab.work?.isDeleted], ["Ours", false]);
});

/** Makes the storage too small for any collection, until the test ends. */
function refuseCollections(context) {
  const { put } = IDBObjectStore.prototype;
  return context.mock.method(IDBObjectStore.prototype, "put", function (item, key) {
    if (item.kind === "collection") throw new DOMException("", "QuotaExceededError");
    return put.call(this, item, key);
  });
}

const ONE_PUZZLE = [{ line: 1, label: "", position: KRAKEN }];

test("a collection that does not fit holds no other work back, and can be removed", async (context) => {
  globalThis.indexedDB = new IDBFactory();
  refuseCollections(context);
  const tab = await openTab();
  const key = tab.add(model.collectionOf("Large", ONE_PUZZLE));
  tab.open(model.workOn(NUGGET, { name: "Small" }));
  await tab.storage.synchronise();
  const failure = tab.storage.failure;
  const other = await openTab();
  await other.storage.close();
  tab.setDeleted(key, true);
  tab.emptyDeleted();
  await tab.storage.close();
  assert.deepEqual(
    [failure, other.work?.name, tab.storage.failure],
    ["the browser's storage is full", "Small", null],
  );
});

test("work of version 1 that did not fit is copied at the next start", async (context) => {
  globalThis.indexedDB = new IDBFactory();
  const oldTexts = [null, JSON.stringify({ puzzles: ONE_PUZZLE }), null];
  const refusal = refuseCollections(context);
  await (await openTab(oldTexts)).storage.close();
  refusal.mock.restore();
  const tab = await openTab(oldTexts);
  await tab.storage.close();
  assert.equal(model.entries(tab.library, "collection").length, 1);
});

test("a damaged library or link is refused in plain words", () => {
  const work = model.workOn(KRAKEN);
  const file = (fields) => JSON.stringify({ version: 2, entries: [work], ...fields });
  for (const [text, message] of [
    [file({}).slice(0, -9), "the library is damaged"],
    [file({ version: null }), "the library is damaged"],
    [file({ version: 3 }), "the library was exported by a later release"],
    [file({ entries: [work, null] }), "entry 2 is damaged"],
    [file({ entries: [{ ...work, chains: "text" }] }), "entry 1: a list is malformed"],
    [file({ settings: { without: 1 } }), "the list of settings is damaged"],
  ]) {
    assert.throws(() => model.readLibrary(text), { message });
  }
  for (const step of ["{", "null", "{}"]) {
    const link = `#board=${work.start}&step=${step}&v=2`;
    assert.throws(() => model.readLink(link), { message: "its step is malformed" });
  }
});

test("the digits of pencil marks that version 1 stored or linked become givens", () => {
  const state = (cells) => ({
    board: cells + ".-".repeat(79),
    label: "",
    colours: {},
    practised: "",
  });
  const history = { earlier: [state("s1.-")], current: state("s1.s2"), later: [] };
  const [work] = model.readStorage([JSON.stringify(history), null, null]).entries;
  assert.deepEqual([work.start, work.now.board], [state("g1.-").board, state("g1.s2").board]);
  const linked = model.readLink(`#board=${state("s1.-").board}&v=1`).work;
  assert.deepEqual([linked.start, linked.hasUnknownGivens], [work.start, true]);
});

test("the one history of version 1 becomes one piece of work for each puzzle", () => {
  const state = (puzzle, label, colours = {}) => {
    const board = model.workOn(puzzle).start;
    return { board, label, colours, isTyping: false, practised: "" };
  };
  const history = {
    earlier: [state(KRAKEN, "a"), state(KRAKEN, "a", { r1c1: "blue" }), state(NUGGET, "b")],
    current: state(NUGGET, "b", { r1c1: "pink" }),
    later: [state(CHAINS, "c"), state(NUGGET, "b", { r1c1: "green" })],
  };
  const { entries, faults } = model.readStorage([JSON.stringify(history), null, null]);
  const summary = ({ name, past, now, future }) => [
    name,
    past.length,
    now.colours.r1c1,
    future.length,
  ];
  assert.deepEqual(faults, []);
  assert.deepEqual(entries.map(summary), [
    ["a", 1, "blue", 0],
    ["b", 1, "pink", 1],
    ["c", 0, undefined, 0],
  ]);
});

test("the notes of version 1 count as complete only if every cell has some", () => {
  const rest = ".-".repeat(78);
  assert.equal(model.upgradeBoard(`12.s312.g4-${rest}`), `-3456789.s3-3456789.g4-${rest}`);
  assert.equal(model.upgradeBoard(`12..g4-${rest}`), `12..g4-${rest}`);
});

test("a pick is taken back whole, and a node keeps its digit", () => {
  assert.equal(model.withoutLastPick("(1=7)r5c5 - (7=8)r8c4 => -1 r1c1"), "(1=7)r5c5");
  assert.equal(model.withoutLastPick("(1=7)r5c5"), "");
  assert.equal(model.withNode("(1=7)r5c5", "7r8c4"), "(1=7)r5c5 - 7r8c4");
  assert.equal(model.withGroupMember("(1=7)r5c5 - r8c45", "7r8c6"), "(1=7)r5c5 - r8c45,r8c6");
  assert.throws(() => model.withGroupMember("7r5c5", "8r5c6"), /one digit/);
});
