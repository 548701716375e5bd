// The techniques, their order and the limits, and the engine's options that they come to.

import { constants, type Options } from "../engine.ts";

export interface Settings {
  kind: "settings";
  /** The ids of the techniques, in the order in which they are tried. */
  order: string[];
  /** Those that are switched off. */
  without: string[];
  /** The engine's options by name, as their fields have them. An empty one takes its default. */
  limits: Record<string, string>;
}

export const allTechniques = () => constants().techniques.map(({ id }) => id);

/** The settings that were stored, with defaults for whatever their release did not know. */
export function completeSettings(stored: Partial<Settings> = {}): Settings {
  const all = allTechniques();
  const isKnown = (id: string) => all.includes(id);
  const order = [...new Set(stored.order)].filter(isKnown);
  // A technique that the order lacks goes after the one that it follows by default.
  for (const [index, id] of all.entries()) {
    if (!order.includes(id)) order.splice(order.indexOf(all[index - 1]) + 1, 0, id);
  }
  const limits = {
    max_chain: String(constants().max_chain),
    max_size: String(constants().max_size),
    max_fins: "",
    links: "",
    kraken_houses: "basic",
    uniqueness: "auto",
    notation: "eureka",
    time_limit: String(constants().time_limit),
    ...stored.limits,
  };
  return { kind: "settings", order, without: (stored.without ?? []).filter(isKnown), limits };
}

export function withLimit(settings: Settings, name: string, value: string): Settings {
  return { ...settings, limits: { ...settings.limits, [name]: value } };
}

export function withTechnique(settings: Settings, id: string, isOn: boolean): Settings {
  const others = settings.without.filter((other) => other !== id);
  return { ...settings, without: isOn ? others : [...others, id] };
}

/** Moves a technique to this place in the order, or to the nearest end. */
export function withPlace(settings: Settings, id: string, place: number): Settings {
  const order = settings.order.filter((other) => other !== id);
  order.splice(Math.max(0, place), 0, id);
  return { ...settings, order };
}

export function techniquesInUse({ order, without }: Settings): string[] {
  return order.filter((id) => !without.includes(id));
}

/** The options of every search, the notation apart. */
export function searchOptions(settings: Settings): Options {
  const { notation: _, time_limit, ...limits } = settings.limits;
  const hasUsualOrder = String(settings.order) === String(allTechniques());
  return {
    ...Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== "")),
    technique: hasUsualOrder ? null : settings.order,
    ban: settings.without,
    time_limit: Number(time_limit),
  };
}
