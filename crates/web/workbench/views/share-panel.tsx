// The Share tab: the board as a link, as a picture, or as text in any format.

import { convert } from "krakoku-engine";
import { useState } from "preact/hooks";
import type { Scene } from "../app.ts";
import { constants, type Review } from "../engine.ts";
import { sentence } from "../session.ts";
import { copy, copyLink, savePicture } from "../sharing.ts";
import { Button, Choice } from "./controls.tsx";

const FORMAT_NAMES: Record<string, string | undefined> = {
  line: "One line, digits only",
  grid: "Grid, digits only",
  pencilmarks: "Pencil-mark grid",
  hodoku: "HoDoKu line, with candidates",
  sukaku: "Sukaku, 729 characters",
  sudokuwiki: "SudokuWiki link",
  minlex: "Canonical form (minlex)",
};

export function SharePanel({ scene }: { scene: Scene }) {
  const [format, setFormat] = useState("pencilmarks");
  const formats = constants().formats.map((id) => [id, FORMAT_NAMES[id] ?? id]);
  const { text, refusal } = written(scene.review, format);
  return (
    <>
      <div class="bar">
        <Button primary action={() => copyLink(scene)}>
          Copy a link
        </Button>
        <Button once action={() => savePicture(scene, "svg")}>
          Save as SVG
        </Button>
        <Button once action={() => savePicture(scene, "png")}>
          Save as PNG
        </Button>
      </div>
      <div class="bar">
        <Choice label="Format" value={format} options={formats} choose={setFormat} />
        <Button enabled={!refusal} action={() => copy(scene.session, text, "the position")}>
          Copy the position
        </Button>
      </div>
      <p class="bad">{refusal}</p>
      <textarea id="written" rows={13} wrap="off" readOnly aria-label="The position" value={text} />
      <p class="soft">
        A link and a picture have your notes and colours, and a link has your chain too. A text has
        every candidate that you have not struck out. Each step has its own buttons.
      </p>
    </>
  );
}

function written({ line, fault }: Review, format: string) {
  try {
    if (line === null) throw new Error(`the board breaks a rule: ${fault}`);
    return { text: convert(line, format), refusal: "" };
  } catch (error) {
    return { text: "", refusal: sentence(error) };
  }
}
