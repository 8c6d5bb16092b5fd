# A die: a net to fold and glue, or stickers for a blank one. `$plan` has the outlines, as path data.
format: 1

let:
  accent: color or (palette($seat.index) if $seat else palette(id))
  cream: "paper(mix('#fffcf5', tone(accent, 0.9), 0.35))"
  deep: readable(tone(accent, 0.85), darken(accent, 0.3))
  dark: "'#1d1b20'"
  quiet: "'#6b6f76'"
  # Of the lines to cut and fold along, which run on the die's colour.
  guide: readable(paper(accent))
  # By seat, the line round each face when there is no colour.
  seat_dashes: "[none, [3, 1.5], [0.5, 1], [3, 1, 0.5, 1], [0.5, 3], [7, 2], [0.5, 1, 0.5, 3], [1.5, 3]]"
  mark_right: 1
  mark_bottom: height - 5.5

styles:
  title: {font: title, size: 10, min_size: 3, color: "{deep}", valign: middle, line_height: 1}
  figure: {font: title, min_size: 4, color: "{deep}", align: center, line_height: 1}
  body: {min_size: 4, color: "{dark}", align: center, line_height: 1.05}

parts:
  # The stroke takes the colour past the cut.
  ground:
    - {path: "{accent}", d: "{face.edge}", stroke: "{accent}", stroke_width: 1.6, flood: true}

  plate:
    - {path: "{paper(tone(face.color, 0.85)) if face.color else cream}", d: "{face.plate}", stroke: "{face.color or accent if ink != 'full' else tone(face.color, 0.85) if face.color else cream}", stroke_width: 0.5, dash: "{seat_dashes[mod($seat.index, 8)] if $seat and ink == 'mono' else none}"}

  # What a face shows, upright in a square. A four-sided die has three on each face.
  result:
    - {ellipse: "{result.color}", if: result.color and not (result.art or result.name or result.text or result.pips), inset: 12%}
    - column:
        - {picture: "{result.art}", icon_tint: "{deep}", if: result.art, grow: 1, height: 40%}
        - group: [{ellipse: "{deep}", repeat: result.pips, center_x: "width / 2 + (item[1] - 1) * side * 0.34", center_y: "height / 2 + (item[0] - 1) * side * 0.34", width: side * 0.23, height: side * 0.23, let: {side: "min(width, height)"}}]
          if: result.pips
          grow: 1
          height: 40%
        - {text: "{result.name}", if: result.name, style: figure, size: "max(6, width * (0.75 if result.art else 1.2 if result.text else (2 if is_signed else 2.6) if is_short else 1) * (0.85 if result.underlined else 1))", max_lines: 1 if is_short else 4}
        - {rect: "{deep}", if: result.underlined, width: 40%, height: 6%}
        - {text: "{result.text}", if: result.text, style: body, size: "max(6, width * (0.55 if result.art or result.name else 0.8))"}
        # Without colour, nothing else says whose die it is.
        - {text: "{$seat.name}", if: is_signed, style: body, size: 6, max_lines: 1}
      let: {is_signed: "$seat and ink == 'mono' and width > max(9, ems($seat.name) * 1.6)", is_short: ems(result.name) < 2.3}
      align: center
      valign: middle

  tab:
    - {path: none, d: "{tab.edge}", stroke: "{dark}", stroke_width: 0.2}
    - {text: "{labels.pawn_glue}", if: tab.width > 7, size: 5, min_size: 2, max_lines: 1, line_height: 1, color: "{quiet}", align: center, valign: middle, center_x: tab.x, center_y: tab.y, width: tab.width, height: tab.height, rotate: tab.turn}

draw:
  - {text: "{name}{' · ' + $seat.name if $seat else ''}", style: title, x: 1.5, right: 14, height: 6}
  - {part: ground, repeat: $plan.faces, as: face}
  - repeat: $plan.faces
    as: face
    group:
      - {part: plate}
      - {part: result, repeat: face.results, as: result, center_x: result.x, center_y: result.y, width: result.size, height: result.size, rotate: result.turn}
  - {path: none, d: "{$plan.folds}", if: $plan.folds, stroke: "{guide}", stroke_width: 0.2, dash: [1.2, 0.9]}
  - {path: none, d: "{$plan.outline}", stroke: "{guide}", stroke_width: 0.2}
  - {part: tab, repeat: $plan.tabs, as: tab}
