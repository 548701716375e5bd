// The Steps tab, which lists every step of the position.

import { addOptions, field, onSubmit } from "../form.ts";
import { constants } from "../module.ts";
import { DIGITS } from "../names.ts";
import { search } from "../search.ts";
import { settings } from "../settings.ts";
import { addPanel, picking } from "../tabs.ts";
import type { Options } from "../types.ts";
import { Viewer } from "../viewer.ts";

const LISTED = constants.techniques.filter(({ is_listed }) => is_listed).map(({ id }) => id);

const apply = () => viewer.apply();
const viewer: Viewer = new Viewer("steps-viewer", { label: "Apply", run: apply });

const technique = field("filter-technique");
const digit = field("filter-digit");
const victim = field("filter-victim");

/** A technique that is chosen here is sought even if the settings leave it out. */
function techniqueOptions(): Options {
  if (technique.value) return { technique: [technique.value], without: [] };
  if (victim.value.trim()) return {};
  return { technique: settings.order.filter((id) => LISTED.includes(id)) };
}

async function list() {
  viewer.show(null);
  const filters = { digit: digit.value || null, target: victim.value.trim() || null };
  const options = { distinct: true, ...filters, ...techniqueOptions() };
  const answer = await search("find", options, "Listing the steps");
  if (answer) viewer.show(answer);
}

addOptions(
  "filter-technique",
  constants.techniques.map(({ id }) => id),
);
addOptions("filter-digit", DIGITS, (value) => `Digit ${value}`);
technique.addEventListener("change", list);
digit.addEventListener("change", list);
victim.addEventListener("input", () => victim.value === "" && list());
onSubmit("filters", list);

addPanel("steps", {
  viewer,
  refresh: () => viewer.answer || list(),
  forget() {
    viewer.show(null);
    victim.value = "";
  },
  ...picking((candidate) => {
    victim.value = victim.value === candidate ? "" : candidate;
    list();
  }),
  keys: { a: apply },
});
