# The table at the start of a game. The numbers are those of the booklet's set-up steps.
format: 1
extends: night
let:
  figure_height: 84
parts:
  step:
    - {ellipse: "{magenta if full else 'white'}", stroke: "{'white' if full else pitch}", stroke_width: 0.4}
    - {text: "{number}", style: figure, size: 10}
  pile:
    - {rect: "{sheet}", repeat: 2, x: 1 - index / 2, y: 1 - index / 2, width: 100%, height: 100%, radius: 1, stroke: "{pitch}", stroke_width: 0.15}
    - {piece: face, radius: 1, stroke: "{chalk}"}
styles:
  caption: {size: 8, bold: true, color: "{chalk}", align: center, line_height: 1.1}
draw:
  - {rect: "{mix(night, '#4A2FA8', 0.55)}", radius: 2.4, flood: outline}
  - {piece: boards.town, x: 3, y: 3, width: 50, height: 62.5, stroke: "{chalk}"}
  - {piece: boards.score, x: 3, y: 67.8, width: 50, height: 14, align: left, stroke: "{chalk}"}
  - {ellipse: white, stroke: "{pitch}", x: 2, y: 3.6, width: 13, height: 13}
  - {picture: "art/pawns/{item}.svg", repeat: "['red'] if players == 1 else ['red', 'blue']", x: 2.6 + index * 4.6, y: 4.6, width: 7.4, height: 11}
  - {piece: tokens.score, x: 3.6, y: 71.4, width: 4.6, height: 4.6, radius: 50%}
  - group:
      - group:
          - {part: pile, let: {face: "list(item.cards)[0].back"}, center_x: 50%, width: 14, height: 19.6}
          - {text: "{item.name}", style: caption, x: -1.5, right: -1.5, y: 21.2, height: 4, max_lines: 1}
        repeat: "[decks.energy, decks.entities, decks.treasures]"
        x: index * width / 3
        width: width / 3
        height: 27
      - {part: pile, repeat: decks.tools.cards, let: {face: item}, x: 1 + index * (width - 2) / 6, y: 27, width: 9, height: 12.6}
      - {text: "{decks.tools.name}", style: caption, y: 41.2, height: 4}
      - {piece: tokens.seal, repeat: 5, x: 4 + index * 2.6, y: 46.6, width: 7, height: 7, radius: 50%, stroke: "{chalk}"}
      - {piece: item, repeat: "[tokens.skip, tokens.slow]", x: 25 + index * 8.4, y: 46.6, width: 7, height: 7}
      - {piece: tokens.first, right: 3, y: 45.6, width: 9, height: 9, radius: 50%}
      - {piece: decks.reference.cards.turn, x: 4, y: 58, width: 14, height: 19.6, radius: 1, stroke: "{chalk}"}
      - {piece: decks.energy.cards.energy, repeat: values.starting_energy, x: 26 + index * 5, y: 57.6 + abs(index - 1.5) * 0.8, width: 14, height: 19.6, radius: 1, stroke: "{chalk}", rotate: index * 8 - 12}
    x: 57
    right: 2
    y: 3.4
  - part: step
    repeat: "[[1, 52, 4], [2, 3.6, 16], [2, 59, 68], [4, 59.4, 4], [4, 57, 30], [5, 81.4, 63], [6, 59, 50], [7, width - 15.6, 50]]"
    let: {number: "item[0]"}
    center_x: item[1]
    center_y: item[2]
    width: 5
    height: 5
