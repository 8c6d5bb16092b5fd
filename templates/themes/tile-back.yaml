format: 1

let:
  color_index: deck.index

styles:
  plate: {radius: corner_radius}

parts:
  ground:
    - {part: backdrop}
  medallion:
    - {part: roundel, let: {line: trim_color}}
  emblem:
    - {part: crest, let: {line: deep}}
