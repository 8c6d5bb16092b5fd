format: 1

let:
  corner: min(3, corner_radius)

parts:
  ground:
    - {part: backdrop}
    - {part: edging, let: {line: trim_color}, inset: 2}
  rosette:
    - {part: roundel, let: {line: "tone(hue, 0.78)"}}
    - {part: crest, if: not sign, let: {line: "tone(hue, 0.82)"}, inset: 20%}
    - {picture: "{sign}", tint: "{shade}", inset: 24%}
