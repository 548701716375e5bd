// Hands texts and figures to the user, by the clipboard or as files.

import { byId, copyText, make } from "../../render/web/dom.js";
import { complain, say } from "./status.ts";

/** The pixels of a PNG for each unit of its figure. */
const PNG_SCALE = 2;
/** The browser has long read a file by then. */
const KEEP_FILE_MILLISECONDS = 60_000;

export type ImageFormat = "svg" | "png";

/** Copies a text. Where the browser does not allow that, it offers the text to be copied by hand. */
export async function copy(text: string, what: string) {
  if (await copyText(text)) {
    say(`Copied ${what}.`, "good");
    return;
  }
  const box = make("textarea", { readonly: true, "aria-label": what }, text);
  say(`This browser will not copy ${what}, so copy it from here:`);
  byId("notice").append(box);
  (box as HTMLTextAreaElement).select();
}

export async function saveFigure(svg: string, name: string, format: ImageFormat) {
  try {
    const figure = new Blob([svg], { type: "image/svg+xml" });
    const href = urlOf(format === "png" ? await toPng(figure) : figure);
    const download = `${name.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.${format}`;
    make("a", { href, download }).click();
    say(`Saved ${download}.`, "good");
  } catch (error) {
    complain(error);
  }
}

async function toPng(figure: Blob): Promise<Blob> {
  const image = new Image();
  image.src = urlOf(figure);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the figure is too large for a PNG; save it as SVG");
  return png;
}

function urlOf(file: Blob): string {
  const url = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(url), KEEP_FILE_MILLISECONDS);
  return url;
}
