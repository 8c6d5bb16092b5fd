format: 1

let:
  terrain_shades: thinned_colors

parts:
  # Every fifth step is sealed.
  step:
    - group:
        - {rect: "{cream}", stroke: "{'none' if ink == 'full' else deep}"}
        - {picture: themes/brush/ring.svg, if: marked, tint: "{seal_color}", inset: 3%}
        - {text: "{cell.number}", font: title, size: "min(width, height) * 0.95", min_size: 3, max_lines: 1, color: "{seal_color if marked else dark}", align: center, valign: middle, inset: 14% if marked else 0}
      let: {marked: "mod(cell.number, 5) == 0"}
      inset: 3%
  space:
    - {rect: "{cream}", inset: 1, flood: true}
    - {part: haze, inset: 5, y: height * 0.55}
    - {part: edging, let: {line: deep}, inset: 3}
    - column:
        - {picture: "{cell.pile.back.art or art}", icon_tint: "{deep}", if: cell.pile.back.art or art, height: 30%}
        - {text: "{cell.number}", font: title, size: "min(width, height) * 0.8", color: "{deep}", align: center}
        - {text: "{cell.pile.name}", font: title, size: 16, color: "{deep}", align: center}
        - {text: "{labels.draw_pile}", if: cell.pile, color: "{deep}", align: center}
      inset: 10%
      gap: 1.5
      valign: middle
