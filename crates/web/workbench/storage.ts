// Keeps the library in IndexedDB, in step with the other tabs.
//
// A tab never writes an item from its own memory. It applies its change to the stored item, inside
// one transaction, so the changes of two tabs add up and neither overwrites the other's.

import { type IDBPDatabase, openDB } from "idb";
import type { Change, Item, Library } from "./model/library.ts";

const DATABASE = "krakoku";
const ITEMS = "items";
/** A token for each item, which changes with it. A tab reloads only the items whose token is new. */
const REVISIONS = "revisions";

export class Storage {
  /** Why the last write failed. The changes are kept, and are tried again with the next one. */
  failure: string | null = null;

  #database: IDBPDatabase | null = null;
  #stored = new Map<string, { item: Item; revision: number }>();
  #unwritten: Change[] = [];
  #library = new Map<string, Item>();
  /** Reads and writes take turns. */
  #queue = Promise.resolve();
  #otherTabs = new BroadcastChannel(DATABASE);
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#otherTabs.onmessage = () => this.synchronise();
  }

  /** What is stored, with this tab's changes that are not yet written. */
  get library(): Library {
    return this.#library;
  }

  get hasUnwritten(): boolean {
    return this.#unwritten.length > 0;
  }

  /** Makes a change at once, and stores it soon. If the change throws, nothing has changed. */
  change(change: Change) {
    this.#applyToLibrary(change.key, change.apply(this.#library.get(change.key)));
    this.#unwritten.push(change);
    this.synchronise();
  }

  /** Writes this tab's changes, and reads those of the others. */
  synchronise(): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      try {
        await this.#writeAndRead();
        this.failure = null;
      } catch (error) {
        this.failure = describe(error);
        // The browser may have closed the connection, so the next try opens another.
        this.#database?.close();
        this.#database = null;
      }
      this.#onChange();
    });
    return this.#queue;
  }

  async close() {
    await this.#queue;
    this.#otherTabs.close();
    this.#database?.close();
  }

  async #writeAndRead() {
    this.#database ??= await openDB(DATABASE, 1, {
      upgrade(database) {
        database.createObjectStore(ITEMS);
        database.createObjectStore(REVISIONS);
      },
    });
    const { written, errors } = await writeWhatFits(this.#database, [...this.#unwritten]);
    if (written.size > 0) this.#otherTabs.postMessage("changed");
    try {
      await this.#read(this.#database);
    } finally {
      // They are stored by now, and must not be applied a second time.
      this.#unwritten = this.#unwritten.filter((change) => !written.has(change));
    }
    this.#library = new Map([...this.#stored].map(([key, { item }]) => [key, item]));
    for (const change of this.#unwritten) {
      this.#applyToLibrary(change.key, replay(change, this.#library.get(change.key)));
    }
    if (errors.length > 0) throw errors[0];
  }

  async #read(database: IDBPDatabase) {
    const transaction = database.transaction([ITEMS, REVISIONS]);
    const revisions = transaction.objectStore(REVISIONS);
    const [keys, tokens] = await Promise.all([revisions.getAllKeys(), revisions.getAll()]);
    const load = async (key: string, revision: number) => {
      const known = this.#stored.get(key);
      if (known?.revision === revision) return [key, known] as const;
      return [key, { item: await transaction.objectStore(ITEMS).get(key), revision }] as const;
    };
    this.#stored = new Map(await Promise.all(keys.map((key, i) => load(String(key), tokens[i]))));
  }

  #applyToLibrary(key: string, item: Item | undefined) {
    if (item) this.#library.set(key, item);
    else this.#library.delete(key);
  }
}

/** Each item has a transaction of its own, so one that is too large holds no other back. */
async function writeWhatFits(database: IDBPDatabase, changes: Change[]) {
  const byKey = new Map<string, Change[]>();
  for (const change of changes) byKey.set(change.key, [...(byKey.get(change.key) ?? []), change]);
  const written = new Set<Change>();
  const errors: unknown[] = [];
  for (const [key, ofItem] of byKey) {
    try {
      await write(database, key, ofItem);
      for (const change of ofItem) written.add(change);
    } catch (error) {
      errors.push(error);
    }
  }
  return { written, errors };
}

/** Only the outcome is stored, so removing an item that never fitted takes no room. */
async function write(database: IDBPDatabase, key: string, changes: Change[]) {
  const transaction = database.transaction([ITEMS, REVISIONS], "readwrite");
  const items = transaction.objectStore(ITEMS);
  const revisions = transaction.objectStore(REVISIONS);
  const writeAll = async () => {
    let item: Item | undefined = await items.get(key);
    for (const change of changes) item = replay(change, item);
    if (item) await Promise.all([items.put(item, key), revisions.put(Math.random(), key)]);
    else await Promise.all([items.delete(key), revisions.delete(key)]);
  };
  const abort = (error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  await Promise.all([writeAll().catch(abort), transaction.done]);
}

/** A move that another tab's move has made impossible, such as a note in a filled cell, is void. */
function replay(change: Change, stored: Item | undefined): Item | undefined {
  try {
    return change.apply(stored);
  } catch {
    return stored;
  }
}

function describe(error: unknown): string {
  const { name, message } = error as Error;
  return name === "QuotaExceededError" ? "the browser's storage is full" : message || name;
}
