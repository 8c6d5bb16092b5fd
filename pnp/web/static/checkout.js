// The download buttons, and what they say will be downloaded.

import { byId, setText } from "./dom.js";
import { say } from "./language.js";

const BESIDE_PIECES = { "booklet.pdf": "rulesTab", "box.pdf": "box.pdf" };

// `totals` are left out unless they are those of the present choices.
export function showCheckout({ totals, reprint, blocked, busy, preparing, isOneFile }) {
  const isEmpty = reprint.isOn && !reprint.total;
  const counted = blocked || isEmpty ? null : totals;
  byId("reprint").hidden = !reprint.isOn;
  setText(byId("reprint-count"), say("reprinting", { n: reprint.total }));
  const others = (counted?.files ?? []).flatMap(({ name }) => BESIDE_PIECES[name] ?? []);
  const contents = [
    ...Object.entries(counted?.counts ?? {}).map(([kind, n]) => say(`${kind}Count`, { n })),
    ...others.map((other) => say(other)),
  ];
  const refusal = blocked ? say("mendFirst") : isEmpty ? say("tickFirst") : "";
  setText(byId("contents"), refusal || contents.join(" · "));
  setText(byId("download-label"), say(preparing ? "preparing" : "download"));
  setText(byId("sheet-count"), counted ? say("sheetCount", { n: counted.sheets }) : "");
  byId("checkout").classList.toggle("blocked", blocked || isEmpty);
  byId("checkout").setAttribute("aria-busy", busy);
  byId("download-pdf").hidden = !isOneFile;
  // Not `disabled`, which would drop the keyboard's focus.
  for (const id of ["download", "download-pdf"]) {
    byId(id).setAttribute("aria-disabled", blocked || isEmpty);
  }
}
