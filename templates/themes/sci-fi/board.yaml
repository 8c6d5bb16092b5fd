format: 1

parts:
  step:
    - group:
        - {part: chamfered, let: {paint: "paper(tone(accent, 0.72)) if marked else cream", line: trim_color, cut: "min(width, height) * 0.18"}}
        - {text: "{cell.number}", font: title, size: "min(width, height) * (1.15 if marked else 0.9)", min_size: 3, max_lines: 1, color: "{dark if marked else deep}", align: center, valign: middle}
      let: {marked: "mod(cell.number, 5) == 0"}
      inset: 4%

  # A docking bay.
  space:
    - {part: chamfered, let: {paint: paper(plate_color), line: glow_color, cut: 4}, inset: 1}
    - {path: none, stroke: "{signal_color}", stroke_width: 0.4, d: "M{width - 8.5} 3.5h5v5M8.5 {height - 3.5}h-5v-5"}
    - {picture: themes/sci-fi/reticle.svg, if: not cell.pile, tint: "{mix(paper(plate_color), glow_color, 0.5)}", inset: 10%}
    - column:
        - {picture: "{cell.pile.back.art or art}", tint: "{on_plate}", if: cell.pile.back.art or art, height: 30%}
        - {text: "{cell.number}", font: title, size: "min(width, height) * 0.8", color: "{on_plate}", align: center}
        - {text: "{cell.pile.name}", font: title, size: 16, color: "{lit_color}", align: center}
        - {text: "{labels.draw_pile}", if: cell.pile, color: "{on_plate}", align: center}
      inset: 10%
      gap: 1.5
      valign: middle
