// What the browser keeps between visits. Each item is JSON with a version, and every later release
// must go on reading each version that an earlier one wrote.

import { complain } from "./status.ts";

const VERSION = 1;

type Item = "work" | "settings" | "collection";

/** An item that cannot be read is copied aside. If even that fails, it is never written over. */
const unreadable = new Set<Item>();

const keyOf = (item: Item) => `krakoku:${item}`;

/** The stored item, as `check` gives it back. `check` throws if the item is damaged. */
export function load<T>(item: Item, check: (stored: T) => T): T | null {
  let text: string | null;
  try {
    text = localStorage.getItem(keyOf(item));
  } catch {
    // A browser that forbids storage has none to read. Saving will say so.
    return null;
  }
  if (text === null) return null;
  try {
    const { version, ...stored } = JSON.parse(text);
    if (version !== VERSION) throw new Error(`version ${version} is not known to this release`);
    return check(stored);
  } catch (error) {
    const copy = `${keyOf(item)}:unreadable`;
    complain(`the stored ${item} cannot be read: ${(error as Error).message}`);
    if (!write(copy, text)) unreadable.add(item);
    return null;
  }
}

export function save(item: Item, value: object) {
  const text = JSON.stringify({ version: VERSION, ...value });
  if (unreadable.has(item) || !write(keyOf(item), text)) {
    complain(`this browser will not store the ${item}, so a reload loses it`);
  }
}

function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
