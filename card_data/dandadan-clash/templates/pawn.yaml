# The bundled stand-up pawn, with a student against the moon on each side.
format: 1
extends: pawn
parts:
  # On the base, where it hides nothing.
  mark:
    - {text: "{mark}", size: 6, bold: true, align: right, right: 3.1, y: height + 0.6, height: 3.2}
  side:
    - {ellipse: "{lighten(accent, 0.72)}", center_x: 50%, y: 2.4, width: width - 2, height: width - 2, flood: true}
    - {picture: art/trim/dots.svg, tint: white, fit: cover, opacity: 0.35, y: 62%, flood: true}
    - {picture: "{art}", x: 1, right: 1, y: 1.4, bottom: 5.2}
    - {text: "{caption}", font: display, size: 9, tracking: 0.04, max_lines: 1, color: "#120B2E", fill: white, stroke: "{'#120B2E' if ink == 'full' else accent}", stroke_width: 0.35, radius: 1, align: center, valign: middle, line_height: 1, x: 2.4, right: 2.4, bottom: 1.4, height: 4}
