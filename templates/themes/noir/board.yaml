format: 1

let:
  title_size: title_size * (1 if is_chinese else 1.3)

parts:
  step:
    - group:
        path: "{paper(accent) if mod(cell.number, 5) == 0 else cream}"
        let: {step: "min(width, height) * 0.045"}
        style: stepped
        stroke: "{'none' if ink == 'full' else deep}"
        stroke_width: 0.7 if mod(cell.number, 5) == 0 else 0.25
      inset: 3.5%
    - {text: "{cell.number}", font: title, size: "min(width, height) * 1.4", min_size: 3, max_lines: 1, line_height: 1, color: "{readable(paper(accent)) if mod(cell.number, 5) == 0 else dark}", align: center, valign: middle, inset: 6%}

  space:
    - {rect: "{cream}", inset: 1, flood: true}
    - {part: edging, let: {line: deep}, inset: 2.5}
    - column:
        - {picture: "{cell.pile.back.art or art}", icon_tint: "{deep}", if: cell.pile.back.art or art, height: 30%}
        - {part: crest, let: {line: "mix(cream, dark, 0.25)"}, if: not (cell.pile.back.art or art), height: 30%}
        - {text: "{cell.number}", font: title, size: "min(width, height) * 0.7", color: "{dark}", align: center}
        - {text: "{cell.pile.name}", font: title, size: 18, color: "{dark}", align: center}
        - {text: "{labels.draw_pile}", if: cell.pile, color: "{deep}", align: center}
      inset: 10%
      gap: 1.5
      valign: middle
