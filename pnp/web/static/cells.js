// The texts of cells: as a spreadsheet copies them, and as print tables.

// Rows of cells. A cell with a tab, a line break or a quote in it may stand in quotes.
export function pastedRows(text) {
  const cell = /(?:"((?:[^"]|"")*)"(?=[\t\n])|([^\t\n]*))([\t\n])/gy;
  const rows = [[]];
  const ended = text.replace(/\r\n?/g, "\n").replace(/\n*$/, "\n");
  for (const [whole, quoted, bare, end] of ended.matchAll(cell)) {
    // "Run!" has no need of quotes, so they are its own.
    const needsQuotes = quoted !== undefined && /[\t\n"]|^$/.test(quoted);
    rows.at(-1).push(needsQuotes ? quoted.replaceAll('""', '"') : (bare ?? whole.slice(0, -1)));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

// `{2: 4, 3+: "{flock}"}` as runs of player counts. A lone figure holds for all `counts`.
function runsOf(text, counts) {
  if (!/[:：]/.test(text)) return [{ from: counts[0], to: counts.at(-1), figure: text }];
  const pairs = text.matchAll(/(\d+) *(?:(\+)|[-–~] *(\d+))?["']? *[:：] *["']?(\{[^{}]*\}|[^\s,，"'}]*)/g);
  return [...pairs].map(([, from, plus, to, figure]) => ({
    from: Number(from),
    to: plus ? Infinity : Number(to ?? from),
    figure,
  }));
}

export const figureAt = (text, counts, n) =>
  runsOf(text, counts).find(({ from, to }) => from <= n && n <= to)?.figure ?? "";

// The other counts keep their figures, and their runs as far as they can.
export function withFigure(text, counts, n, figure) {
  const runs = runsOf(text, counts)
    .flatMap((run) => [{ ...run, to: Math.min(run.to, n - 1) }, { ...run, from: Math.max(run.from, n + 1) }])
    .filter(({ from, to }) => from <= to && (to < Infinity || from <= counts.at(-1)))
    .concat({ from: n, to: n, figure })
    .sort((one, other) => one.from - other.from);
  const name = ({ from, to }) => (to === Infinity ? `${from}+` : from < to ? `${from}-${to}` : from);
  return `{${runs.map((run) => `${name(run)}: ${run.figure}`).join(", ")}}`;
}
