format: 1

let:
  ground: mix(pale_color, '#b9a273', 0.3)
  # Thinned pigments.
  spare_shades: "['#e6c98a', '#a9c9b4', '#e3ac98', '#bfb2cf', '#c9cf9a', '#dfb3b8', '#a6c0d4', '#cdb596']"
