# One sheet of a score pad. All that is written on stays white or nearly so.
format: 1

let:
  accent: color or (palette($seat.index) if $seat else game.about.color or palette(id))
  deep: readable(tone(accent, 0.9), darken(accent, 0.2))
  rule: mix(tone(accent, 0.7), '#b4b7bd', 0.5)
  stripe: paper(tone(accent, 0.975))
  dark: "'#1d1b20'"
  quiet: "'#5b5f66'"
  table: $plan.table
  mark_right: 4
  mark_bottom: 2

styles:
  title: {font: title, size: 16, color: "{deep}", valign: middle, line_height: 1.1}
  subtitle: {size: 8, color: "{dark}"}
  heading: {font: title, size: 9, min_size: 4, color: "{deep}", line_height: 1.1}
  body: {size: 6.5, min_size: 4, color: "{quiet}", line_height: 1.15}

parts:
  ground: []

  header:
    - row:
        - {picture: "{art or $seat.art}", icon_tint: "{deep}", if: art or $seat.art, width: 8}
        - {text: "{name}", style: title, grow: 1}
        - {text: "{$seat.name}", if: $seat, style: heading, align: right, valign: middle, width: 25%}
      height: 8.5
      gap: 2
    - {text: "{text}", style: subtitle, y: 9}

  # A player's heading is small, to leave room for a name.
  column_head:
    - {rect: "{paper(tone(head.color or accent, 0.93))}"}
    - {rect: "{head.color or accent}", height: 1.2}
    - row:
        - {picture: "{head.art}", icon_tint: "{deep}", if: head.art, width: 3}
        - {text: "{head.name}", style: body, size: 6, min_size: 3, grow: 1, valign: middle}
      if: head.is_player
      inset: [0, 0.8]
      y: 1.5
      height: 3.2
      gap: 0.5
    - column:
        - {picture: "{head.art}", icon_tint: "{deep}", if: head.art, grow: 1}
        - {text: "{head.name}", if: head.name, style: heading, align: center}
        - {text: "{head.text}", if: head.text, style: body, align: center}
      if: not head.is_player
      inset: [1.8, 0.6, 0.6, 0.6]
      valign: middle

  score_row:
    - {rect: "{stripe}", if: "mod(index, 2) or entry.is_total"}
    - {rect: "{paper(tone(entry.color or accent, 0.84 if entry.is_total else 0.91))}", width: $plan.labels}
    - row:
        - {picture: "{entry.art}", icon_tint: "{deep}", if: entry.art, width: 5.5}
        - column:
            - {text: "{entry.name}", if: entry.name, style: heading, color: "{dark}"}
            - {text: "{entry.text}", if: entry.text, style: body}
          grow: 1
          valign: middle
      x: 1.8
      inset: [0.5, 0]
      width: $plan.labels - 2.6
      gap: 1.3
    - {line: "{deep if entry.is_total or not index else rule}", stroke_width: "0.6 if entry.is_total else 0.2", height: 0}

  footer:
    - {text: "{game.name}", style: body, size: 6, min_size: 3, max_lines: 1, valign: middle, optional: true}

draw:
  - {part: ground}
  - {part: header, inset: [0, table.x], y: 3.5, height: table.y - 4}
  - {part: column_head, repeat: $plan.columns, as: head, x: head.x, y: table.y, width: head.width, height: $plan.head}
  - {part: score_row, repeat: $plan.rows, as: entry, x: table.x, y: entry.y, width: table.width, height: entry.height}
  - {line: "{rule}", repeat: $plan.columns, stroke_width: 0.2, x: item.x, y: table.y, width: 0, height: table.height}
  - {path: none, d: "M{$plan.labels} 0 H{table.width} V{table.height} H0 V{$plan.head} H{$plan.labels} Z", stroke: "{deep}", stroke_width: 0.4, x: table.x, y: table.y}
  - {part: footer, x: table.x, right: 20, bottom: 2.5, height: 3.6}
