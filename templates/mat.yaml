# A player's mat: a title, then open areas, spaces for pieces, and tracks. `$plan` says where each lies.
format: 1

let:
  accent: color or (palette($seat.index) if $seat else game.about.color or palette(id))
  border: "accent if contrast(accent, 'black') > 8.5 else readable('white', darken(accent, 0.2))"
  cream: "paper('#fffcf5')"
  deep: readable(tone(accent, 0.82), darken(accent, 0.2))
  on_border: "readable(border) if ink == 'full' else deep"
  dark: "'#1d1b20'"
  corner: 3
  emblem: art or $seat.art
  badge_width: "min(width * 0.3, ems($seat.name) * 3.9 + 8) if $seat else 0"
  mark_right: 1
  mark_bottom: 1

styles:
  title: {font: title, size: 20, color: "{on_border}", valign: middle, line_height: 1.1}
  subtitle: {size: 9, color: "{on_border}"}
  heading: {font: title, size: 11, color: "{shade}", valign: middle, line_height: 1.1}
  body: {size: 8, color: "{dark}"}
  figure: {font: title, color: "{shade}", align: center, valign: middle, min_size: 4, line_height: 1.05}
  space: {stroke: "{mix(cream, shade, 0.6)}", stroke_width: 0.35, dash: [1.8, 1.2]}

parts:
  ground:
    - {rect: "{border}", bleed: true, flood: true}
    - {rect: none, stroke: "{mix(border, on_border, 0.45) if ink == 'full' else accent}", stroke_width: "0.3 if ink == 'full' else 0.9", inset: 2, radius: corner + 1.5}

  header:
    - row:
        - {group: [{ellipse: "{cream}"}, {picture: "{emblem}", icon_tint: "{deep}", inset: 1.7}], if: emblem, width: 12, height: 12}
        - {text: "{name}", style: title, grow: 1, height: 12}
        - {text: "{$seat.name}", if: $seat, style: figure, let: {shade: deep}, size: 10, fill: "{cream}", stroke: "{deep}", radius: 50%, padding: [0.3, 2.5], width: badge_width, height: 7.5}
      height: 12
      gap: 3
      valign: middle
    - {text: "{text}", style: subtitle, y: 13}

  panel:
    - {rect: "{cream}", stroke: "{'none' if ink == 'full' else shade}", stroke_width: 0.3, radius: corner}

  area:
    - {part: panel}
    - row:
        - {picture: "{area.art}", icon_tint: "{deep}", if: area.art, width: 5.5}
        - {text: "{area.name}", style: heading, grow: 1}
      if: area.name
      inset: [0, 3]
      y: 1.5
      height: 6
      gap: 1.5
    - {text: "{area.text}", style: body, inset: [0, 3], y: 7.6, height: area.head - 7.6}
    - {part: open, if: area.kind == 'open', inset: 2.5, y: area.head if area.name else 2.5}
    - {part: space, repeat: "area.cells if area.kind == 'spaces' else []", as: cell, x: cell.x, y: cell.y, width: cell.width, height: cell.height}
    - {part: step, repeat: "area.cells if area.kind == 'track' else []", as: cell, x: cell.x, y: cell.y, width: cell.width, height: cell.height}

  open:
    - {rect: "{paper(wash)}", stroke: "{tone(hue, 0.8)}", stroke_width: 0.25, radius: corner * 0.6}
    - {part: rosette, let: {sign: area.art or (none if area.name else emblem)}, center_x: 50%, center_y: 50%, width: "min(width, height) * 0.7", height: "min(width, height) * 0.7"}

  rosette:
    - {ellipse: "{cream}", stroke: "{tone(hue, 0.82)}", stroke_width: 0.3}
    - {ellipse: none, stroke: "{tone(hue, 0.82)}", stroke_width: 0.2, dash: [0.5, 0.8], inset: 6%}
    - {star: "{tone(hue, 0.86)}", if: not sign, points: 8, inner: 0.45, inset: 20%, flood: outline}
    - {picture: "{sign}", icon_tint: "{deep}", inset: 24%}

  space:
    - {ellipse: "{paper(wash)}", if: cell.shape == 'round', style: space}
    - {polygon: "{paper(wash)}", if: cell.shape == 'hex', style: space}
    - {rect: "{paper(wash)}", if: cell.shape != 'round' and cell.shape != 'hex', style: space, radius: "min(3, width / 10)"}
    - column:
        - {part: rosette, let: {sign: area.art or area.holds.back.art}, if: is_large, width: side * 0.45, height: side * 0.45}
        - {text: "{area.holds.name}", if: is_large and area.holds and area.holds.name != area.name, style: figure, size: 10}
        - {text: "{cell.number}", if: len(area.cells) > 1, style: figure, size: "clamp(side * 0.5, 5, 12)", color: "{mix(cream, shade, 0.75)}"}
      let: {side: "min(width, height)", is_large: side > 38}
      inset: 10%
      gap: 1.2
      align: center
      valign: middle

  step:
    - group:
        - {rect: "{paper(ground)}", stroke: "{tone(tint, 0.72) if ink == 'full' else shade}", stroke_width: "0.6 if marked and ink != 'full' else 0.25", radius: corner * 0.6}
        - column:
            - {picture: "{cell.art}", icon_tint: "{deep}", if: cell.art, height: "min(12, 55% if cell.name or cell.text else 100%)"}
            - {text: "{cell.name}", if: cell.name, style: figure, size: "min(14, height * 1.2) if ems(cell.name) < 2 and not cell.art else 8.5", color: "{readable(paper(ground), shade)}"}
            - {text: "{cell.text}", if: cell.text, style: body, size: 6.5, min_size: 4, line_height: 1.1, align: center}
          inset: "min(1.5, height / 10)"
          valign: middle
      let:
        tint: cell.color or hue
        marked: "cell.color or has(number(cell.name)) and mod(number(cell.name), 5) == 0 and len(area.cells) > 7"
        ground: tone(tint, 0.82 if marked else 0.94)

draw:
  - {part: ground}
  - {part: header, inset: [0, 6], y: 4.5, height: $plan.top - 5}
  - part: area
    repeat: $plan.areas
    as: area
    let: {hue: area.color or accent, wash: "tone(hue, 0.94)", shade: "readable(tone(hue, 0.82), darken(hue, 0.2))"}
    x: area.x
    y: area.y
    width: area.width
    height: area.height
