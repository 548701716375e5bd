// A link to a board: `#board=…&label=…&v=1`. The version comes last, so that a link which has been
// cut short is noticed. Every later release must go on reading this version.

const VERSION = "1";

export interface Linked {
  board: string;
  label: string;
}

export function linkTo({ board, label }: Linked): string {
  const fields = new URLSearchParams(label ? { board, label } : { board });
  fields.set("v", VERSION);
  return new URL(`#${fields}`, location.href).href;
}

/** What a link holds, or null if the text is no such link. It throws if the link is damaged. */
export function readLink(text: string): Linked | null {
  const fragment = /^\S*#(board=\S*)$/.exec(text.trim())?.[1];
  if (!fragment) return null;
  const fields = new URLSearchParams(fragment);
  const version = fields.get("v");
  if (!version) throw new Error("it has been cut short");
  if (version !== VERSION) throw new Error("it was made by a later release");
  return { board: fields.get("board") ?? "", label: fields.get("label") ?? "" };
}
