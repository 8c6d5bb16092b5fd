// From a language's table and its kit's diagnostics to what each row shows.

import { say } from "./language.js";
import { worded } from "./writing.js";

export const STATES = ["missing", "stale", "draft"];
// Of translations whose source has gone, or which are yet to be typed.
const OF_NO_ROW = ["unknown-text", "locale-number", "missing-translation"];
const GROUPS = ["cards", "pieces", "terms", "booklet", "labels"];

export function groupOf({ group = 0 }) {
  const name = GROUPS[group];
  return say(`${name}Texts`);
}

export const stateName = (state) => say(`${state}State`);
export const textOf = (row) => row.cells.text.text || row.shipped || "";
export const nameOf = (row) => `${row.owner ?? groupOf(row)}: ${row.field}`;

// By key: each row's own slips, and what printing has found at its place in the file.
export function mistakesOf(rows, diagnostics) {
  const found = new Map(rows.filter(({ slips }) => slips).map(({ key, slips }) => [key, slips]));
  for (const diagnostic of diagnostics.filter(({ severity, code }) => severity !== "note" && !OF_NO_ROW.includes(code))) {
    const { file, line, column = 1 } = diagnostic;
    // A text that is folded over several lines starts above its mistake.
    const starts = ({ at }) => at?.[0] === file && (at[1] < line || (at[1] === line && at[2] <= column));
    const [row] = rows.filter(starts).sort((one, other) => other.at[1] - one.at[1] || other.at[2] - one.at[2]);
    if (row) found.set(row.key, [diagnostic, ...(found.get(row.key) ?? [])]);
  }
  const shown = (all) => [...new Map(all.map((each) => [each.message, { severity: each.severity, text: worded(each) }])).values()];
  const worstFirst = (one, other) => (other.severity === "error") - (one.severity === "error");
  return new Map([...found].map(([key, all]) => [key, shown(all).sort(worstFirst)]));
}

export function columnsOf(source, translation, isNarrow) {
  const width = "minmax(120px, 1fr)";
  const both = [{ key: "source", title: source, width }, { key: "text", title: translation, width }];
  if (isNarrow) return both;
  return [{ key: "place", title: say("place"), width: "minmax(90px, 0.45fr)" }, ...both, { key: "state", title: say("state"), width: "84px" }];
}

export function rowOf(row, columns, language, mistakes = []) {
  const [name, severity] = [nameOf(row), mistakes[0]?.severity];
  const mark = row.state === "done" ? "" : stateName(row.state);
  const fixed = (text, part, origin) => ({ text, label: `${name} (${part})`, note: "", origin, isFixed: true });
  const cells = {
    place: { ...fixed(`${row.owner ?? groupOf(row)}\n${row.field}`, say("place"), "aside"), language: "" },
    source: { ...fixed(row.source, columns.find(({ key }) => key === "source").title, "source"), language },
    state: { ...fixed(mark, say("state"), `mark ${row.state}`), language: document.documentElement.lang },
    text: {
      text: textOf(row),
      label: name,
      note: [mark, ...mistakes.map(({ text }) => text)].filter(Boolean).join("\n"),
      origin: `${row.state} ${row.cells.text.text ? "" : "default"}`,
      isFixed: false,
      severity,
    },
  };
  return { cells: columns.map(({ key }) => ({ key, ...cells[key] })), severity, isFixed: true };
}
