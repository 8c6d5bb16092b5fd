# Aim markers and owner chips: the picture fills the disc.
format: 1
extends: fairground
parts:
  # Raised, to keep 3 mm from the cut.
  mark:
    - {part: mark, y: -1.3, bottom: 1.3}
draw:
  - {rect: "{seat.color or '#d93a32'}", bleed: true, flood: true}
  - {picture: "{art or seat.art}", fit: cover}
  - {ellipse: none, stroke: "{seat.color}", stroke_width: 1.1, inset: 6.5%, if: seat and ink != 'full'}
  # The grey cutting line alone would be lost in the colour.
  - {ellipse: none, stroke: "{soot}", stroke_width: 0.45, flood: true}
  - {ellipse: none, cut: true}
