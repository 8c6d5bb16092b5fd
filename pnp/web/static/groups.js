// From the server's answers to what a tab shows: groups of tiles, each with its pictures.

import { choices } from "./choices.js";
import { languageName, say } from "./language.js";
import { panelTabs } from "./panels.js";
import { WORDS } from "./words.js";

// About twice the width at which each is shown.
const PIXELS = { card: 520, tile: 440, token: 360, board: 1600, mat: 1100, pad: 700, die: 700, rules: 900, sheets: 640 };

export function tabsOf({ pieces }) {
  if (!pieces.sections) return pieces.key ? panelTabs() : [];
  const kinds = [...new Set(pieces.sections.map((section) => section.kind))];
  return [...kinds, ...(pieces.game.has_rules ? ["rules"] : []), "sheets", ...panelTabs()];
}

export function groupsOf(tab, shown) {
  if (tab === "rules") return rulesGroups(shown);
  if (tab === "sheets") return sheetGroups(shown);
  const others = shown.otherPieces.map(({ language, sections = [] }) => ({
    language,
    pieces: new Map(sections.flatMap(({ pieces }) => pieces.map((piece) => [piece.key, piece]))),
  }));
  return shown.pieces.sections
    .filter((section) => section.kind === tab)
    .map((section) => pieceGroup(section, shown.pieces.chosen.language, others));
}

const isDeck = (kind) => kind === "card" || kind === "tile";
const millimetres = ({ width, height }) => `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;

function pieceGroup({ key, kind, name, pieces }, language, others) {
  const n = pieces.reduce((sum, piece) => sum + piece.count, 0);
  const first = pieces[0].batches[0].front;
  const tiles = pieces.map((piece) => pieceTile(kind, piece, language, others, choices.side));
  const backs = new Set(pieces.map(({ back }) => back?.name));
  if (isDeck(kind) && backs.size === 1 && pieces[0].back && choices.side !== "back") {
    const { pictures } = pieceTile(kind, { ...pieces[0], name }, language, others, "back");
    tiles.push(pageTile("back", say("back"), pictures));
  }
  return {
    key,
    kind,
    language: name ? language : null,
    name: name || say(`${kind}Tab`),
    details: [say(`${kind}Count`, { n }), isDeck(kind) && millimetres(first)],
    landscape: isDeck(kind) && first.width > first.height,
    columns: 1 + others.length,
    tiles,
  };
}

function pieceTile(kind, piece, language, others, side) {
  const name = piece.seat ? `${piece.name} · ${piece.seat}` : piece.name;
  const { front } = piece.batches[0];
  const showsBack = side === "back" && (isDeck(kind) || Boolean(piece.back));
  const translations = others.map((other) => [other.language, other.pieces.get(piece.key)]);
  const inLanguage = (back) => ([tag, twin]) => ({
    key: tag === language ? "own" : tag,
    picture: back ? twin?.back : twin?.batches[0].front,
    pixels: PIXELS[kind],
    ratio: front.width / front.height,
    language: tag,
    alt: twin ? [twin.name, back ? say("back") : twin.text].filter(Boolean).join(": ") : "",
    caption: others.length ? languageName(tag) : "",
    instead: say(twin ? "noBack" : "absent"),
  });
  const pictures = [[language, piece], ...translations].map(inLanguage(showsBack));
  const sides = piece.batches.map(({ count, mark, front: picture }) => ({
    picture,
    caption: mark ? say("marked", { n: count, mark }) : `× ${count}`,
  }));
  if (piece.back) sides.push({ picture: piece.back, caption: say("back") });
  return {
    key: piece.key,
    name,
    language,
    count: piece.count,
    lots: piece.lots,
    size: isDeck(kind) ? "" : millimetres(front),
    marks: piece.batches.filter((batch) => batch.mark),
    pictures,
    enlarged: others.length
      ? pictures
      : sides.map((each, key) => ({ ...pictures[0], key, ...each })),
  };
}

function pageTile(key, name, pictures) {
  return { key, name, lots: [], marks: [], pictures, enlarged: pictures };
}

function rulesGroups({ pieces, kit, otherRules }) {
  if (!kit.rules?.length) return [];
  const books = [{ language: pieces.chosen.language, ...kit }, ...otherRules];
  const most = Math.max(...books.map(({ rules }) => rules?.length ?? 0));
  const tiles = Array.from({ length: most }, (_, index) => {
    const name = say("page", { n: index + 1 });
    const pictures = books.map(({ language, rules }, key) => ({
      key,
      picture: rules?.[index],
      pixels: PIXELS.rules,
      ratio: kit.rules[0].width / kit.rules[0].height,
      alt: name,
      caption: books.length > 1 ? languageName(language) : "",
      instead: "",
    }));
    return pageTile(index, name, pictures);
  });
  const details = [say("pageCount", { n: kit.rules.length }), millimetres(kit.rules[0])];
  const texts = books.map(({ language, text = "" }, key) => ({ key, language, text }));
  const view = choices.rules === "pages" || !kit.text ? { tiles } : { tiles: [], books: texts };
  const group = { key: "rules", kind: "booklet", name: say("rulesTab"), file: "rules.pdf" };
  return [{ ...group, details, columns: books.length, ...view }];
}

function sheetGroups({ kit }) {
  return Object.entries(kit.pages ?? {}).map(([file, pages]) => {
    const facts = kit.totals.files.find(({ name }) => name === file);
    const title = file in WORDS ? say(file) : kit.totals.titles[file];
    const sides = say(facts?.two_sided ? "twoSided" : "oneSided");
    const tiles = pages.map(({ picture, number, side }, index) => {
      const name = number ? say(side === "back" ? "sheetBack" : "sheet", { n: number }) : title;
      return pageTile(index, name, [{ key: 0, picture, pixels: PIXELS.sheets, alt: name }]);
    });
    const details = facts ? [say("sheetCount", { n: facts.sheets }), sides] : [];
    return { key: file, kind: "sheets", name: title, file, details, columns: 1, tiles };
  });
}
