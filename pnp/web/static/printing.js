// The print settings: what they come to together, their controls, and the request for a kit.

import { choices, piecesRequest } from "./choices.js";
import { byId, fillSelect, setText } from "./dom.js";
import { say } from "./language.js";
import { reprint } from "./ticks.js";

const fields = byId("choices").elements;
const PAPERS = [...fields.paper].map(({ value }) => value);
const OF_PRINTER = ["one_sided", "flip", "margin", "offset"];
const EXTRAS = ["box", "small_board"];
const RARE = [...OF_PRINTER, ...EXTRAS, "bleed", "cut_marks", "cut_files", "flatten"];
const PLAIN = [...RARE, "paper", "layout", "ink", "sleeved", "stock", "size", "picture_bleed"];

const controlsOf = (name) => byId("choices").querySelectorAll(`[name=${name}]`);
const savedPrinter = ({ printers = [] }, name) => printers.find((each) => each.name === name);
const needsTwoSides = (layout) => layout === "duplex" || layout === "single";
const canCut = (layout) => layout !== "fold" && layout !== "single";

// A setting that another rules out gives way, and comes back when it can.
export function settings(pieces) {
  const all = { ...choices, ...savedPrinter(pieces, choices.printer)?.settings };
  if (all.one_sided && needsTwoSides(all.layout)) all.layout = "fronts";
  all.cut_files &&= canCut(all.layout);
  all.small_board &&= Boolean(pieces.game?.has_boards);
  if (reprint(pieces).isOn) for (const name of EXTRAS) all[name] = false;
  return all;
}

// What else changes with a control of this panel.
export function changesOf(name, value, pieces) {
  if (name === "paper_size") return { paper: value.trim().toLowerCase() || PAPERS[0] };
  const paper = name === "printer" && savedPrinter(pieces, value)?.paper;
  return { [name]: value, ...(paper && { paper }) };
}

export function kitRequest(pieces) {
  const all = settings(pieces);
  const number = (text) => (text === "" ? null : Number(text));
  const { paper, layout, one_sided, flip, offset, cut_files, flatten, box, small_board } = all;
  return {
    ...piecesRequest(),
    ...{ paper, layout, one_sided, cut_files, flatten, box, small_board },
    // A saved printer's own are read when the kit is made.
    ...(all.printer ? { printer: all.printer } : { flip, offset, margin: number(all.margin) }),
    ...(box && { sleeved: all.sleeved, stock: number(all.stock) }),
    bleed: number(all.bleed),
    guides: all.cut_marks || null,
    owned: all.owned,
    only: reprint(pieces).only,
  };
}

// What is being typed stays until the setting itself changes.
function showValue(name, value) {
  for (const control of controlsOf(name)) {
    if (control.type === "checkbox") control.checked = value;
    else if (control.type === "radio") control.checked = control.value === value;
    else if (control.dataset.shown !== value || control !== document.activeElement) {
      control.value = control.dataset.shown = value;
    }
  }
}

export function showPrinting(pieces) {
  const [all, { game = {}, printers = [] }] = [settings(pieces), pieces];
  for (const name of PLAIN) showValue(name, all[name]);
  showValue("paper_size", PAPERS.includes(all.paper) ? "" : all.paper);
  setText(byId("layout-text"), say(`${fields.layout.value || "duplex"}Help`));
  fields.bleed.placeholder = all.layout === "single" ? 3 : 0;

  const names = new Set([...printers.map(({ name }) => name), all.printer].filter(Boolean));
  const offered = [...names].map((name) => ({ key: name, name }));
  fillSelect(fields.printer, [{ key: "", name: say("none") }, ...offered], all.printer);
  byId("printer-field").hidden = !names.size;

  const isReprint = reprint(pieces).isOn;
  for (const name of OF_PRINTER) for (const each of controlsOf(name)) each.disabled = !!all.printer;
  for (const radio of fields.layout) radio.disabled = all.one_sided && needsTwoSides(radio.value);
  for (const name of EXTRAS) fields[name].disabled = isReprint;
  fields.cut_files.disabled = !canCut(all.layout);
  byId("one-sided-text").hidden = !all.one_sided;
  byId("saved-text").hidden = !all.printer;
  byId("extras-text").hidden = !isReprint;
  byId("box-fields").hidden = !all.box;
  byId("small-board-field").hidden = !game.has_boards;
  const takesSize = game.has_pictures || game.is_sheet;
  byId("size-fields").hidden = !(takesSize || all.size || all.picture_bleed);
}

// A remembered setting that changes the print must not hide.
export function unfoldUnusual() {
  const isSet = (name) => choices[name] && choices[name] !== "long";
  const isUnusual = [...RARE, "size", "picture_bleed"].some(isSet);
  byId("more").open ||= isUnusual || !PAPERS.includes(choices.paper);
}

const blamedControl = (option) => controlsOf({ paper: "paper_size" }[option] ?? option)[0];

export const settingName = (option) =>
  blamedControl(option)?.closest("label.field")?.firstElementChild.textContent;

export function showBlamed(problems) {
  const blamed = problems.map(({ setting }) => setting && blamedControl(setting));
  for (const control of fields) {
    if (blamed.includes(control)) control.setAttribute("aria-invalid", true);
    else control.removeAttribute("aria-invalid");
  }
}

export function goToSetting(option) {
  byId("zoom").close();
  byId("settings").open = byId("more").open = true;
  blamedControl(option).focus();
}
