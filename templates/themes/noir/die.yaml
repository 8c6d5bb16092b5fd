format: 1

let:
  trim_color: shadow_color if color or $seat.color else accent
  guide: readable(paper(border))

styles:
  figure: {color: "{dark}"}

parts:
  ground:
    - {part: ground, let: {accent: border}}
