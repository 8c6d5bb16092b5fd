format: 1
extends: night
frame: {left: 4, right: 4, top: 22, bottom: 4}
parts:
  cell:
    - {path: none, d: M0 1Q5 2.4 10 1, view: [10, 28], stroke: "{'#CDB4FF' if full else pitch}", stroke_width: 0.4}
    - group:
        - {star: "{gold}", if: wins, points: 14, inner: 0.72, inset: -2, y: 2.5, bottom: 0.5, flood: outline}
        - {rect: "{paper(tone)}", radius: 7.6, x: 1, right: 1, y: 5, bottom: 4}
        - {picture: art/trim/lantern.svg, fit: stretch}
        - {text: "{cell.number}", style: figure, size: 22, y: 5, bottom: 4}
        - {text: "{upper(terms.goal)}", if: wins, style: [label, inked], size: 8, fill: white, radius: 1, x: 1.5, right: 1.5, bottom: 2, height: 4.4}
      let:
        wins: cell.number == values.target
        tone: "gold if wins else '#FF9CC6' if mod(cell.number, 5) == 0 else cream if cell.number < values.target else '#C9F8FF'"
draw:
  - {rect: "{night}", x: -4, right: -4, y: -22, bottom: -4, flood: outline}
  - {picture: art/trim/rooftops.svg, fit: cover, valign: bottom, x: -4, right: -4, y: -22, height: 22}
  - group:
      - {part: band, let: {tone: gold}}
      - {text: "{name}", style: shout, size: 19, align: center, inset: [0, 4], bilingual: false}
    x: 1
    y: -17
    width: 56
    height: 10
    rotate: -3
  - {picture: "art/pawns/yellow.svg", right: 0, bottom: 0, width: 18, height: 26}
  - {part: cell, repeat: cells, as: cell, x: cell.x, y: cell.y, width: cell.width, height: cell.height}
