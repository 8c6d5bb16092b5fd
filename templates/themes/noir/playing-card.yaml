format: 1

let:
  deep: readable(darken(cream, 0.08), accent)
  wash: paper(lighten(cream, 0.4))

parts:
  court:
    - {rect: "{wash}", inset: 0.8, flood: true}
    - {part: blinds, let: {line: "mix(cream, accent, 0.04)"}, inset: 0.8}
    - {part: edging, let: {line: dark}}
