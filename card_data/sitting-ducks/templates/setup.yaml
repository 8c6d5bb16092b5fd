# The table at the start of a game. The call-outs number the booklet's set-up steps.
format: 1
extends: fairground
let:
  board_width: width - 6
  unit: board_width / 520 # one millimetre of the real board
  card_width: 63.5 * unit
  card_height: 88.9 * unit
  below: 180 * unit + 8
  figure_height: below + card_height + 10
  dealt: "['water', 'red', 'blue', 'yellow', 'blue', 'red']"
styles:
  card: {width: card_width, height: card_height, radius: 0.9, stroke: "{soot}"}
  step: {width: 5.6, height: 5.6}
  caption: {size: 8, color: "{soot}", align: center, y: below + card_height + 2.6, height: 5, max_lines: 1}
parts:
  step:
    - {ellipse: "{paper(crimson)}", stroke: "{'white' if ink == 'full' else soot}", stroke_width: 0.5}
    - {text: "{number}", style: sign, font: signwriter, size: 11, line_height: 1, color: "{readable(paper(crimson))}"}
draw:
  - {rect: "#fbeecb", radius: 3, flood: true}
  - {piece: boards.pond, x: 3, y: 3, width: board_width, height: 180 * unit, radius: 1, stroke: "{soot}"}
  - {piece: "decks.ducks.cards[item]", repeat: dealt, style: card, x: 3 + (57.25 + index * 66) * unit, y: 3 + 63.5 * unit}
  - {piece: decks.ducks.cards.water.back, repeat: 3, style: card, x: 3 + 453.25 * unit - index * 0.3, y: 3 + 63.5 * unit - index * 0.4}

  - picture: art/tokens/marker.svg
    repeat: tokens.aim.count
    center_x: 10% + (mod(index, 2) - 0.5) * 7.4
    y: below + floor(index / 2) * 6.8
    width: 6.6
    height: 6.6
  - {text: "{tokens.aim.name}", style: caption, center_x: 10%, width: 22%}

  - {piece: decks.ducks.cards.red, style: card, center_x: 29%, y: below}
  - {text: "{terms['colour-card']}", style: caption, center_x: 29%, width: 17%}
  - {piece: decks.reference.cards.turn, style: card, center_x: 44%, y: below}
  - {text: "{decks.reference.name}", style: caption, center_x: 45%, width: 15%}
  - {picture: "{seats.red.art}", radius: 50%, center_x: 35.5%, y: below + card_height - 5, width: 6, height: 6}
  - {ellipse: none, stroke: "{soot}", center_x: 35.5%, y: below + card_height - 5, width: 6, height: 6}

  - piece: decks.actions.cards.shoot.back
    repeat: values.hand
    let: {turn: index - (values.hand - 1) / 2}
    style: card
    center_x: 66% + turn * 5
    y: below + abs(turn) * 0.7
    rotate: turn * 11
  - {text: "{terms.hand}", style: caption, center_x: 66%, width: 20%}
  - {piece: decks.actions.cards.shoot.back, repeat: 4, style: card, center_x: 89% - index * 0.3, y: below + 0.8 - index * 0.4}
  - {text: "{decks.actions.name}", style: caption, center_x: 89%, width: 20%}

  - {part: step, let: {number: 1}, style: step, center_x: 3.6, center_y: below - 1.4}
  - {part: step, let: {number: 2}, style: step, center_x: 23%, center_y: below - 0.6}
  - {part: step, let: {number: 3}, style: step, center_x: 3 + 452 * unit, center_y: 3 + 60 * unit}
  - {part: step, let: {number: 4}, style: step, center_x: 3 + 254 * unit, center_y: 3 + 156 * unit}
  - {part: step, let: {number: 5}, style: step, center_x: 81%, center_y: below - 0.6}
  - {part: step, let: {number: 6}, style: step, center_x: 3 + 123 * unit, center_y: 3 + 60 * unit}
