format: 1

parts:
  area:
    - {part: area, let: {hue: area.color or accent_color, wash: "wash if area.color else mix(cream, accent_color, 0.16)"}}

  panel:
    - {rect: "{gilt_fill}", stroke: "{engraving_color}", stroke_width: 0.18, inset: -0.6, radius: corner, flood: true}
    - {part: panel}
