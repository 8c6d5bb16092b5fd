format: 1

let:
  motif_color: "motif_color if contrast(border, 'black') > 1.5 else mix(border, accent, 0.42)"

styles:
  title: {color: "{dark}", tracking: 0.06}

parts:
  emblem:
    - {part: crest, let: {line: dark}, inset: -12%}
