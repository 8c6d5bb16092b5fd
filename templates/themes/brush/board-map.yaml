format: 1

let:
  ground: mix(pale_color, '#b9a273', 0.3)
  spare_shades: thinned_colors

parts:
  ground:
    - {rect: "{ground}", flood: true}
    - {part: motif, let: {line: "darken(ground, 0.09)"}, clip: true, flood: true}
    - {part: land, if: is_places, clip: true}
    - {rect: none, stroke: "{trim}", stroke_width: 0.3}
