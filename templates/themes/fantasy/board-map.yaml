# An old chart.
format: 1

let:
  ground: mix(pale_color, darken(accent_color, 0.12), 0.42)

parts:
  ground:
    - {part: ground, let: {is_hex: false}}
