format: 1

let:
  # Ruled in red, as account books were.
  rule: mix('white', seal_color, 0.5)
  stripe: paper(mix('white', pale_color, 0.5))

parts:
  ground:
    - {rect: none, stroke: "{deep}", stroke_width: 0.45, inset: 1.3}
    - {rect: none, stroke: "{deep}", stroke_width: 0.12, inset: 2}
    - {part: haze, let: {cream: "'white'"}, right: table.x, y: 2.6, width: "min(width * 0.4, 44)", height: "min(table.y - 3, 16)"}
