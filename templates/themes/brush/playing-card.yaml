format: 1

let:
  wash: paper(mix(cream, darken(accent, 0.3), 0.22))

parts:
  court:
    - {part: haze, inset: 1.2, y: "height - min(height / 2, width * 0.75)"}
    - {part: edging, let: {line: deep}}
