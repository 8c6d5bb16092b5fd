# A hex map, a path, places and routes, or a picture; each with its title and legend.
format: 1

let:
  # Colours.
  accent: "color or game.about.color or ('#8a5a2b' if is_places else '#2f7d5b' if is_path else '#23557e')"
  border: "accent if contrast(accent, 'black') > 8.5 else readable('white', darken(accent, 0.25))"
  cream: "paper('#fffaee')"
  ground: "mix(tone(accent, 0.8), '#f3e6c4', 0.5)"
  deep: readable(tone(accent, 0.82), darken(accent, 0.3))
  dark: "'#1d1b20'"
  trim: "mix(cream, border, 0.3) if ink == 'full' else deep"
  on_border: "readable(border, cream) if ink == 'full' else deep"
  contour: "darken(ground, 0.14) if ink == 'full' else tone(accent, 0.8)"
  # By terrain, unless it has a `color`: of a cell or a place, and of a route.
  shades: "[t.color or ([n[0] for n in natural if t.$id in n[1] or t.$slug in n[1] or (t.art or t.symbol) in n[1]] + [plain_shade if t.$id == commonest else spare_shades[mod(position(terrain_ids, t.$id), 8)]])[0] for t in $terrain]"
  lines: "[t.color or spare_lines[mod(position(route_kinds, t.$id), 6)] for t in $terrain]"
  plain_shade: "'#e9d9ac' if is_hex else '#f6ecd2'"
  spare_shades: "['#f7d267', '#8fd0c4', '#f2a58c', '#b9b0e6', '#c3dc84', '#f0b4cf', '#9dbfe8', '#d9b98c']"
  spare_lines: "['#2b6cb0', '#7b4aa8', '#b83b2e', '#1f7f78', '#4a4a55', '#c2477f']"
  natural:
    - "['#9fd3ee', ['water', 'sea', 'lake', 'river', 'ocean', '水', '海', '湖', '河', '海洋', '河流', '湖泊', '🌊', '💧']]"
    - "['#8fc98a', ['forest', 'wood', 'woods', 'jungle', '森林', '树林', '樹林', '绿洲', '綠洲', 'oasis', '🌲', '🌳', '🌴']]"
    - "['#cfe39a', ['grass', 'meadow', 'pasture', 'plain', 'plains', '草原', '草地', '平原', '🌱', '🐑']]"
    - "['#f1d98f', ['desert', 'sand', 'beach', '沙漠', '沙滩', '沙灘', '🏜️', '🌵']]"
    - "['#c2bdb8', ['mountain', 'mountains', 'rock', 'stone', '山', '山脉', '山脈', '山地', '⛰️', '🏔️', '🪨']]"
    - "['#f29d7c', ['fire', 'lava', 'volcano', '火山', '岩浆', '岩漿', '🔥', '🌋']]"
    - "['#e2f1f7', ['ice', 'snow', '冰原', '雪地', '冰川', '❄️', '🧊']]"
  # Routes of different terrains also differ without colour.
  dashes: "[[2.2, 1.6], [0.7, 1.3], [5, 1.6], [3.5, 1.2, 0.7, 1.2], [9, 0], [0.7, 1, 0.7, 3.5], [0.7, 4.5]]"
  # As a terrain's symbol, these only stand for its colour.
  swatches: "'🟥🟧🟨🟩🟦🟪🟫⬛️⬜️🔴🟠🟡🟢🔵🟣🟤⚫️⚪️⬢⬡'"

  is_places: $kind == 'places'
  is_path: $kind == 'path'
  is_hex: $kind == 'grid'
  terrain_ids: keys($terrain)
  most_cells: max([t.$count for t in $terrain])
  commonest: "[t.$id for t in $terrain if t.$count == most_cells and t.$count * 3 > len($cells) and $cells][0]"
  route_kinds: unique([r.$terrain for r in $routes])
  unit: min($cell_width, $cell_height)

  # By terrain, its picture. Those whose name fits on a cell are `named`, and `told` if the text
  # does too. One with neither picture nor name shows its code, which the legend explains.
  signs: "[t.art or (t.symbol if is_emoji(t.symbol) and t.symbol not in swatches else '') for t in $terrain]"
  codes: "[t.symbol if len(t.symbol) < 3 and t.symbol not in swatches else letters('ABCDEFGHJKLMNPQRSTUVWXYZ')[mod(position(terrain_ids, t.$id), 24)] for t in $terrain]"
  # The terrain that fills a path or most of a map, if it has no picture or text, is left to the legend.
  blank: "[t.$id for t in $terrain if t.$id == commonest and (is_path or t.$count * 2 > len($cells)) and not t.text and not signs[position(terrain_ids, t.$id)]]"
  line_ems: $cell_width * 0.84 / 2.6
  named: "[t.$id for t in $terrain if $cells and t.$id not in blank and unit >= 18 and ceil(ems(t.name) / line_ems) * 3.2 < $cell_height * (0.3 if signs[position(terrain_ids, t.$id)] else 0.5)]"
  told: "[t.$id for t in $terrain if is_path and t.$id in named and (ceil(ems(t.name) / line_ems) + ceil(ems(t.text) / line_ems)) * 3.2 < $cell_height * (0.4 if signs[position(terrain_ids, t.$id)] else 0.64)]"

  # The frame: `margin` of ground round the cells, then `edge` of border.
  margin: "unit * 0.1 + 3.5 if is_path else 4 if is_hex else 0"
  edge: "0 if $picture else 4 if $compact else 5"
  around: margin + edge
  title_size: "clamp(width / 9, 11, 14 if $compact else 24)"
  title_height: "ceil(ems(name) * title_size * 0.39 / max(10, width - 12)) * title_size * 0.48 + 0.5"
  text_height: "ceil(ems(text) * 3.3 / width) * 4.6 + (1 if text else 0)"
  head: 0 if $picture or title_inside else title_height + text_height + 2

  # The middle of a loop holds the title and the legend, as far as they fit.
  middle_x: $cell_width * 1.1 + 7
  middle_y: $cell_height * 1.1 + 7
  middle_width: width - 2 * middle_x
  middle_height: height - 2 * middle_y
  has_middle: $layout == 'loop' and middle_width >= 50
  title_needs: "ceil(ems(name) * 7.5 / middle_width) * 9 + ceil(ems(text) * 3.4 / middle_width) * 4.8 + 4"
  title_inside: has_middle and middle_height >= title_needs
  legend_inside: title_inside and not $links and middle_height >= title_needs + legend_height

  # A place's text that its plate has no room for goes to the legend.
  name_size: clamp(unit * 0.34, 5.5, 12)
  wordy: "[p.$id for p in $places if p.text and (p.$plate.width < 24 or ceil(ems(p.name) * name_size * 0.38 / (p.$plate.width - 3)) * name_size * 0.46 + (ceil(ems(p.text) * 2.8 / (p.$plate.width - 3)) + len([c for c in letters(p.text) if c == newline])) * 3.7 + 3 > p.$plate.height)]"
  newline: "'\n'"
  # The stretches of one named road share a line, if they say the same.
  noted: "[r for r in $routes if r.text or r.$each]"
  notes: "[join([r.name or r.$id, r.text, r.$each, r.$terrain, r.color, r.art], newline) for r in noted]"
  # Of many terrains, it leaves out those whose cells say everything.
  legend: "[t for t in $terrain if len(terrain_ids) <= 10 or t.$id not in (told if t.text else named)] + [p for p in $places if p.$id in wordy] + [noted[position(notes, n)] for n in unique(notes)]"
  legend_texts: "[join([t.$each, t.text], newline) for t in legend]"
  legend_span: middle_width if title_inside and not $links else width
  legend_names: "[ems(t.name or t.$start.name + ' – ' + t.$end.name) for t in legend]"
  legend_ems: "max(legend_names + [ems(t) for t in legend_texts])"
  legend_most: "clamp(floor(legend_span / min(56, 17 + legend_ems * 3)), 1, max(1, len(legend)))"
  legend_rows: ceil(len(legend) / legend_most)
  legend_columns: ceil(len(legend) / max(1, legend_rows))
  legend_room: max(5, legend_span / max(1, legend_columns) - 16)
  legend_lines: "[ceil(legend_names[n] * 3.1 / legend_room) + ceil(ems(legend_texts[n]) * 2.9 / legend_room) + len([c for c in letters(legend_texts[n]) if c == newline]) for n in range(len(legend))]"
  row_heights: "[max(10.5, 1.5 + 4.1 * max([legend_lines[n] for n in range(r * legend_columns, min(len(legend), (r + 1) * legend_columns))])) for r in range(legend_rows)]"
  legend_height: sum(row_heights) + 3 if legend else 0
  foot: legend_height + 4 if legend and not legend_inside else 0

frame:
  left: around
  right: around
  top: around + head
  bottom: around + foot + (3 if foot and $picture else 0)

styles:
  title: {font: title, color: "{on_border}", valign: middle}
  subtitle: {size: 9, color: "{on_border}"}
  name: {font: title, align: center, line_height: 1.12}
  body: {size: 8, align: center, line_height: 1.2}
  label: {size: 6, bold: true, min_size: 3, max_lines: 1, align: center, valign: middle}
  figure: {font: title, min_size: 2, max_lines: 1, align: center, valign: middle}
  plate: {fill: "{cream}", stroke: "{deep}", stroke_width: 0.3, radius: 1.8}
  legend_name: {size: 8.5, bold: true, color: "{dark}"}
  legend_text: {size: 8, color: "{dark}"}

parts:
  frame:
    - {rect: "{border}", bleed: true, flood: true}
    - {rect: none, stroke: "{trim}", stroke_width: 0.3, inset: 1.8, radius: 2.5, if: not $picture}

  heading:
    - row:
        - {picture: "{art}", icon_tint: "{on_border}", if: art, width: title_size * 0.46}
        - {text: "{name}", style: title, size: title_size, grow: 1}
      height: title_height
      gap: 2.5
    - {text: "{text}", style: subtitle, y: title_height + 0.5}

  ground:
    - {rect: "{tone(accent, 0.42) if is_hex else ground}", radius: 2, flood: true}
    - group:
        - {line: "{darken(ground, 0.06)}", repeat: width / 30, x: "mod(width, 30) / 2 + index * 30", width: 0}
        - {line: "{darken(ground, 0.06)}", repeat: height / 30, y: "mod(height, 30) / 2 + index * 30", height: 0}
      if: is_places
      flood: true
    - {part: land, if: is_places, clip: true, radius: 2}
    - {rect: none, stroke: "{trim}", stroke_width: 0.5, radius: 2}

  # Contours round the places and routes, the lowest first.
  land:
    - group:
        - group:
            - {ellipse: "{tint}", repeat: $places, center_x: item.$plate.x + item.$plate.width / 2, center_y: item.$disc.y + item.$disc.height * 0.75, width: item.$plate.width * 0.9 + reach, height: item.$disc.height * 1.25 + reach}
            - {path: none, repeat: $routes, d: "{item.$line}", stroke: "{tint}", stroke_width: unit * 0.4 + reach}
          repeat: 2
          let:
            reach: (21 - level * 13) * $scale - index * 0.6
            tint: paper(mix(ground, cream, 0.3 + level * 0.3)) if index else contour
      repeat: 2
      as: level

  rose:
    - {ellipse: none, stroke: "{tint}", stroke_width: 0.3, inset: 15%}
    - {ellipse: none, stroke: "{tint}", stroke_width: width * 0.025, dash: [0.3, 0.9], inset: 19%}
    - {star: "{cream}", points: 4, inner: 0.26, stroke: "{tint}", stroke_width: 0.25, inset: 17%, rotate: 45}
    - {star: "{cream}", points: 4, inner: 0.22, stroke: "{tint}", stroke_width: 0.3}
    - {path: "{tint}", view: [100, 100], d: "M50 0L50 50L57.8 42.2ZM100 50L50 50L57.8 57.8ZM50 100L50 50L42.2 57.8ZM0 50L50 50L42.2 42.2Z"}

  # One hex or space by itself: a variant's cover, or a sample in the booklet.
  cell:
    - {polygon: "{shades[position(terrain_ids, cell.terrain)]}", if: is_hex, bleed: true, flood: true}
    - {rect: "{shades[position(terrain_ids, cell.terrain)]}", if: is_path, bleed: true, flood: true}
    - {polygon: none, if: is_hex, cut: true}
    - {part: tile}
    - {part: content}

  tile:
    - group:
        - group:
            - {polygon: "{paper(shade)}", stroke: "{cream if ink == 'full' else deep}", stroke_width: "unit * 0.035 if ink == 'full' else 0.3"}
            - {polygon: none, stroke: "{rim}", stroke_width: unit * 0.025, inset: 4.5%, if: ink != 'mono'}
          if: is_hex
        - group:
            - {rect: "{darken(shade, 0.3)}", y: unit * 0.025, bottom: -unit * 0.025, radius: 15%, flood: true}
            - {rect: "{paper(shade)}", stroke: "{rim}", stroke_width: "0.7 if ink == 'low' else 0.3", radius: 15%}
          if: is_path
      let:
        shade: shades[position(terrain_ids, cell.terrain)]
        rim: "darken(shade, 0.12) if ink != 'mono' else deep"

  content:
    - group:
        - column:
            - {picture: "{sign}", icon_tint: "{letters}", if: sign, grow: 1}
            - {text: "{codes[position(terrain_ids, cell.terrain)]}", if: lettered, style: figure, size: unit * 1.1, color: "{letters}"}
            - {text: "{cell.name}", if: has_name, style: name, size: "clamp(unit * (0.28 if sign else 0.34), 6.5, 13)", min_size: 4, color: "{letters}", outline: "{halo}"}
            - {text: "{cell.text}", if: has_text, style: body, size: 7, min_size: 4, color: "{letters}", outline: "{halo}"}
          inset: ["height * (0.21 if is_hex else 0.2 if sign else 0.27)", "unit * 0.08", "height * ((0.27 if cell.$link else 0.23) if is_hex else 0.08)", "unit * 0.08"]
          gap: unit * 0.015
          valign: middle
        - {text: "{cell.label}", if: is_hex and unit >= 18, style: label, color: "{letters}", y: height * 0.1, height: 3, x: 30%, right: 30%}
        - {text: "{cell.label}", if: is_blank, style: figure, size: unit * 0.9, color: "{readable(halo, mix(halo, deep, 0.6))}", outline: "{halo}", outline_width: 0.5, inset: 12%}
        - {text: "{cell.label}", if: is_path and not is_blank, style: [figure, plate], size: unit * 0.34, color: "{deep}", stroke: "{halo if ink == 'full' else deep}", stroke_width: 0.2, radius: 50%, x: unit * 0.045, y: unit * 0.045, width: "unit * max(0.22, 0.09 * len(cell.label) + 0.07)", height: unit * 0.22}
        - {part: link, if: cell.$link}
      let:
        halo: paper(shades[position(terrain_ids, cell.terrain)])
        letters: readable(halo)
        sign: signs[position(terrain_ids, cell.terrain)]
        # The plain spaces of a path show only their numbers.
        is_blank: is_path and cell.terrain in blank
        has_name: cell.terrain in named
        has_text: cell.terrain in told
        lettered: cell.terrain not in blank and not sign and not has_name

  # Names the cell that a link leads to.
  link:
    - text: "{'' if is_path else cell.$pair}{' ' if is_hex and unit >= 18 else ''}{'→' + cell.$link if is_path or unit >= 18 else ''}"
      style: label
      let: {tint: palette(cell.$pair), wide: "unit * min(0.6, 0.08 * len(cell.$link) + (0.26 if is_hex else 0.2))"}
      size: "clamp(unit * 0.25, 4, 8)"
      min_size: 2
      color: "{readable(paper(tint))}"
      fill: "{paper(tint)}"
      stroke: "{cream if ink == 'full' else tint}"
      radius: 50%
      right: (width - wide) / 2 if is_hex else unit * 0.04
      y: height * 0.745 if is_hex else unit * 0.06
      width: wide
      height: unit * (0.14 if is_hex and unit >= 18 else 0.2)

  shortcut:
    - {path: none, d: "{item.line}", stroke: "{cream}", stroke_width: unit * 0.085}
    - {path: "{palette(item.pair)}", d: "{item.head}", stroke: "{cream}", stroke_width: unit * 0.02}
    - {path: none, d: "{item.line}", stroke: "{palette(item.pair)}", stroke_width: unit * 0.05}

  road:
    - group:
        - {rect: "{paper(mix(border, ground, 0.15)) if layer else trim}", repeat: $road, x: item.x - reach, y: item.y - reach, width: item.width + 2 * reach, height: item.height + 2 * reach, radius: unit * 0.15 + reach}
      repeat: 2
      as: layer
      let: {reach: unit * (0.065 if layer else 0.082)}
    # A loop of an odd number of spaces has a stretch of bare road.
    - {path: "{ground if ink == 'full' else deep}", if: len($road) > len($cells), view: [10, 10], d: "M2.5 5L5 3L7.5 5V6.2L5 4.2L2.5 6.2ZM2.5 7.2L5 5.2L7.5 7.2V8.4L5 6.4L2.5 8.4Z", rotate: "$road[len($road) - 1].angle + 90", y: $cell_height * 1.125, width: $cell_width, height: $cell_height}

  pointer:
    - {path: "{cream if ink == 'full' else deep}", stroke: "{border if ink == 'full' else cream}", stroke_width: unit * 0.012, view: [10, 10], d: "M2.4 0L9 5L2.4 10L3.6 5Z"}

  middle:
    - column:
        - {picture: "{art}", icon_tint: "{deep}", if: art and spare > 11, height: "min(spare, 70)"}
        - group: [{part: rose, let: {tint: deep}, center_x: 50%, width: height}]
          if: not art and spare > 11
          height: "min(spare, 45)"
        - {text: "{name}", style: title, size: "clamp(width / 4, 18, 40)", min_size: 9, color: "{deep}", outline: "{paper(ground)}", outline_width: 1, align: center}
        - {text: "{text}", style: subtitle, color: "{deep}", outline: "{paper(ground)}", align: center}
      let: {spare: height - title_needs - 9}
      gap: 1.5
      valign: middle

  way:
    - {path: none, d: "{d}", stroke: "{darken(tint, 0.3)}", stroke_width: 3 * scale}
    - {path: none, d: "{d}", stroke: "{paper(tint)}", stroke_width: 2.3 * scale}
    - {path: none, d: "{d}", stroke: "{readable(paper(tint), cream if ink == 'full' else tint)}", stroke_width: "(0.6 if ink == 'full' else 1) * scale", dash: "{dash}"}

  route:
    - group:
        - {path: none, d: "{route.$line}", stroke: "{cream}", stroke_width: 4.2 * $scale}
        - {part: way, let: {d: route.$line, scale: $scale}}
        - {path: "{darken(tint, 0.3)}", d: "{route.$head}", if: route.$head, stroke: "{cream}", stroke_width: 0.4 * $scale}
      let:
        tint: route.color or (lines[position(terrain_ids, route.$terrain)] if route.$terrain else accent)
        dash: "dashes[1 + mod(position(route_kinds, route.$terrain), 6)] if route.$terrain else dashes[0]"

  # A route's length, picture and name.
  sign:
    - group:
        - {text: "{route.name}", if: route.name, style: [name, plate], size: "max(4.5, 7.5 * $scale)", min_size: 2, color: "{dark}", stroke: "{tint}", padding: [0.5 * $scale, 1.2 * $scale], valign: middle, center_x: 50%, center_y: "73% if route.$figure or sign else 50%", width: "min(width, ems(route.name) * 2.9 * max(0.6, $scale) + 4 * $scale)", height: "(5.2 if ems(route.name) < 8.5 else 8) * $scale"}
        - row:
            - {picture: "{sign}", icon_tint: "{deep}", if: sign, width: 4.4 * $scale}
            - {text: "{route.$figure}", if: route.$figure, style: figure, size: 12 * $scale, color: "{dark}", grow: 1}
          if: route.$figure or sign
          style: plate
          stroke: "{tint}"
          stroke_width: 0.7 * $scale
          radius: 50%
          padding: [0, 1.3 * $scale]
          center_x: 50%
          center_y: 28% if route.name else 50%
          width: "max(7.4, 2.6 + (4.4 if sign else 0) + (1 + 2.6 * len(route.$figure) if route.$figure else 0)) * $scale"
          height: 7.4 * $scale
      let:
        tint: darken(route.color or (lines[position(terrain_ids, route.$terrain)] if route.$terrain else accent), 0.3)
        sign: route.art or (signs[position(terrain_ids, route.$terrain)] if route.$terrain else none)

  disc:
    - group:
        - {ellipse: "{darken(ground, 0.25)}", y: 4%, bottom: -4%, flood: true}
        - {ellipse: "{cream}", stroke: "{darken(tint, 0.4)}", stroke_width: width * 0.025}
        - {ellipse: "{paper(tone(tint, 0.86))}", stroke: "{tint}", stroke_width: width * 0.06, inset: 9%}
        - {picture: "{sign}", icon_tint: "{deep}", inset: 23%}
        - {text: "{codes[position(terrain_ids, place.$terrain)]}", if: not sign and place.$terrain, style: figure, size: width * 1.1, color: "{deep}", inset: 20%}
        - {star: "{tint}", if: not sign and not place.$terrain, points: 8, inner: 0.55, inset: 27%}
        - {ellipse: "{cream}", if: not sign and not place.$terrain, inset: 43.5%}
      let:
        tint: place.color or (shades[position(terrain_ids, place.$terrain)] if place.$terrain else accent)
        sign: place.art or (signs[position(terrain_ids, place.$terrain)] if place.$terrain else none)

  plate:
    - column:
        - column:
            - {text: "{place.name}", style: name, size: name_size, min_size: 2.5, color: "{dark}"}
            - {text: "{place.text}", if: has_text, style: body, min_size: 4, color: "{dark}"}
          style: plate
          radius: 1.8 * $scale
          padding: [0.9 * $scale, 1.4 * $scale]
          gap: 0.5
          width: "min(width, max(ems(place.name) * name_size * 0.4, ems(place.text) * 3 if has_text else 0) + 6 * $scale)"
      let: {has_text: place.text and place.$id not in wordy}
      align: center
      valign: "{'top' if place.$plate.y > place.$disc.y else 'bottom'}"

  legend:
    - {rect: "{cream}", stroke: "{trim}", stroke_width: 0.3, radius: 2}
    - part: legend_entry
      repeat: legend
      x: mod(index, legend_columns) * width / legend_columns
      let: {row: "floor(index / legend_columns)"}
      y: "1.5 + sum([row_heights[r] for r in range(row)])"
      width: width / legend_columns
      height: row_heights[row]

  # How `item` looks on the board: a terrain, a place or a route.
  swatch:
    - group:
        - {polygon: "{paper(shade)}", if: is_hex, inset: [0, 0.55], stroke: "{rim}", stroke_width: rim_width}
        - {rect: "{paper(shade)}", if: not is_hex and not is_line, stroke: "{rim}", stroke_width: rim_width, radius: 50% if is_places else 18%}
        - {part: way, if: is_line, let: {d: "'M-0.8 7.4H9.2' if sign else 'M-0.8 4.2H9.2'", scale: 1}}
        - {picture: "{sign}", icon_tint: "{deep if is_line else readable(paper(shade))}", inset: "[0, 1.4, 2.8, 1.4] if is_line else 1.4"}
        - {text: "{codes[at]}", if: not sign and not is_line and kind and kind not in named + blank, style: figure, size: 11, color: "{readable(paper(shade))}"}
      let:
        is_terrain: has(item.$count)
        kind: item.$id if is_terrain else item.$terrain
        at: position(terrain_ids, kind)
        is_line: kind in route_kinds if is_terrain else item.$line
        shade: "item.color or (shades[at] if kind else tone(accent, 0.86))"
        rim: darken(shade, 0.12) if ink == 'low' else deep
        rim_width: 0.7 if ink == 'low' else 0.2
        tint: "item.color or (lines[at] if kind else accent)"
        dash: "dashes[1 + mod(position(route_kinds, kind), 6)] if kind else dashes[0]"
        sign: item.art or (signs[at] if kind else none)
      center_x: 50%
      center_y: 50%
      width: 8.4
      height: 8.4

  legend_entry:
    - {part: swatch, x: 2.2, width: 10}
    - column:
        - {text: "{item.name or item.$start.name + ' – ' + item.$end.name}", style: legend_name}
        - {text: "{item.$each}", if: item.$each, style: legend_text}
        - {text: "{item.text}", style: legend_text}
      x: 14
      right: 1
      valign: middle

draw:
  - {part: frame, x: -around, right: -around, y: -around - head, bottom: "-around - foot - (3 if foot and $picture else 0)"}
  - {part: heading, if: head, x: 1 - margin, right: 1 - margin, y: -margin - head - 1, height: head - 1}
  - {part: ground, if: not $picture, inset: -margin}
  # Shown whole, unless its proportions are so near the board's that only a sliver is lost.
  - {picture: "{$picture}", if: $picture, fit: "{'cover' if abs(aspect($picture) * height / width - 1) < 0.02 or has_bleed($picture, width, height) else 'contain'}", bleed: true}
  - {part: rose, if: $clearing and not $picture, let: {tint: "mix(deep, ground, 0.3)"}, x: $clearing.x, y: $clearing.y, width: $clearing.width, height: $clearing.height}
  - {part: road, if: is_path}
  - {part: tile, repeat: $cells, as: cell, x: cell.x, y: cell.y, width: cell.width, height: cell.height}
  - {part: pointer, repeat: $road, center_x: item.x + item.width / 2, center_y: item.y + item.height / 2, width: unit * 0.2, height: unit * 0.2, rotate: item.angle}
  - {part: shortcut, repeat: $links, if: is_path}
  - {part: middle, if: title_inside, inset: [middle_y, middle_x], bottom: middle_y + (legend_height + 2 if legend_inside else 0)}
  - {part: content, repeat: $cells, as: cell, x: cell.x, y: cell.y, width: cell.width, height: cell.height}
  - {part: route, repeat: $routes, as: route}
  - {part: disc, repeat: $places, as: place, x: place.$disc.x, y: place.$disc.y, width: place.$disc.width, height: place.$disc.height}
  - {part: sign, repeat: $routes, as: route, x: route.$sign.x, y: route.$sign.y, width: route.$sign.width, height: route.$sign.height}
  - {part: plate, repeat: $places, as: place, x: place.$plate.x, y: place.$plate.y, width: place.$plate.width, height: place.$plate.height}
  - {part: legend, if: legend_inside and legend, x: middle_x, right: middle_x, bottom: middle_y, height: legend_height}
  - {part: legend, if: foot, inset: [0, 3 if $picture else -margin], y: height + margin + 3.5, height: legend_height}
