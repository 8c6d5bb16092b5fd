# Each case edits the orchard game. `says` is part of the message or hint; `at` is part of the line
# that the diagnostic points to (by default, the first line of `new`).
newer format: {old: "format: 1", new: "format: 2", code: newer-format, says: Upgrade}
misspelt top key: {old: "tokens:", new: "tokns:", code: unknown-key, says: "Did you mean 'tokens'?"}
misspelt deck key: {old: "size: mini-euro", new: "sise: mini-euro", code: unknown-key, says: "'size'"}
misspelt preset: {old: "size: mini-euro", new: "size: mini-eur", code: bad-size, says: "'mini-euro'"}
size without a unit: {old: "size: mini-euro", new: "size: 44x67", code: bad-size, says: unit}
absurd size: {old: "size: mini-euro", new: "size: 2x3mm", code: bad-size, says: too small}
falling player range: {old: "players: 2-4", new: "players: 4-2", code: wrong-type, says: 2-4}
id that climbs out: {old: "name: Orchard", new: "id: ../../etc", code: bad-id, says: letters}
table with a gap: {old: "{2: 4, 3: 6, 4: 7}", new: "{2: 4, 4: 7}", code: table-gap, says: for 3 players}
table with an overlap: {old: "{2: 2, 3-4: 3}", new: "{2-3: 2, 3-4: 3}", code: table-overlap, says: 3 players}
column that is no count: {old: "{2: 2, 3-4: 3}", new: "{two: 2, 3-4: 3}", code: bad-table, says: "'two'"}
unused column: {old: "{2: 2, 3-4: 3}", new: "{2: 2, 3-4: 3, 5: 4}", code: table-unused-column, says: 2-4}
negative count: {old: "{2-3: 0, 4: 1}", new: "-1", code: bad-count, says: 0 or more}
fractional count: {old: "{2-3: 0, 4: 1}", new: "1.5", code: bad-count, says: whole}
huge count: {old: "{2-3: 0, 4: 1}", new: "999999999", code: too-many-copies, says: limit}
value without braces: {old: '"{baskets}"', new: baskets, code: bad-count, says: '"{baskets}"'}
unknown value: {old: '"{baskets}"', new: '"{basket}"', code: unknown-value, says: "'baskets'"}
fractional value as a count: {old: "{2: 2, 3: 3, 4: 5}", new: "2.5", code: bad-count, says: counts pieces}
value in words: {old: "{2: 9, 3+: 7}", new: nine, code: bad-number, says: terms}
repeated id: {old: "id: pear", new: "id: apple ", code: duplicate-id, says: "game.yaml:20"}
count and share: {old: "share: 1", new: "share: 1, count: 2", code: count-and-share, says: both}
zero share: {old: "share: 1", new: "share: 0", code: wrong-type, says: above 0}
share with no total: {old: "    total: {2: 3, 3: 4, 4: 6}\n", new: "", code: share-without-total, says: "total:", at: "id: wasp"}
near miss on a card: {old: "points: 1", new: "cuont: 1", code: near-miss-key, says: "'count'"}
key with no value: {old: "points: 1", new: "points:", code: empty-key, says: ignored}
reserved key: {old: "points: 1", new: "pnp: {a: 1}", code: reserved-key, says: later versions}
unknown term: {old: "state: ripe", new: "state: rype", code: unknown-term, says: "'ripe'"}
unknown reference: {old: "prey: wasp", new: "prey: wsap", code: unknown-card, says: "'wasp'"}
unknown field kind: {old: "prey: pests", new: "prey: pest", code: unknown-field, says: "'pests'"}
unknown placeholder: {old: "**{points}**", new: "**{poins}**", code: unknown-name, says: "'points'"}
unknown path: {old: "the {prey}", new: "the {pests.wosp}", code: unknown-name, says: "'wasp'"}
plural of a word: {old: "the {prey}", new: "the {name|a|b}", code: unknown-name, says: no number}
text that quotes itself: {old: "Pick again.", new: "Pick {text}.", code: unknown-name, says: leads back}
insert on a card: {old: "Pick again.", new: "Pick {cards:fruit}.", code: unknown-name, says: icon}
bad colour: {old: '"#8a5a20"', new: "browm", code: bad-color, says: CSS}
back that is a word: {old: '{art: 🍂, color: "#8a5a20"}', new: leaves, code: wrong-type, says: none}
unknown shape: {old: "shape: stand", new: "shape: stnad", code: unknown-shape, says: "'stand'"}
too few seats: {old: "  grey: {name: Grey, color: \"#777\"}\n", new: "", code: too-few-seats, says: 3 seats, at: "picker:"}
unknown symbol: {old: "p T p", new: "p X p", code: unknown-terrain, says: "'X'"}
short row: {old: "p T p", new: "p T", code: board-shape, says: Row 2}
repeated symbol: {old: "symbol: p", new: "symbol: G ", code: duplicate-symbol, says: gate}
cell that draws from no deck: {old: "draws: {fruit: 1}", new: "draws: {fruits: 1}", code: unknown-deck, says: "'fruit'"}
variant of no card: {old: "crow: {extra: 2}", new: "cow: {extra: 2}", code: unknown-card, says: "'crow'"}
variant of no cell: {old: "{B2: path}", new: "{D9: path}", code: unknown-cell, says: A1 to C2}
variant of no value: {old: "{goal: 5,", new: "{gaol: 5,", code: unknown-value, says: "'goal'"}
new count with no column: {old: "    counts_as: 2\n", new: "", code: table-gap, says: for 1 player, at: "goal: {2: 9"}
wrong total: {old: "3: 9, 4: 11", new: "3: 8, 4: 11", code: total-mismatch, says: add up to 9}
total below the shares: {old: "total: {2: 3,", new: "total: {2: 1,", code: total-mismatch, says: at least one}
wrong terrain total: {old: "1}, total: 2", new: "1}, total: 3", code: terrain-count, says: "C1, B2"}
count that falls: {old: "{2: 2, 3: 3, 4: 5}", new: "{2: 6, 3: 3, 4: 5}", code: count-falls, says: cannot serve, at: "basket: {"}
text that varies by count: {old: "Drop a fruit.", new: "'Drop {goal}.'", code: varies-by-count, says: "{each:goal}"}
missing picture: {old: "art: 🍐", new: "art: art/pear.png", code: missing-file, says: pear}
missing glyph: {old: "Pick again.", new: "Pick ꙮ𓀀.", code: missing-glyph, says: "card 'fruit/plum' (en)"}
unknown template: {old: "points: 1", new: "template: crad", code: unknown-template, says: "'card'"}
reserved name in data: {old: "shape: stand", new: "data: {template: []}", code: reserved-key, says: another name}
another word for a card key: {old: "text: Pick again.", new: "description: Pick again.", code: near-miss-key, says: "'text'"}
print table in an own field: {old: "points: 1", new: "points: {2: 1, 3+: 2}", code: own-print-table, says: "'values'"}
cards outside a deck: {old: "name: Orchard", new: "cards: []", code: unknown-key, says: belongs in a deck}
author at the top: {old: "name: Orchard", new: "author: Us", code: unknown-key, says: "'credits' under 'about'"}
card key on a deck: {old: "size: mini-euro", new: "color: red", code: unknown-key, says: "defaults: {color"}
another word for a shape: {old: "shape: stand", new: "shape: circle", code: unknown-shape, says: "mean 'round'"}
list in place of ids: {old: "terms: {ripe: Ripe}", new: "terms: [Ripe]", code: wrong-type, says: an id}
player range in words: {old: "players: 2-4", new: "players: 3 to 6", code: wrong-type, says: "players: 3-6"}
gap beside a figure: {old: "{2: 4, 3: 6, 4: 7}", new: "{2: 4, 3: 6}", code: table-gap, says: "'4: 6'"}
map without its bar: {old: "grid: |", new: "grid:", code: board-shape, says: "grid: |", at: "G p T"}
folded map: {old: "grid: |", new: "grid: >", code: board-shape, says: one row}
track of one space: {old: "variants:", new: "  score: {track: 30}\nvariants:", code: bad-board, says: 0-30, at: "track: 30"}
token larger than the paper: {old: "art: 🧺", new: "art: 🧺, size: 250mm", code: piece-too-large, says: "Token 'basket' needs"}
card larger than the paper: {old: "size: mini-euro", new: "size: 300mm", code: piece-too-large, says: "deck 'pests'", at: "id: wasp"}
