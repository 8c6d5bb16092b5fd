// The deck that is being edited. A change shows at once, and is then saved in its turn.

import { askOfGame, inTurn, mayWrite, takeBack, write } from "./writing.js";

// `on` has show(), refused(diagnostic, text), failed(problem) and mayReplace(table).
export function createDeck(on) {
  const deck = { table: { decks: [] }, key: "", unsaved: 0, isCurrent: false, load, change, undo };
  // Counts whatever makes an answer that is on its way out of date.
  let moment = 0;

  async function load(key = deck.key) {
    deck.key = key;
    const asked = ++moment;
    if (deck.unsaved) return;
    const table = await askOfGame("/cards", { deck: key }).catch(on.failed);
    if (asked !== moment || !table?.decks || !on.mayReplace(table)) return;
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
  async function change({ order, cells = [], picture }) {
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
      if (wasBundled) table.seen = (await askOfGame("/cards", { deck: table.deck })).seen;
      table.isBundled = false;
      const request = { deck: table.deck, seen: table.seen, order, cells, picture };
      const result = await write("/write/cards", request);
      table.seen = result.seen ?? table.seen;
      table.isVoid &&= !result.seen;
      return result;
    }, Boolean(order));
    const typed = cells.length === 1 && !order && !picture ? cells[0][2] : "";
    if (!answer || answer.diagnostics) on.refused(answer?.diagnostics[0], typed);
  }

  async function undo(way) {
    const answer = await saving(() => takeBack(way), true);
    if (answer?.diagnostics) on.refused(answer.diagnostics[0], "");
  }

  return deck;
}
