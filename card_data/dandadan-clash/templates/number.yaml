format: 1
extends: night
let:
  rules_height: 20 if second else 12.5
draw:
  - {rect: "{night}", bleed: true, flood: true}
  - {picture: art/trim/night.svg, fit: cover, inset: 2.4, bottom: rules_height}
  - {rect: none, inset: 2.4, bottom: rules_height, stroke: "{color}", stroke_width: 0.45}
  - {part: die, let: {pips: value}, center_x: 50%, center_y: 35.2, width: 28, height: 28, rotate: "mod(value, 2) * 20 - 10"}
  - group:
      - {ellipse: "{color if full else 'white'}", style: inked}
      - {text: "{name}", style: figure, size: 22}
    repeat: 2
    x: 3.6 + index * (width - 18.2)
    y: 3.6
    width: 11
    height: 11
  - group:
      - {rect: "{color}", x: 0.7, y: -0.8, right: -0.6, bottom: 3.4, flood: true}
      - {part: slip}
      - {text: "{text}", style: rule, align: center, inset: [1, 2.6]}
    inset: 3
    y: height - 3 - rules_height
