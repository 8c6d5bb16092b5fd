format: 1
extends: night
frame: {left: 4, right: 4, top: 19, bottom: 4}
parts:
  cell:
    - group:
        - {rect: "{paper(gold if wins else mix('#4A2FA8', magenta, cell.number / 40))}", radius: 2, stroke: "{cream if full and wins else cyan if full else pitch}", stroke_width: 0.9 if wins else 0.3}
        - {picture: art/icons/reward.svg, if: wins, y: 1, height: 5}
        - {text: "{cell.number}", style: figure, size: 20, color: "{'white' if full and not wins else pitch}"}
        - {text: "{upper(terms.goal)}", if: wins, style: label, size: 8, bottom: 1, height: 4.4}
      let: {wins: cell.number == values.target}
      inset: 0.7
draw:
  - {rect: "{night}", x: -4, right: -4, y: -19, bottom: -4, flood: outline}
  - {picture: art/trim/rooftops.svg, fit: cover, valign: bottom, x: -4, right: -4, y: -19, height: 18}
  - group:
      - {part: band, let: {tone: gold}}
      - {text: "{name}", style: shout, size: 19, align: center, inset: [0, 4], bilingual: false}
    x: 1
    y: -14.5
    width: 56
    height: 10
    rotate: -3
  - {part: cell, repeat: cells, as: cell, x: cell.x, y: cell.y, width: cell.width, height: cell.height}
