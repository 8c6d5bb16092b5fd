format: 1

parts:
  open:
    - {rect: none, stroke: "{mix(cream, shade, 0.4)}", stroke_width: 0.2}
    - {part: washes, let: {scene: "'temple'", strength: 0.5}, inset: 1, y: "height - min(height * 0.9, width * 0.6)", flood: true}
    - {part: rosette, let: {sign: area.art or (none if area.name else emblem)}, if: sign, center_x: 50%, center_y: 50%, width: "min(width, height) * 0.7", height: "min(width, height) * 0.7"}
  step:
    - {part: step, let: {hue: "area.color or '#a8843c'"}}
  space:
    - {part: space, let: {wash: "mix(cream, hue, 0.06)"}}
