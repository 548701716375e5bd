// The techniques, their order and the limits, as the engine's options.

import { constants } from "./module.ts";
import { load, save } from "./storage.ts";
import type { Options } from "./types.ts";

export interface Settings {
  /** The ids of all techniques, in the order in which they are tried. */
  order: string[];
  /** Those that are switched off. */
  without: string[];
  /** The engine's options by name, as their fields have them. An empty one takes its default. */
  limits: Record<string, string>;
}

const DEFAULT_ORDER = constants.techniques.map(({ id }) => id);

export const DEFAULTS: Settings = {
  order: DEFAULT_ORDER,
  without: [],
  limits: {
    max_chain: String(constants.max_chain),
    max_size: String(constants.max_size),
    max_fins: "",
    links: "",
    kraken_houses: "basic",
    uniqueness: "auto",
    notation: "eureka",
    time_limit: String(constants.time_limit),
  },
};

const listeners: (() => void)[] = [];

export let settings = load("settings", complete) ?? DEFAULTS;

/** A technique that the stored order lacks goes after the one that it follows by default. */
function complete(stored: Settings): Settings {
  const isKnown = (id: string) => DEFAULT_ORDER.includes(id);
  const order = stored.order.filter(isKnown);
  for (const [index, id] of DEFAULT_ORDER.entries()) {
    if (!order.includes(id)) order.splice(order.indexOf(DEFAULT_ORDER[index - 1]) + 1, 0, id);
  }
  const limits = { ...DEFAULTS.limits, ...stored.limits };
  return { order, without: stored.without.filter(isKnown), limits };
}

export function onSettingsChange(listener: () => void) {
  listeners.push(listener);
}

export function changeSettings(changes: Partial<Settings>) {
  settings = { ...settings, ...changes };
  save("settings", settings);
  for (const listener of listeners) listener();
}

/** The options that every search takes. */
export function searchOptions(): Options {
  const { notation: _, time_limit, ...limits } = settings.limits;
  return {
    ...Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== "")),
    technique: settings.order,
    without: settings.without,
    time_limit: Number(time_limit),
  };
}
