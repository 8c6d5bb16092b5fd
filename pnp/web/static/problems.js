// Diagnostics, over the preview so that nothing on the page moves.

import { byId, element, setText } from "./dom.js";
import { say } from "./language.js";
import { goToSetting, settingName, showBlamed } from "./printing.js";

const SEVERITIES = ["error", "warning", "note"];
const BEFORE_FAULT = 50;
const LONGEST_EXCERPT = 140;
let lastErrors = "[]";
let lastShown = "";

export const isError = ({ severity }) => severity === "error";

export function showProblems(found, { stale, alone }) {
  const distinct = [...new Map(found.map((one) => [`${one.place} ${one.message}`, one])).values()];
  const groups = SEVERITIES.map((kind) => distinct.filter((d) => d.severity === kind));
  const panel = byId("problems");
  const worst = SEVERITIES.find((_, index) => groups[index].length);
  panel.hidden = !worst;
  panel.className = worst ?? "";
  panel.classList.toggle("alone", alone);
  // A new mistake opens the panel; one that the user has folded away stays folded.
  const errors = JSON.stringify(groups[0].map(({ message }) => message));
  if (errors !== lastErrors) panel.open = worst === "error";
  lastErrors = errors;

  showBlamed(distinct);
  const counts = groups.map(({ length: n }, index) => n && say(`${SEVERITIES[index]}Count`, { n }));
  setText(byId("problem-count"), counts.filter(Boolean).join(" · "));
  const located = groups[0].some(({ place }) => place);
  const unrecorded = distinct.some(({ code }) => code === "unrecorded-translation");
  const advice = located ? say("mendAdvice") : unrecorded ? say("recordAdvice") : "";
  setText(byId("problem-note"), stale ? say("stale") : advice);
  const shown = JSON.stringify([groups, say("hint")]);
  if (shown !== lastShown) byId("problem-list").replaceChildren(...groups.flat().map(entry));
  lastShown = shown;
}

function entry(diagnostic) {
  const { severity, place, code, message, excerpt, hint } = diagnostic;
  const node = element("li", { className: severity });
  node.append(element("p", { className: "message" }, message));
  if (code === "unrecorded-translation") {
    const button = element("button", { type: "button", className: "link" });
    button.append(say("record", { language: diagnostic.language }));
    button.dataset.translation = diagnostic.language;
    node.append(button);
  }
  const name = diagnostic.setting && settingName(diagnostic.setting);
  if (name) {
    const button = element("button", { type: "button", className: "link setting" });
    button.append(say("changeSetting", { name }));
    button.onclick = () => goToSetting(diagnostic.setting);
    node.append(button);
  }
  node.append(element("p", { className: "place" }, [place, code].filter(Boolean).join("  ·  ")));
  if (excerpt.trim()) node.append(sourceLine(diagnostic));
  if (hint) node.append(element("p", { className: "hint" }, element("b", {}, say("hint")), hint));
  return node;
}

function sourceLine({ excerpt, line, column, cell, sheet }) {
  // Columns count characters, not UTF-16 units.
  const letters = [...excerpt];
  const at = column && !sheet ? column - 1 : 0;
  const start = letters.length > LONGEST_EXCERPT ? Math.max(0, at - BEFORE_FAULT) : 0;
  const rest = letters.slice(at, start + LONGEST_EXCERPT).join("");
  const fault = column && !sheet ? rest.match(/^\{[^{}\s]*\}|^[^\s:,]+|^.?/u)[0] : "";
  return element(
    "pre",
    {},
    element("span", { className: "line" }, String(cell ?? line ?? "")),
    letters.slice(start, at).join(""),
    element("mark", {}, fault),
    rest.slice(fault.length),
  );
}
