// From a deck's table and the game's diagnostics to what each cell shows.

import { say } from "./language.js";
import { worded } from "./writing.js";

const NARROWEST = 64;
const WIDEST = 270;
const SAMPLE_ROWS = 40;
const OUR_KEYS = ["name", "text", "count", "art", "color", "template", "back"];

export function nameOf({ cells, id }, index) {
  const filled = (whole, field) => cells[field]?.text ?? whole;
  return cells.name?.text.replace(/\{([^{}]+)\}/g, filled) || id || say("cardNumber", { n: index + 1 });
}

// Our own keys go by their names in the page's language, unless the designer has a field so called.
function titleOf({ key, title }, columns) {
  const word = OUR_KEYS.includes(key) ? say(`${key}Column`) : title;
  return columns.some((column) => column.key === word) ? title : word;
}

// Each column is about as wide as its texts. Chinese takes twice the room.
export function columnsOf(table, added) {
  const own = added.filter((key) => !table.columns.some((column) => column.key === key));
  return [...table.columns, ...own.map((key) => ({ key, title: key, role: key }))].map((column) => {
    const texts = table.rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[column.key]?.text ?? "");
    const title = table.isSheet ? column.title : titleOf(column, table.columns);
    const length = (text) => text.replace(/[^\0-\u2e7f]/g, "..").length;
    const needed = 26 + 7.5 * Math.max(...[title, ...texts].map(length));
    const least = { text: 240, name: 120 }[column.key] ?? NARROWEST;
    const most = column.key === "text" ? WIDEST : 150;
    const width = `${Math.min(Math.max(Math.ceil(needed / 30) * 30, least), most)}px`;
    return { ...column, title, width: column.key === "text" ? `minmax(${width}, 1fr)` : width };
  });
}

// By row, each with its field: the last that starts at or before the diagnostic's place.
export function mistakesOf({ rows, file, sheet }, diagnostics) {
  const found = new Map();
  for (const diagnostic of diagnostics) {
    const { line, column = 1, severity } = diagnostic;
    if (diagnostic.file !== file || severity === "note" || (sheet && diagnostic.sheet !== sheet)) continue;
    const isBefore = (at) => at && (at[0] < line || (at[0] === line && at[1] <= column));
    const index = rows.findLastIndex(({ at }) => isBefore(at));
    if (index < 0 || line > rows[index].lastLine) continue;
    const cells = Object.entries(rows[index].cells).filter(([, { at }]) => isBefore(at));
    cells.sort(([, one], [, other]) => other.at[0] - one.at[0] || other.at[1] - one.at[1]);
    const mistake = { field: cells[0]?.[0] ?? "name", severity, text: worded(diagnostic) };
    const others = (found.get(index) ?? []).filter(({ text }) => text !== mistake.text);
    found.set(index, severity === "error" ? [mistake, ...others] : [...others, mistake]);
  }
  return found;
}

export function originOf({ pattern, cells }, field) {
  const { origin, formula } = cells[field] ?? {};
  if (pattern) return say("fromPattern", { line: pattern });
  if (origin === "formula") return say("fromFormula", { formula });
  if (origin === "shared") return say("fromAnchor");
  return origin ? say("fromDefault") : "";
}

export function rowOf(row, index, columns, mistakes = []) {
  const name = nameOf(row, index);
  const cells = columns.map(({ key, role }) => {
    const { text = "", origin } = row.cells[key] ?? {};
    const own = mistakes.filter(({ field }) => field === key);
    return {
      key,
      text: row.pattern && key === "name" ? name : text,
      label: `${name}: ${key}`,
      origin: row.pattern ? "generated" : origin,
      isFixed: Boolean(row.pattern) || origin === "formula",
      severity: own[0]?.severity,
      note: own.map((mistake) => mistake.text).join("\n") || originOf(row, key),
      color: role === "color" && CSS.supports("color", text) ? text : "",
    };
  });
  return { cells, severity: mistakes[0]?.severity, isFixed: Boolean(row.pattern) };
}
