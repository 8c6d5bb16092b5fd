format: 1

let:
  accent: "main_color if contrast(main_color, 'black') > 8.5 else readable('#e4e4e4', main_color)"
  border: accent
  letters: on_border

parts:
  panel:
    - {part: motif, let: {line: motif_color}, clip: true, flood: true}

  title:
    - {part: cartouche, let: {line: trim_color}}
    - {text: "{game.name}", style: name, color: "{deep}", size: 18, inset: 2.2}

  front:
    - {part: panel}
    - {part: front, if: not roomy}
    - {part: edging, if: roomy, let: {line: trim_color}, inset: 2.5, y: 10}
    - column:
        - {part: title, height: 28%}
        - {picture: "{game.about.art}", if: game.about.art, tint: "{letters}", grow: 1, radius: corner_radius}
        - {part: fan, if: not game.about.art, grow: 1}
        - {text: "{join(facts, ' · ')}", if: facts, style: small, bold: true}
      if: roomy
      inset: 5.5
      y: 13
      gap: 1.5
  back: [{part: panel}, {part: back}]
  side: [{part: panel}, {part: side}]
  end: [{part: panel}, {part: end}]
