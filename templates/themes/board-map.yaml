format: 1

let:
  ground: mix(tone(accent, 0.84), pale_color, 0.6)
  trim: trim_color
  plain_shade: pale_color

styles:
  plate: {radius: "min(corner_radius, 1.8)"}

parts:
  frame:
    - {part: backdrop}
    - {part: edging, if: not $picture, let: {line: trim_color}, inset: 1.5}
  rose:
    - {part: roundel, let: {line: tint}, inset: 10%}
    - {part: crest, let: {line: tint}, inset: 25%}
