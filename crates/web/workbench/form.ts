// Finds the page's controls, and listens to them.

import { byId } from "../../render/web/dom.js";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const field = (id: string) => byId(id) as Field;

export function onClick(id: string, action: () => unknown) {
  byId(id).addEventListener("click", () => action());
}

/** The form is never sent anywhere. */
export function onSubmit(id: string, action: () => unknown) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export function addOptions(id: string, values: string[], label = (value: string) => value) {
  byId(id).append(...values.map((value) => new Option(label(value), value)));
}
