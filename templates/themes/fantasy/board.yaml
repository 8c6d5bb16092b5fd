format: 1

parts:
  step:
    - {rect: "{gilt_fill}", inset: 1.5%, radius: 12%, flood: true}
    - text: "{cell.number}"
      let: {marked: "mod(cell.number, 5) == 0", shade: "paper(mix(cream, accent_color, 0.6)) if marked else cream"}
      style: figure
      size: min(width, height) * (1.2 if marked else 0.95)
      min_size: 3
      max_lines: 1
      color: "{readable(shade, deep)}"
      align: center
      valign: middle
      fill: "{shade}"
      stroke: "{engraving_color}"
      stroke_width: 0.7 if marked and ink != 'full' else 0.2
      radius: 9%
      inset: 5.5%

  space:
    - {rect: "{cream}", inset: 1, radius: 1, flood: true}
    - {part: edging, let: {line: "darken(accent_color, 0.25)"}, inset: 2.5}
    - column:
        - {picture: "{cell.pile.back.art or art}", icon_tint: "{deep}", if: cell.pile.back.art or art, height: 30%}
        - {part: crest, let: {line: "mix(pale_color, accent_color, 0.6)"}, if: not (cell.pile.back.art or art), height: 24%}
        - {text: "{cell.number}", style: figure, size: "min(width, height) * 0.6", color: "{deep}", align: center}
        - {text: "{cell.pile.name}", font: title, size: 16, color: "{deep}", align: center}
        - {text: "{labels.draw_pile}", if: cell.pile, color: "{deep}", align: center}
      inset: 10%
      gap: 1.5
      valign: middle
