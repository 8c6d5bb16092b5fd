format: 1
extends: night
let:
  rules_height: 22 if second else 13.5
draw:
  - {rect: "{paper(night)}", bleed: true}
  - {picture: "art/dice/{value}.svg", fit: cover, inset: 3.2, bottom: rules_height}
  - {rect: none, inset: 3.2, bottom: rules_height, stroke: "{color if full else darken(color, 0.3)}", stroke_width: 0.45}
  - group:
      - {ellipse: "{color if full else 'white'}", style: inked}
      - {text: "{name}", style: figure, size: 22}
    repeat: 2
    x: 2.6 + index * (width - 16.2)
    y: 2.6
    width: 11
    height: 11
  - group:
      - {part: slip}
      - {text: "{text}", style: rule, align: center, inset: [1.4, 3]}
    inset: 2.6
    y: height - 3 - rules_height
