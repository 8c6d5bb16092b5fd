// "I already have a kit": which one, and what to add to it and take out of it.

import { choices, piecesRequest } from "./choices.js";
import { byId, element, fillSelect, setText } from "./dom.js";
import { say } from "./language.js";
import { ask } from "./server.js";
import { worded } from "./writing.js";

const fields = byId("choices").elements;
let lastOwned = "";

export const ownedName = (owned) =>
  /^\d+$/.test(owned) ? say("haveCount", { n: owned }) : say("haveEdition", { code: owned });

export function showOwned(counts) {
  const kits = new Set([...counts.map(String), choices.owned].filter(Boolean));
  const offered = [...kits].map((key) => ({ key, name: ownedName(key) }));
  fillSelect(fields.owned, [{ key: "", name: say("haveNothing") }, ...offered], choices.owned);
  if (choices.owned === lastOwned) return;
  lastOwned = choices.owned;
  byId("have").open = true;
  fields.edition.value = "";
  setText(byId("have-refusal"), "");
}

// The choices that go with the kit of a typed code or a chosen manifest, or null.
export async function findOwned(input) {
  const file = input.files?.[0];
  setText(byId("have-refusal"), "");
  if (!file && !input.value.trim()) return null;
  const given = file ? { manifest: await file.text() } : { owned: input.value };
  if (file) input.value = "";
  const { diagnostics, ...kit } = await ask("/owned", { ...piecesRequest(), ...given });
  if (diagnostics) {
    setText(byId("have-refusal"), file ? diagnostics[0].message : worded(diagnostics[0]));
    return null;
  }
  // The count is the usual reason to upgrade, so one that the user has chosen stays.
  if (choices.players) delete kit.players;
  return Object.fromEntries(Object.entries(kit).map(([name, value]) => [name, `${value ?? ""}`]));
}

function showList(id, entries, language, more = []) {
  const lines = entries.map(({ count, name, mark }) => `${count} × ${name} ${mark}`.trim());
  const items = [...lines, ...more];
  const list = byId(id);
  if (list.dataset.shown === JSON.stringify(items)) return;
  list.dataset.shown = JSON.stringify(items);
  list.lang = language;
  list.parentNode.hidden = !items.length;
  list.replaceChildren(...items.map((line) => element("li", {}, line)));
}

export function showUpgrade(upgrade, language) {
  byId("upgrade").hidden = !upgrade;
  if (!upgrade) return;
  const { add, take_out, rules } = upgrade;
  setText(byId("upgrade-text"), say(add.length || rules ? "upgradeAdvice" : "nothingNew"));
  showList("upgrade-add", add, language, rules ? [say("booklet.pdf")] : []);
  showList("upgrade-out", take_out, language);
}
