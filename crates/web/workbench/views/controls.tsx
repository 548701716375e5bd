// The small parts that several screens share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ButtonProps {
  action(): unknown;
  children?: ComponentChildren;
  /** Whether a double click must act only once. */
  once?: boolean;
  primary?: boolean;
  pressed?: boolean;
  /** A button that is greyed out keeps the focus, which one that is truly disabled would lose. */
  enabled?: boolean;
  /** Its name, if its content is no word. */
  label?: string;
  shortcut?: string;
  class?: string;
}

export function Button(props: ButtonProps) {
  const { action, enabled = true } = props;
  return (
    <button
      type="button"
      class={props.primary ? "primary" : props.class}
      data-once={props.once}
      title={props.label}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-disabled={!enabled}
      aria-keyshortcuts={props.shortcut}
      onClick={() => enabled && action()}
    >
      {props.children}
    </button>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** The value and the text of each option. */
  options: string[][];
  choose(value: string): void;
}

export function Choice({ label, value, options, choose }: ChoiceProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {options.map(([value, text = value]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface FieldProps {
  label: string;
  placeholder?: string;
  value: string;
  write(value: string): void;
  class?: string;
}

export function Field({ label, placeholder = label, value, write, class: kind }: FieldProps) {
  return (
    <input
      type="text"
      class={kind}
      aria-label={label}
      placeholder={placeholder}
      value={value}
      spellcheck={false}
      autocapitalize="off"
      onInput={(event) => write(event.currentTarget.value)}
    />
  );
}

/** Puts an element that was made outside Preact in the page. */
export function Embedded({ element }: { element: Element }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div class="embedded" ref={holder} />;
}

/** Actions by the key's name in lower case, such as `h`, `shift+3` or `control+z`. */
export type Shortcuts = Record<string, (() => unknown) | false | null | undefined>;

const FIELDS = "input:not([type=checkbox]), textarea, select";
const PRESSABLE = "button, summary, input";
/** A key that is held down repeats its action only if that is to move. */
const REPEATING = /^(arrow.*|control\+.*|[,.]|backspace)$/;

/** Answers these keys while the component is on the screen, unless a field has the focus. */
export function useShortcuts(shortcuts: Shortcuts) {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const name = nameOfKey(event);
      const action = !event.defaultPrevented && name && latest.current[name];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || REPEATING.test(name)) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

function nameOfKey(event: KeyboardEvent): string | null {
  const key = event.key.toLowerCase();
  const target = event.target as Element;
  if (event.altKey || (target.matches(FIELDS) && key !== "escape")) return null;
  if ((key === " " || key === "enter") && target.matches(PRESSABLE)) return null;
  const shift = event.shiftKey ? "shift+" : "";
  if (event.ctrlKey || event.metaKey) return `control+${shift}${key}`;
  // Shift changes a digit key's character, so the key is known by its place on the keyboard.
  const digit = /^Digit([1-9])$/.exec(event.code)?.[1];
  return digit ? shift + digit : key;
}
