# Hexes float among the stars; paths and places lie on a lit chart.
format: 1

parts:
  ground:
    - {part: ground, if: not is_hex}
    - {picture: themes/sci-fi/stars.svg, if: is_hex, tint: "{glow_color}", fit: cover, flood: true}
    - {rect: none, if: is_hex, stroke: "{trim}", stroke_width: 0.4}
    - {line: "{tone(accent, 0.45)}", repeat: 2, inset: [0, 3], y: 0.8 + index * (height - 1.6), height: 0, stroke_width: 1.1, dash: [0.2, 1.8]}

  # Range rings and orbits, where another map has land.
  land:
    - {ellipse: none, repeat: 14, stroke: "{contour}", stroke_width: 0.25, dash: "[1, 1] if mod(index, 2) else none", center_x: 50%, center_y: 50%, width: &ring "(index + 1) * max(width, height) / 10", height: *ring}
    - {picture: themes/sci-fi/reticle.svg, repeat: $places, tint: "{darken(contour, 0.15)}", center_x: item.$disc.x + item.$disc.width / 2, center_y: item.$disc.y + item.$disc.height / 2, width: item.$disc.width * 1.6, height: item.$disc.width * 1.6}
