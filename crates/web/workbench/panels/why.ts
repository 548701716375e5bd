// The Why tab, which says why a candidate is false.

import { field, onSubmit } from "../form.ts";
import { search } from "../search.ts";
import { addPanel, picking } from "../tabs.ts";
import { Viewer } from "../viewer.ts";

const apply = () => viewer.apply();
const viewer: Viewer = new Viewer("why-viewer", { label: "Apply", run: apply });
const candidate = field("why-candidate");

async function ask() {
  viewer.show(null);
  const answer = await search("why", { candidate: candidate.value }, "Seeking a reason");
  if (answer) viewer.show(answer);
}

onSubmit("why-form", ask);

addPanel("why", {
  viewer,
  forget() {
    viewer.show(null);
    candidate.value = "";
  },
  ...picking((name) => {
    candidate.value = name;
    ask();
  }),
  keys: { a: apply },
});
