# The map. Its one-sheet form has names only on the cells; the legend still gives every effect.
format: 1
extends: night
let:
  pair_colors: "[magenta, '#B8F03C']"
  pair_signs: "['★', '●']"
  heading: 15 if compact else 24
frame: {left: 7.5, right: 7.5, top: heading + 6, bottom: 50}
parts:
  plate:
    - column:
        - column:
            - {text: "{cell.name}", style: shout, size: 11 if han else 9.5 if compact else 12, align: center, height: 4.4, bilingual: false}
            - {text: "{cell.text}", if: not compact, style: rule, size: 8, line_height: 1.15 if han else 1.05, align: center, bilingual: false}
          style: inked
          stroke_width: 0.3
          fill: "{sheet}"
          radius: 2
          padding: [0.7, 0.6, 0.9, 0.6]
      valign: bottom
  # All that a cell adds to the picture of the town. The sheets join between rows, so words keep
  # 3 mm from a cell's top and foot.
  site:
    - {picture: "{cell.art}", if: not is_street or not is_drawn, fit: stretch}
    - {part: plate, if: not is_street, inset: 1.6, bottom: 2.4}
    - {text: "{cell.label}", if: not is_street, style: label, size: 6.5, fill: "{sheet}", stroke: "{pitch}", stroke_width: 0.2, radius: 1.4, x: 1.7, y: 2.4, width: 5, height: 3.4}
    - {text: "{cell.label}", if: is_street, style: label, size: 7.5, center_x: 50%, center_y: 50%, width: 6, height: 3.6}
    - {part: twin, if: cell.link, right: 1.5, y: 2.2, width: 12, height: 5.4}
  cell:
    - {part: site, let: {is_street: cell.art == boards.town.terrain.road.art, is_drawn: false}}
  twin:
    - text: "{pair_signs[mod(cell.pair, 2)]} {cell.link}"
      style: [label, inked]
      size: 10
      fill: "{lighten(pair_colors[mod(cell.pair, 2)], 0.25 if full else 0.7)}"
      radius: 50%
  legend:
    - group:
        - group:
            - {picture: "{kind.art}", x: -5%, right: -5%, y: -4%, height: width * 1.1}
          clip: true
          radius: 1.2
          center_y: 50%
          width: thumb
          height: thumb * 0.7
        - {rect: none, radius: 1.2, stroke: "{cream if full else kind.color}", stroke_width: 0.35, center_y: 50%, width: thumb, height: thumb * 0.7}
        - column:
            - {text: "{kind.name}", style: shout, size: 10, color: "{gold if full else pitch}", height: 4.2, bilingual: false}
            - {text: "{kind.text}", style: rule, size: 8, line_height: 1.1, color: "{chalk}", bilingual: false}
          x: thumb + 1.6
          right: 1
          valign: middle
      repeat: terrain
      as: kind
      let: {across: 4 if compact else 5, thumb: 12 if compact else 14, down: ceil(len(terrain) / across)}
      x: mod(index, across) * width / across
      y: floor(index / across) * height / down
      width: width / across
      height: height / down
draw:
  - {rect: "{night}", x: -7.5, right: -7.5, y: -heading - 6, bottom: -50, flood: outline}
  - {picture: art/trim/rooftops.svg, fit: cover, valign: bottom, x: -7.5, right: -7.5, y: -heading - 6, height: heading + 0.5}
  - group:
      - {part: band, let: {tone: magenta}}
      - {text: "{name}", style: shout, size: heading * 1.15, align: center, inset: [0, 4], bilingual: false}
    y: -heading * 0.78 - 6
    width: heading * 2.8
    height: heading * 0.58
    rotate: -3
  - {text: "{game.name}", style: shout, size: heading * 0.7, color: "{chalk}", outline: "{paper(night)}", outline_width: 0.6, bilingual: false, x: heading * 3, y: -heading * 0.78 - 6, width: 60, height: heading * 0.4}
  - {picture: art/town.svg, fit: stretch}
  - part: site
    repeat: cells
    as: cell
    let: {is_street: cell.terrain == 'road', is_drawn: "mod(cell.row + cell.column, 2)"}
    x: cell.x
    y: cell.y
    width: cell.width
    height: cell.height
  - {rect: none, stroke: "{cyan if full else pitch}", stroke_width: 0.5}
  - group:
      - {text: "{item.label}", repeat: columns, style: figure, size: 11, color: "{chalk}", x: item.x, width: cell_width}
    repeat: [-5.5, height + 0.5]
    y: item
    height: 5
  - group:
      - {text: "{item.label}", repeat: rows, style: figure, size: 11, color: "{chalk}", y: item.y, height: cell_height}
    repeat: [-5.5, width + 0.5]
    x: item
    width: 5
  - group:
      - {part: band, let: {tone: cyan}}
      - {text: "{terms.legend}", style: shout, size: 12, align: center, bilingual: false}
    y: height + 6.5
    width: 28
    height: 6.4
  - {line: "{cyan}", x: 30, y: height + 9.7, height: 0, stroke_width: 0.4}
  - {part: legend, y: height + 14, height: 33}
