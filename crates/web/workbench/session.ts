// One tab's state: the library and the view, and the transitions between them. It knows nothing of
// the page, so it is tested without a browser.

import { type Review, review } from "./engine.ts";
import { type Input, respond } from "./model/input.ts";
import {
  type Contents,
  changingSettings,
  type Entry,
  entries,
  importing,
  importingProgress,
  keyFor,
  opening,
  SETTINGS_KEY,
  settingsOf,
  updating,
} from "./model/library.ts";
import { completeSettings, type Settings } from "./model/settings.ts";
import { readStorage } from "./model/version1.ts";
import {
  FIRST_VIEW,
  goingTo,
  NOTHING_ASKED,
  type Notice,
  type Route,
  type View,
} from "./model/view.ts";
import { advance, type Move, tidyName, type Work } from "./model/work.ts";
import { Storage } from "./storage.ts";

const MIGRATED_KEY = "migrated";

/** What a session tells its page. */
export interface Listener {
  onChange(): void;
  /** The user has gone to another place, which Back should return from. */
  onNavigate(route: Route): void;
}

export class Session {
  view = FIRST_VIEW;
  readonly storage = new Storage(() => this.#changed());

  #listener: Listener;
  /** The puzzle and the board that the view's questions are about. */
  #askedAbout = "";

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get library() {
    return this.storage.library;
  }

  get settings(): Settings {
    return settingsOf(this.library);
  }

  /** The work on the open puzzle, if one is open. */
  get work(): Work | null {
    const item = this.library.get(this.view.route.key);
    return item?.kind === "work" ? item : null;
  }

  /** The key of the puzzle that was used last. */
  get latestKey(): string | undefined {
    return entries(this.library, "work").find(([, work]) => !work.isDeleted)?.[0];
  }

  /**
   * Loads the library, and goes back to where the tab was, or else to the puzzle that was used last.
   * `oldTexts` are what the first version has in local storage.
   */
  async start(oldTexts: (string | null)[], route: Route | null) {
    await this.storage.synchronise();
    await this.#migrate(oldTexts);
    const key = this.latestKey;
    const usual: Route = key ? { screen: "board", key, tab: "play" } : FIRST_VIEW.route;
    this.show({ ...this.view, route: route ?? usual });
  }

  show(view: View) {
    this.view = view;
    this.#changed();
  }

  set(changes: Partial<View>) {
    this.show({ ...this.view, ...changes });
  }

  go(changes: Partial<Route>) {
    const route = { ...this.view.route, ...changes };
    if (JSON.stringify(route) !== JSON.stringify(this.view.route)) this.#listener.onNavigate(route);
    this.show(goingTo(this.view, route));
  }

  say(text: string, tone: Notice["tone"] = "plain", undo?: () => void) {
    this.set({ notice: { text, tone, undo } });
  }

  complain(cause: unknown) {
    this.say(sentence(cause), "bad");
  }

  /** Answers a key or a click on the board. */
  input(input: Input) {
    if (!this.work) return;
    try {
      const { view, move } = respond(this.view, this.work, input);
      if (view) this.show(view);
      if (move) this.move(move);
    } catch (error) {
      this.complain(error);
    }
  }

  /** Makes a move in the open puzzle, or tells the user why not. */
  move(move: Move) {
    const { work } = this;
    if (!work) return;
    const used = { lastUsed: Date.now(), isDeleted: false };
    try {
      this.update(this.view.route.key, work, (stored) => ({ ...advance(stored, move), ...used }));
    } catch (error) {
      return this.complain(error);
    }
    const isTyping = this.work?.now.cursor !== null;
    this.set({ notice: null, selected: isTyping ? null : this.view.selected });
  }

  update<T extends Entry>(key: string, entry: T, update: (entry: T) => T) {
    this.storage.change(updating(key, entry, update));
    this.#changed();
  }

  changeSettings(update: (settings: Settings) => Settings) {
    this.storage.change(changingSettings(update));
    this.#changed();
  }

  resetSettings() {
    const before = this.settings;
    this.changeSettings(() => completeSettings());
    this.say("The settings are reset.", "plain", () => this.changeSettings(() => before));
  }

  /** Adds a puzzle or a collection, unless the library has it. Returns its key. */
  add(entry: Entry): string {
    const key = keyFor(this.library, entry);
    this.storage.change(opening(key, entry, Date.now()));
    return key;
  }

  /** Adds a puzzle or a collection, and shows it. A puzzle comes with any earlier work on it. */
  open(entry: Entry) {
    this.reopen(this.add(entry));
    if (this.work?.past.length) this.say("Your earlier work on this puzzle is here.");
  }

  reopen(key: string) {
    const entry = this.library.get(key) as Entry;
    this.storage.change(opening(key, entry, Date.now()));
    this.go({ screen: entry.kind === "work" ? "board" : "collection", key, tab: "play" });
  }

  rename(key: string, name: string) {
    this.update(key, this.library.get(key) as Entry, (it) => ({ ...it, name: tidyName(name) }));
  }

  /** Moves an entry to the deleted ones, from where it can be restored. */
  setDeleted(key: string, isDeleted: boolean) {
    const own = this.library.get(key) as Entry;
    const mark = (isDeleted: boolean) => this.update(key, own, (it) => ({ ...it, isDeleted }));
    mark(isDeleted);
    if (isDeleted) this.say("Deleted.", "plain", () => mark(false));
  }

  /** Removes the deleted entries for good, but none that another tab has gone on with. */
  emptyDeleted() {
    const isDeleted = (item: unknown) => (item as Entry | undefined)?.isDeleted;
    for (const [key, item] of [...this.library]) {
      if (!isDeleted(item)) continue;
      this.storage.change({ key, apply: (stored) => (isDeleted(stored) ? undefined : stored) });
    }
    this.say("The deleted entries are gone for good.");
  }

  /** Adds what another library has and this one lacks. Returns how many entries that is. */
  merge({ entries, progress = [], settings }: Contents): number {
    let added = 0;
    for (const entry of entries) {
      const change = importing(this.library, entry);
      if (!change) continue;
      this.storage.change(change);
      added++;
    }
    for (const ofLesson of progress) this.storage.change(importingProgress(ofLesson));
    // Settings that the user has chosen here stay as they are.
    if (settings) {
      const apply = (stored: unknown) => completeSettings((stored as Settings) ?? settings);
      this.storage.change({ key: SETTINGS_KEY, apply });
    }
    this.#changed();
    return added;
  }

  /** The old texts are left where they are, so nothing is lost even if this fails. */
  async #migrate(texts: (string | null)[]) {
    const done = this.library.get(MIGRATED_KEY);
    const isDone = done?.kind === "migrated" && done.texts.every((text, i) => text === texts[i]);
    if (isDone || texts.every((text) => text === null)) return;
    const { faults, ...contents } = readStorage(texts);
    this.merge(contents);
    if (faults.length > 0) return this.complain(`older work cannot be read: ${faults.join("; ")}`);
    // Work that could not be stored must be copied again at the next start.
    await this.storage.synchronise();
    if (this.storage.failure) return;
    this.storage.change({ key: MIGRATED_KEY, apply: () => ({ kind: "migrated", texts }) });
  }

  #changed() {
    const about = `${this.view.route.key} ${this.work?.now.board}`;
    if (about !== this.#askedAbout) this.view = { ...this.view, asked: NOTHING_ASKED };
    this.#askedAbout = about;
    this.#listener.onChange();
  }
}

export const reviewOf = (work: Work): Review => review(work.now.board, work.start);

/** A message of the engine's, with the capital letter and the full stop that it may lack. */
export function sentence(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  const startsWithName = /^\d?r\d|^\S+\.\w+[:,]/.test(text);
  const capitalised = startsWithName ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?]$/.test(text) ? capitalised : `${capitalised}.`;
}
