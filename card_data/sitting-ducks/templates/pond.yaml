# The board: an aim circle over each card space, the deck at the right, arrows to the left.
format: 1
extends: fairground
frame: {left: 56, top: 62, right: 2, bottom: 26}
parts:
  cell:
    - {rect: "{alpha(ivory, 0.55)}", inset: 0.7, radius: 3.6, flood: true}
    - {rect: none, inset: 0.7, radius: 3.6, stroke: "{teal}", stroke_width: 0.7}
    - {rect: none, inset: 3, radius: 2, stroke: "{teal}", stroke_width: 0.35, dash: [1.6, 1.4], flood: true}
    - group:
        - {picture: art/board/circle.svg, center_x: 50%, y: -45, width: 41, height: 45}
        - {text: "{cell.number}", style: sign, font: signwriter, size: 64, color: "{darken(teal, 0.25) if ink == 'full' else '#1d717d'}"}
      if: not cell.pile
    - group:
        - {piece: "list(decks.ducks.cards)[0].back", inset: 1.4, radius: 3, flood: true}
        - {text: "{decks.ducks.name}", style: sign, size: 20, if: ink != 'full'}
      if: cell.pile
draw:
  - {picture: art/board/pond.svg, x: -56, y: -62, right: -2, bottom: -26, fit: stretch}
  - {picture: "art/ducks/{item[0]}.svg", if: ink != 'full', repeat: "[['yellow', -50, 42], ['purple', width - 52, -45]]", x: "item[1]", y: "item[2]", width: 37, height: 43}
  - {text: "{game.name}", style: sign, size: 30 if chinese else 23, max_lines: 3, line_height: 0.98, color: "{crimson}", x: -45.5, y: -45.5, width: 35, height: 26.6}
  - {text: "{terms.front}", style: sign, size: 17, min_size: 9, x: -46, y: 8.6, width: 39.5, height: 10.8}
  - {part: cell, repeat: cells, as: cell, x: cell.x, y: cell.y, width: cell.width, height: cell.height}
  - text: "{terms.swim}"
    repeat: [1, 4]
    style: sign
    size: 17
    fill: "{ivory}"
    stroke: "{soot}"
    stroke_width: 0.5
    radius: 2
    padding: [0, 2]
    center_x: (item + 0.5) * cell_width
    y: 101
    width: 58
    height: 11
