// A table in which every cell is a text box, so that input methods and screen readers need no
// help. Of a long table, only the rows near the view are on the page.

import { element, reconcile, setText } from "./dom.js";

const ROW_PX = 48;
const MOST_ROWS_DRAWN = 120;
const ROWS_AHEAD = 4;
const FITS_ITSELF = CSS.supports("field-sizing", "content");
let serial = 0;

// `on` has change(row, field, text), focus(), leave(), move(from, to), paste(clipboard, isTyping),
// which says whether it took the paste, and perhaps drop(row, files).
export function createGrid(on) {
  const head = element("div", { className: "head", role: "row", ariaRowIndex: 1 });
  const body = element("div", { className: "rows", role: "rowgroup" });
  // The current box has a form to itself: at each focus, Chromium's autofill reads the whole form.
  const form = element("form", { id: `grid-${++serial}`, hidden: true });
  const node = element("div", { className: "grid", role: "grid", tabIndex: -1 }, head, body, form);
  const at = { row: 0, field: "name" };
  // What each row shows now, and each text box before any typing.
  const drawn = new WeakMap();
  // `rowAt` gives a row's `cells`, each with text, label, note, severity and isFixed.
  let view = { columns: [], length: 0, rowAt: null };
  let isTyping = false;
  let dragged = null;
  // Noted, since asking would lay out the page.
  let scrolled = 0;

  const rowOf = (target) => Number(target.closest(".row")?.dataset.key ?? NaN);
  const column = () => view.columns.findIndex(({ key }) => key === at.field);
  const current = () => body.querySelector(`.row[data-key="${at.row}"]`)?.children[column() + 1]?.firstChild;
  const isChanged = (box) => drawn.has(box) && box.value !== drawn.get(box);

  function draw() {
    const isLong = view.length > MOST_ROWS_DRAWN;
    const first = isLong ? Math.max(0, Math.floor(scrolled / ROW_PX) - ROWS_AHEAD) : 0;
    const most = isLong ? Math.ceil(innerHeight / ROW_PX) + 1 * ROWS_AHEAD : view.length;
    // The current row stays, since it may hold the focus.
    const wanted = new Set([at.row, ...Array.from({ length: most }, (_, index) => first + index)]);
    const rows = [...wanted].filter((index) => index < view.length).sort((a, b) => a - b);
    reconcile(body, rows.map((key) => ({ key })), createRow, updateRow);
  }

  function createRow({ key }) {
    const row = element("div", { className: "row", role: "row", ariaRowIndex: key + 2 });
    row.style.top = `${key * ROW_PX}px`;
    return row;
  }

  function updateRow(row, { key: index }) {
    const [before, field] = [drawn.get(row), index === at.row ? at.field : null];
    if (before?.view === view && before.field === field) return;
    const { cells, severity, isFixed } = view.rowAt(index);
    const summary = JSON.stringify([cells, severity]);
    drawn.set(row, { view, field, summary });
    row.className = `row ${severity ?? ""} ${field === null ? "" : "current"}`;
    if (before?.summary === summary) {
      // The focus alone has moved, and rewriting a text box would have it laid out again.
      for (const cell of row.querySelectorAll(".cell")) mark(cell.firstChild, cell.dataset.key === field);
      return;
    }
    reconcile(row, [{ key: "" }, ...cells], createCell, (cell, item) => {
      if (item.key) return updateCell(cell, item, item.key === field);
      cell.draggable = !isFixed;
      return setText(cell, String(index + 1));
    });
  }

  function createCell({ key }) {
    if (!key) return element("div", { className: "number", role: "rowheader" });
    return element("div", { role: "gridcell" }, element("textarea", { rows: 1, spellcheck: false }));
  }

  function updateCell(cell, { text, label, note, origin, severity, isFixed, color, language }, isCurrent) {
    const box = cell.firstChild;
    cell.className = `cell ${origin ?? ""} ${severity ?? ""} ${color ? "colored" : ""}`;
    if (color) cell.style.setProperty("--color", color);
    Object.assign(box, { ariaLabel: label, title: note, readOnly: isFixed, lang: language ?? view.language });
    box.ariaInvalid = severity === "error" || null;
    mark(box, isCurrent);
    const isFocused = box === document.activeElement;
    if (isFocused && isChanged(box)) return;
    drawn.set(box, text);
    if (box.value === text) return;
    box.value = text;
    if (!isFocused) return;
    if (!isTyping) box.select();
    fit(box);
  }

  function mark(box, isCurrent) {
    box.tabIndex = isCurrent ? 0 : -1;
    if (isCurrent) box.setAttribute("form", form.id);
    else box.removeAttribute("form");
  }

  function fit(box) {
    if (FITS_ITSELF) return;
    box.style.height = "";
    box.style.height = `${box.scrollHeight}px`;
  }

  function commit(box) {
    isTyping = false;
    if (!isChanged(box)) return;
    drawn.set(box, box.value);
    drawn.delete(box.closest(".row"));
    on.change(rowOf(box), box.parentNode.dataset.key, box.value);
  }

  function go(row, index = column()) {
    commit(document.activeElement);
    at.row = Math.max(0, Math.min(row, view.length - 1));
    at.field = view.columns[Math.max(0, Math.min(index, view.columns.length - 1))].key;
    draw();
    const box = current();
    if (box && box !== document.activeElement) box.focus({ preventScroll: true });
    else {
      box?.select();
      on.focus();
    }
    box?.parentNode.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // Until one types, clicks into the text or presses F2, the arrows go from cell to cell.
  function target({ key, shiftKey, ctrlKey, metaKey, target: box }) {
    const [row, index, width] = [at.row, column(), view.columns.length];
    const page = key.startsWith("Page") && Math.floor(node.clientHeight / ROW_PX) - 1;
    const far = ctrlKey || metaKey;
    if (key === "Enter") return !far && [row + 1, index];
    if (key === "Tab") {
      const next = row * width + index + (shiftKey ? -1 : 1);
      return next >= 0 && next < view.length * width && [Math.floor(next / width), next % width];
    }
    const isFree = !isTyping && !shiftKey;
    const isShort = () => !shiftKey && box.scrollHeight <= ROW_PX && !box.value.includes("\n");
    const vertical = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page }[key];
    if (vertical && (isFree || isShort())) return [row + vertical * (far ? view.length : 1), index];
    const across = { ArrowLeft: index - 1, ArrowRight: index + 1 }[key];
    if (far && isFree && (key === "Home" || key === "End")) return [key === "End" ? view.length : 0, index];
    return isFree && across !== undefined && [row, across];
  }

  body.onkeydown = (event) => {
    const { key, target: box } = event;
    // Safari ends the composition before it tells of the key that ended it.
    if (event.isComposing || event.keyCode === 229) return;
    if (key === "Enter" && (event.altKey || event.shiftKey)) {
      if (box.readOnly) return;
      if (!isTyping) box.selectionStart = box.value.length;
      box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
      body.oninput(event);
    } else if (key === "F2" || (["Home", "End"].includes(key) && !event.ctrlKey && !event.metaKey)) {
      isTyping = true;
      if (key !== "F2") return;
      box.selectionStart = box.value.length;
    } else if (key === "Escape") {
      const wasTyping = isChanged(box);
      box.value = drawn.get(box);
      drawn.delete(box.closest(".row"));
      fit(box);
      if (wasTyping) go(at.row);
      else on.leave();
    } else {
      const place = !event.altKey && target(event);
      if (!place) return;
      go(...place);
    }
    event.preventDefault();
  };
  body.oninput = ({ target: box }) => {
    isTyping = true;
    fit(box);
  };
  body.addEventListener("focusin", ({ target: box }) => {
    Object.assign(at, { row: rowOf(box), field: box.parentNode.dataset.key });
    draw();
    fit(box);
    box.select();
    on.focus();
  });
  body.addEventListener("focusout", ({ target: box }) => {
    commit(box);
    box.style.height = "";
    box.scrollTop = 0;
  });
  // As in a spreadsheet, the first click takes the whole cell and the second goes into its text.
  body.onmousedown = (event) => {
    const { target: box } = event;
    if (box.localName !== "textarea") return;
    isTyping ||= box === document.activeElement;
    if (box === document.activeElement) return;
    event.preventDefault();
    box.focus({ preventScroll: true });
  };
  body.onclick = ({ target: cell }) => cell.matches(".number") && go(rowOf(cell));
  body.onpaste = (event) => on.paste(event.clipboardData, isTyping) && event.preventDefault();
  body.ondragstart = (event) => {
    if (!event.target.matches?.(".number")) return;
    dragged = rowOf(event.target);
    event.dataTransfer.setData("application/x-pnp-row", dragged);
  };
  body.ondragend = () => (dragged = null);
  body.ondragover = (event) => {
    if (dragged === null && !(on.drop && event.dataTransfer.types.includes("Files"))) return;
    event.preventDefault();
    event.target.closest(".row")?.classList.add("target");
  };
  body.ondragleave = ({ target }) => target.closest?.(".row")?.classList.remove("target");
  body.ondrop = (event) => {
    const [row, { files }] = [rowOf(event.target), event.dataTransfer];
    if (dragged === null && !(on.drop && files.length)) return;
    event.preventDefault();
    event.stopPropagation();
    body.ondragleave(event);
    if (dragged !== null) on.move(dragged, row);
    else on.drop(row, files);
  };
  node.onscroll = () => {
    scrolled = node.scrollTop;
    if (view.length > MOST_ROWS_DRAWN) draw();
  };

  function show(next) {
    view = next;
    if (view.length > MOST_ROWS_DRAWN) scrolled = node.scrollTop;
    at.row = Math.max(0, Math.min(at.row, view.length - 1));
    if (column() < 0) at.field = view.columns[0]?.key;
    node.ariaRowCount = view.length + 1;
    node.style.setProperty("--columns", view.columns.map(({ width }) => width).join(" "));
    body.style.height = `${view.length * ROW_PX}px`;
    const heading = () => element("div", { role: "columnheader" });
    reconcile(head, [{ key: "", title: "#" }, ...view.columns], heading, (cell, { title }) => {
      setText(cell, title);
    });
    draw();
  }

  return {
    node,
    at,
    show,
    go,
    hasTyping: () => isChanged(document.activeElement),
    commit: () => commit(document.activeElement),
    discard() {
      if (isChanged(document.activeElement)) document.activeElement.value = drawn.get(document.activeElement);
      isTyping = false;
    },
  };
}
