format: 1

let:
  wash: paper(mix(cream, accent, 0.05))
  keyline: mix(cream, darken(accent_color, 0.3), 0.7)
  pattern_color: mix(wash, accent_color, 0.2)

styles:
  banner: {stroke: "{gilt_color}", stroke_width: 0.35}

parts:
  ground:
    - {part: ground}
    - {part: outline, flood: true, let: {depth: rim + 0.15, paint: none, line: accent_color, weight: 0.7 * unit}}

  disc:
    - {ellipse: "{gilt_fill}", stroke: "{engraving_color}", stroke_width: 0.18, inset: -0.6 * unit, flood: true}
    - {part: disc}
