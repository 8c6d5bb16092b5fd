// The deck, or the language, that is being edited. A change shows at once, and is then saved in its turn.

import { askOfGame, inTurn, mayWrite, takeBack, write } from "./writing.js";

// `on` has show(), refused(diagnostic, text), failed(problem) and mayReplace(table).
// The table is read at `route`, which is told what is wanted under the name `part`.
export function createDeck(on, { route = "cards", part = "deck" } = {}) {
  const deck = { table: { decks: [] }, key: "", unsaved: 0, isCurrent: false, load, change, undo };
  // Counts whatever makes an answer that is on its way out of date.
  let moment = 0;

  async function load(key = deck.key) {
    deck.key = key;
    const asked = ++moment;
    if (deck.unsaved) return;
    const table = await askOfGame(`/${route}`, { [part]: key }).catch(on.failed);
    if (asked !== moment || !table || table.diagnostics || !on.mayReplace(table)) return;
    Object.assign(deck, { table, isCurrent: true });
    on.show();
  }

  async function saving(task, reloads) {
    moment++;
    deck.unsaved++;
    deck.isCurrent = false;
    on.show();
    const answer = await inTurn(task).catch(on.failed);
    deck.unsaved--;
    // A change that was saved comes back through the stream of changes, after its picture.
    if (reloads || !answer?.step) await load();
    on.show();
    return answer;
  }

  // `order` has, for each row to be, the row that it is or copies, or null. `cells` follow it.
  // What `sent()` gives goes to the server in their place, for rows that it knows by key.
  async function change({ order, cells = [], picture, sent }) {
    const { table } = deck;
    if (order) {
      const copy = (row) => ({ ...table.rows[row], cells: { ...table.rows[row]?.cells } });
      table.rows = [...order.map(copy), ...table.rows.filter(({ pattern }) => pattern)];
    }
    for (const [row, field, text] of cells) {
      table.rows[row].cells[field] = { text, at: table.rows[row].cells[field]?.at };
    }
    const answer = await saving(async () => {
      // Its rows were numbered by an order that was refused.
      if (table.isVoid) return { diagnostics: [] };
      const wasBundled = table.isBundled;
      table.isVoid = !(await mayWrite());
      if (table.isVoid) return {};
      table.isVoid = Boolean(order);
      if (wasBundled) table.seen = (await askOfGame(`/${route}`, { [part]: table[part] })).seen;
      table.isBundled = false;
      const request = { [part]: table[part], seen: table.seen, ...(sent?.() ?? { order, cells, picture }) };
      const result = await write(`/write/${route}`, request);
      table.seen = result.seen ?? table.seen;
      table.isVoid &&= !result.seen;
      return result;
    }, Boolean(order));
    const typed = cells.length === 1 && !order && !picture ? cells[0][2] : "";
    if (!answer || answer.diagnostics) on.refused(answer?.diagnostics[0], typed);
    return Boolean(answer?.seen);
  }

  async function undo(way) {
    const answer = await saving(() => takeBack(way), true);
    if (answer?.diagnostics) on.refused(answer.diagnostics[0], "");
  }

  return deck;
}
