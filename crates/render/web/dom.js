// Makes and finds elements. A text only ever becomes a text node, so it cannot act as markup.

const SVG_TAGS = ["svg", "g", "path", "text"];

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return /** @type {HTMLElement} */ (element);
}

/**
 * @param {Node | string} content
 * @param {() => void} action
 * @param {Record<string, string | number | boolean>} attributes
 */
export function button(content, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", action);
  return element;
}

/**
 * Greys a button out. It keeps the focus, which a button that is truly disabled would lose.
 * @param {Element} element
 * @param {boolean} isEnabled
 */
export function setEnabled(element, isEnabled) {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {Element} element
 * @param {boolean} isPressed
 */
export function setPressed(element, isPressed) {
  element.setAttribute("aria-pressed", String(isPressed));
}

/**
 * Scrolls a list, and nothing around it, so that an item is in view.
 * @param {HTMLElement} list
 * @param {Element | null | undefined} item
 */
export function reveal(list, item) {
  if (!(item instanceof HTMLElement)) return;
  const top = item.offsetTop - list.scrollTop;
  const room = list.clientHeight - item.offsetHeight;
  if (top < 0 || top > room) list.scrollTop = item.offsetTop - Math.max(0, room / 2);
}

/**
 * Puts a text on the clipboard, and says whether the browser allowed that.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
