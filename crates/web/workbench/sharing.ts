// Hands what is on the screen to the user: by the clipboard, or as a file.

import { figure as figureOfPosition } from "krakoku-engine";
import { byId, copyText, make } from "../../render/web/dom.js";
import type { Scene } from "./app.ts";
import { writeLibrary } from "./model/library-file.ts";
import { writeLink } from "./model/link.ts";
import type { Session } from "./session.ts";

/** The pixels of a PNG for each unit of its figure. */
const PNG_SCALE = 2;
/** The browser has long read a file by then. */
const KEEP_FILE_MILLISECONDS = 60_000;
const SVG = "image/svg+xml";

/** Copies a text. Where the browser does not allow that, it offers the text to be copied by hand. */
export async function copy(session: Session, text: string, what: string) {
  if (await copyText(text)) return session.say(`Copied ${what}.`, "good");
  const words = `This browser will not copy ${what}, so copy it from here:`;
  session.set({ notice: { text: words, tone: "plain", toCopy: text } });
}

/** Copies a link to the board, and to the step that is drawn on it. */
export function copyLink({ session, work, request, shown }: Scene) {
  const { chain } = session.view.asked;
  const step = request && shown && { request, frame: shown.index, chain };
  // The address of a file would give away the user's folders, and nobody else could follow it.
  const isFile = location.protocol === "file:";
  const page = isFile ? "krakoku.html" : location.origin + location.pathname;
  const what = isFile ? "the link, which opens when it is pasted into a workbench" : "the link";
  copy(session, page + writeLink({ work, step }), what);
}

/** Copies the step with this index as a post for the forums, or else all steps. */
export function copyPost({ session, runner, request }: Scene, step?: number) {
  if (!request) return;
  runner.run({ kind: "post", request, step }, "Writing").then(
    (post) => copy(session, post, "the post"),
    (error) => session.complain(error),
  );
}

/** Saves the board as it is on the screen, with the legend and the words of its step. */
export async function savePicture(scene: Scene, format: "svg" | "png") {
  const { session, runner, request, shown, work, review } = scene;
  try {
    const figure =
      request && shown?.frame.step
        ? await runner.run(
            { kind: "figure", request, step: shown.index, label: work.label },
            "Drawing",
          )
        : figureOfPosition(review.line ?? ".".repeat(81), work.label);
    const svg = withBoardOnScreen(figure);
    const name = (shown?.frame.name ?? "position").toLowerCase().replace(/[^a-z0-9]+/g, "-");
    const file = format === "png" ? await toPng(svg) : new Blob([svg], { type: SVG });
    download(session, file, `${name}.${format}`);
  } catch (error) {
    session.complain(error);
  }
}

export function exportLibrary(session: Session) {
  const file = new Blob([writeLibrary(session.library)], { type: "application/json" });
  download(session, file, "krakoku-library.json");
}

/** The engine's figure, with the screen's board and the styles of that in place of its own. */
function withBoardOnScreen(figure: string): string {
  const board = byId("board");
  const picture = new DOMParser().parseFromString(figure, SVG);
  const parts = [...board.children].map((part) => picture.importNode(part, true));
  picture.getElementById("step")?.replaceChildren(...parts);

  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const isUsed = (rule: CSSRule) =>
    rule instanceof CSSStyleRule && board.querySelector(rule.selectorText);
  // The figure's own styles come last, since they have the dark theme.
  picture.querySelector("style")?.prepend(...rules.filter(isUsed).map((rule) => rule.cssText));
  return new XMLSerializer().serializeToString(picture);
}

async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:${SVG},${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the figure is too large for a PNG; save it as SVG");
  return png;
}

function download(session: Session, file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MILLISECONDS);
  make("a", { href, download: name }).click();
  session.say(`Saved ${name}.`, "good");
}
