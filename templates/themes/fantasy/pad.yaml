format: 1

let:
  rule: mix(pale_color, darken(accent_color, 0.3), 0.7)
  stripe: paper(lighten(pale_color, 0.5))

styles:
  title: {align: center}
  subtitle: {align: center}

parts:
  ground:
    - {rect: none, stroke: "{deep}", stroke_width: 0.35, inset: 1.5}
    - {rect: none, stroke: "{rule}", stroke_width: 0.15, inset: 2.1}
    - {part: sprigs, let: {line: rule, apart: ems(name) * 7 + 3}, if: not (art or $seat or second) and apart + 34 < width, y: 5.3, height: 5}
