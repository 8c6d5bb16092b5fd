format: 1

let:
  wash: paper(mix(cream, accent_color, 0.16))

parts:
  court:
    - {rect: "{gilt_fill}", stroke: "{engraving_color}", stroke_width: 0.18, flood: outline}
    - {rect: "{wash}", stroke: "{engraving_color}", stroke_width: 0.18, inset: 0.8, flood: outline}
    - {part: motif, let: {line: "mix(wash, accent_color, 0.16)"}, inset: 1, clip: true, flood: true}
    - {part: corners, let: {line: "darken(accent_color, 0.2)", reach: width * 0.16}, inset: 1.2}
