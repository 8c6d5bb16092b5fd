format: 1

let:
  ground: mix(pale_color, '#6b6862', 0.35)
  deep: dark

styles:
  plate: {radius: 0}

parts:
  ground:
    - {part: ground, let: {accent: "color or '#6b6862'"}}
