# A map with coordinates and a legend, a numbered track, or a row of card spaces.
format: 1

let:
  accent: color or game.about.color or palette(0)
  border: "accent if contrast(accent, 'black') > 8.5 else readable('white', darken(accent, 0.2))"
  cream: "paper('#fffcf5')"
  deep: readable(tone(accent, 0.82), darken(accent, 0.2))
  on_border: "readable(border) if ink == 'full' else deep"
  dark: "'#1d1b20'"
  is_map: $kind == 'grid'
  # As a terrain's symbol, these only stand for its colour.
  swatches: "'🟥🟧🟨🟩🟦🟪🟫⬛️⬜️🔴🟠🟡🟢🔵🟣🟤⚫️⚪️'"
  terrain_ids: keys(terrain)
  # A theme's colours for the first terrains that have none.
  terrain_shades: "[]"

  edge: "(6 if $compact else 8) if is_map else 1.5 if $kind == 'spaces' else 4"
  title_size: "clamp(width / 9, 10, 14 if $compact else 18)"
  title_height: "ceil(ems(name) * title_size * 0.37 / (width - 4)) * title_size * 0.45 + 0.5"
  text_height: "ceil(ems(text) * 3.1 / (width - 4)) * 4.4 + (1 if text else 0)"
  legend: "[t for t in terrain if t.name or t.text]"
  legend_ems: "max([max(ems(t.name), ems(t.text)) for t in legend])"
  legend_columns: "clamp(floor(width / min(46, 13 + legend_ems * 3)), 1, max(1, len(legend)))"
  legend_width: width / legend_columns
  legend_lines: "max([ceil(ems(t.name) * 3 / max(5, legend_width - 13)) + ceil(ems(t.text) * 2.7 / max(5, legend_width - 13)) for t in legend])"
  legend_row: max(9.5, legend_lines * 4.1 + 1)
  legend_height: ceil(len(legend) / legend_columns) * legend_row + 2
  above: 3.2 + title_height + text_height + (edge - 1 if is_map else 1)

frame:
  left: edge
  right: edge
  top: above
  bottom: edge + (legend_height + 4 if legend else 0)

styles:
  coordinate: {font: title, size: "min(11, $cell_width * 1.1, $cell_height * 1.5)", min_size: 3, color: "{on_border}", align: center, valign: middle}

parts:
  cell:
    - {part: terrain, if: cell.terrain}
    - {part: step, if: $kind == 'track'}
    - {part: space, if: $kind == 'spaces'}

  terrain:
    - group:
        - {rect: "{shade}", bleed: not on_board, flood: true}
        - {rect: none, stroke: "{cream if ink == 'full' else deep}", stroke_width: "0.7 if ink == 'full' else 0.3", if: on_board}
        - {rect: none, stroke: "{shade}", stroke_width: 0.9, inset: 1.1, radius: 1.2, if: ink == 'low'}
        - column:
            - {picture: "{sign}", icon_tint: "{letters}", if: sign, grow: 1}
            - {text: "{cell.symbol}", if: not sign and lettered, font: title, size: side * (0.6 if has_name else 1.2), min_size: 3, color: "{letters}", align: center}
            - {text: "{cell.name}", if: has_name, font: title, size: "clamp(side * 0.29, 7, 13)", min_size: 5, color: "{letters}", align: center}
            - {text: "{cell.text}", if: has_text, size: 8, color: "{letters}", align: center}
          inset: ["side * 0.17", "side * 0.06", "side * 0.11", "side * 0.06"]
          gap: side * 0.02
          valign: middle
        - {text: "{cell.label}", if: side >= 18, size: 6, bold: true, color: "{letters}", x: 1.9, y: 1.6}
        - {part: link, if: cell.$link}
      let:
        side: min(width, height)
        shade: cell.color or terrain_shades[position(terrain_ids, cell.terrain)] or tone(palette(position(terrain_ids, cell.terrain) + 2), 0.8)
        letters: readable(paper(shade))
        sign: cell.art or (cell.symbol if is_emoji(cell.symbol) and cell.symbol not in swatches else none)
        lettered: not is_emoji(cell.symbol) and len(cell.symbol) < 3
        name_lines: ceil(ems(cell.name) * 2.7 / (width * 0.85))
        has_name: side >= 18 and name_lines * 3.2 < height * 0.4
        has_text: "has_name and (name_lines + ceil(ems(cell.text) * 3.1 / (width * 0.85))) * 4 < height * (0.42 if sign or lettered else 0.7)"

  # Both ends of a link have the same colour and number, and each names the other.
  link:
    - text: "{cell.$pair}{' → ' + cell.$link if side >= 18 else ''}"
      let: {tone: palette(cell.$pair)}
      size: "clamp(side * 0.22, 5, 8)"
      min_size: 3
      bold: true
      max_lines: 1
      color: "{readable(paper(tone))}"
      fill: "{tone}"
      stroke: white
      flood: outline
      radius: 50%
      padding: [0.2, side * 0.04]
      right: side * 0.04
      y: side * 0.04
      width: auto
      height: auto

  step:
    - text: "{cell.number}"
      let: {marked: "mod(cell.number, 5) == 0", shade: "paper(tone(accent, 0.82)) if marked else cream"}
      font: title
      size: min(width, height) * (1.15 if marked else 0.9)
      min_size: 3
      max_lines: 1
      color: "{readable(shade, deep)}"
      align: center
      valign: middle
      fill: "{shade}"
      stroke: "{'none' if ink == 'full' else deep}"
      stroke_width: 0.7 if marked else 0.25
      radius: 14%
      inset: 3.5%

  space:
    - {rect: "{tone(accent, 0.85 if cell.pile else 0.94)}", inset: 1, radius: 3, flood: outline}
    - {rect: none, stroke: "{mix(cream, deep, 0.55)}", stroke_width: 0.35, dash: [2, 1.4], inset: 4, radius: 2}
    - column:
        - {picture: "{cell.pile.back.art or art}", icon_tint: "{deep}", if: cell.pile.back.art or art, height: 30%}
        - {text: "{cell.number}", font: title, size: "min(width, height) * 0.8", color: "{deep}", align: center}
        - {text: "{cell.pile.name}", font: title, size: 16, color: "{deep}", align: center}
        - {text: "{labels.draw_pile}", if: cell.pile, color: "{deep}", align: center}
      inset: 10%
      gap: 1.5
      valign: middle

  legend_entry:
    - group:
        - {rect: "{item.color or terrain_shades[position(terrain_ids, item.id)] or tone(palette(position(terrain_ids, item.id) + 2), 0.8)}", stroke: "{deep}", stroke_width: 0.2, radius: 1.2, flood: outline}
        - {picture: "{item.art or item.symbol}", icon_tint: "{readable(paper(item.color))}", if: item.art or (is_emoji(item.symbol) and item.symbol not in swatches), inset: 1}
        - {text: "{item.symbol}", if: not item.art and not is_emoji(item.symbol) and len(item.symbol) < 3, font: title, size: 11, color: "{readable(paper(item.color))}", align: center, valign: middle}
      x: 2
      center_y: 50%
      width: 7.5
      height: 7.5
    - column:
        - {text: "{item.name}", size: 8.5, bold: true, color: "{dark}"}
        - {text: "{item.text}", size: 8, color: "{dark}"}
      x: 11.3
      right: 1
      valign: middle

draw:
  - {rect: "{border}", x: -edge, right: -edge, y: -above, bottom: "-edge - (legend_height + 4 if legend else 0)", bleed: true, flood: true}
  - row:
      - {picture: "{art}", icon_tint: "{on_border}", if: art, width: title_size * 0.45}
      - {text: "{name}", font: title, size: title_size, color: "{on_border}", valign: middle}
    x: 2
    right: 2
    y: 3.2 - above
    height: title_height
    gap: 2
    align: center
  - {text: "{text}", color: "{on_border}", align: center, x: 2, right: 2, y: 3.7 - above + title_height, height: text_height}
  - group:
      - {text: "{item.label}", repeat: $columns, style: coordinate, x: item.x, width: $cell_width, y: 2 - edge, height: edge - 2}
      - {text: "{item.label}", repeat: $rows, style: coordinate, y: item.y, height: $cell_height, x: 2 - edge, width: edge - 2}
      - {text: "{item.label}", repeat: $columns, style: coordinate, x: item.x, width: $cell_width, y: height, height: edge - 2}
      - {text: "{item.label}", repeat: $rows, style: coordinate, y: item.y, height: $cell_height, x: width, width: edge - 2}
    if: is_map
  - {part: cell, repeat: $cells, as: cell, let: {on_board: true}, x: cell.x, y: cell.y, width: cell.width, height: cell.height}
  - group:
      - part: legend_entry
        repeat: legend
        x: mod(index, legend_columns) * legend_width
        y: 1 + floor(index / legend_columns) * legend_row
        width: legend_width
        height: legend_row
    if: legend
    y: height + edge
    height: legend_height
    fill: "{cream}"
    stroke: "{'none' if ink == 'full' else deep}"
    radius: 2
