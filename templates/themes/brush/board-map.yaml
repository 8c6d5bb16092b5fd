format: 1

let:
  ground: mix(pale_color, '#b9a273', 0.3)
  # Thinned pigments.
  spare_shades: "['#e6c98a', '#a9c9b4', '#e3ac98', '#bfb2cf', '#c9cf9a', '#dfb3b8', '#a6c0d4', '#cdb596']"

parts:
  ground:
    - {rect: "{ground}", flood: true}
    - {part: motif, let: {line: "darken(ground, 0.09)"}, clip: true, flood: true}
    - {part: land, if: is_places, clip: true}
    - {rect: none, stroke: "{trim}", stroke_width: 0.3}
