// The Settings tab: the limits, and the techniques in their order.

import { button, byId, make, setEnabled } from "../../../render/web/dom.js";
import { onClick, onSubmit } from "../form.ts";
import { constants } from "../module.ts";
import { changeSettings, DEFAULTS, settings } from "../settings.ts";
import { addPanel } from "../tabs.ts";

const limits = byId("limits") as HTMLFormElement;

function readLimits() {
  if (!limits.reportValidity()) return;
  const values = [...new FormData(limits)].map(([name, value]) => [name, String(value)]);
  changeSettings({ limits: Object.fromEntries(values) });
}

function move(id: string, way: number) {
  const order = [...settings.order];
  const index = order.indexOf(id);
  if (!order[index + way]) return;
  order.splice(index, 1);
  order.splice(index + way, 0, id);
  changeSettings({ order });
}

function toggle(id: string) {
  const others = settings.without.filter((other) => other !== id);
  changeSettings({ without: settings.without.includes(id) ? others : [...others, id] });
}

function techniqueRow(id: string, index: number) {
  const summary = constants.techniques.find((technique) => technique.id === id)?.summary ?? "";
  const box = make("input", { type: "checkbox", id: `use-${id}` }) as HTMLInputElement;
  box.checked = !settings.without.includes(id);
  box.addEventListener("change", () => toggle(id));
  const label = make("label", {}, box, ` ${id} `, make("span", { class: "soft" }, summary));
  const mover = (arrow: string, when: string, way: number) => {
    const attributes = { id: `${when}-${id}`, "aria-label": `Try ${id} ${when}` };
    const element = button(arrow, () => move(id, way), attributes);
    setEnabled(element, settings.order[index + way] !== undefined);
    return element;
  };
  return make("li", {}, label, mover("↑", "earlier", -1), mover("↓", "later", 1));
}

function show() {
  for (const element of limits.querySelectorAll<HTMLInputElement>("[name]")) {
    element.value = settings.limits[element.name];
  }
  // The rows are made anew, and the focus must stay with its technique.
  const focused = byId("techniques").querySelector(":focus")?.id;
  byId("techniques").replaceChildren(...settings.order.map(techniqueRow));
  if (focused) byId(focused).focus();
}

limits.addEventListener("change", readLimits);
onSubmit("limits", readLimits);
onClick("defaults", () => changeSettings(DEFAULTS));

addPanel("settings", { refresh: show });
