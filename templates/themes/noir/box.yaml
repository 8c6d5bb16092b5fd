format: 1

let:
  accent: accent_color
  ground: paper(border)

styles:
  name: {tracking: 0.05}
  small: {font: "{typed_font}"}

parts:
  ground:
    - {part: ground, let: {accent: border}}

  front:
    - {part: panel}
    - {text: "{game.name}", if: not roomy, style: name, size: 19, inset: 1.5, y: 7}
    - {part: edging, if: roomy, let: {line: on_border}, inset: 2.5, y: 10}
    - column:
        - {text: "{game.name}", style: name, size: 20 if is_chinese else 29, line_height: 1.1 if is_chinese else 0.92, height: 22%}
        - {part: poster, grow: 1}
        - {text: "{join(facts, ' · ')}", if: facts, style: small, size: 7, tracking: -0.04, bold: true}
      if: roomy
      inset: 5.2
      y: 12.5
      gap: 1.5
