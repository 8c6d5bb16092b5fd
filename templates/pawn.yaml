# A pawn that folds like a tent: two sides joined at the top, and two flaps that overlap as its base.
format: 1

let:
  accent: color or palette(id)
  cream: "paper(mix('#fffcf5', tone(accent, 0.9), 0.5))"
  deep: readable(cream, darken(accent, 0.25))
  flap: clamp(height * 0.36, 7, 18)
  caption: $seat.name or (name if name != id or not text else none)
  # A player may have pawns of several kinds.
  subtitle: name if $seat and name != id else none

frame: {top: height + flap, bottom: flap}

styles:
  flap: {size: 6, min_size: 4, color: "#55535c", align: center, valign: middle, height: flap, padding: 1}

parts:
  mark:
    - {part: mark, y: height, height: flap}

  # As a booklet pictures it.
  standing:
    - {rect: "{accent}", flood: true}
    - {part: side}

  side:
    - column:
        - {picture: "{art}", icon_tint: "{deep}", if: art, grow: 1, height: 25%}
        - {part: figure, if: not art, grow: 1, height: 25%}
        - {text: "{caption}", font: title, size: "clamp(width * 0.5, 6, 12)", min_size: 5, color: "{deep}", align: center, optional: true}
        - {text: "{item}", repeat: "[subtitle, text]", if: item, size: "clamp(width * 0.33, 6, 9)", min_size: 5, line_height: 1.15, color: "#1d1b20", align: center, optional: true}
      inset: clamp(width * 0.09, 1.2, 3)
      padding: [1.4, 0.8]
      gap: 0.6
      fill: "{cream}"
      stroke: "{deep}"
      stroke_width: "0.25 if ink == 'full' else 0.6"
      radius: 18%

  figure:
    - group:
        - {ellipse: "{accent}", stroke: "{deep}", x: 25%, width: 50%, height: 35%, flood: outline}
        - {path: "{accent}", stroke: "{deep}", view: [10, 14], d: "M2.6 5.2H7.4V6.2H6.4Q6.6 10 9.4 12V14H.6V12Q3.4 10 3.6 6.2H2.6Z", flood: outline}
      let: {tall: "min(height, width * 1.4) * 0.9"}
      center_x: 50%
      center_y: 50%
      width: tall / 1.4
      height: tall

draw:
  - {rect: "{accent}", y: -height, bleed: true, flood: true}
  - {part: side}
  - {part: side, y: -height, height: height, rotate: 180}
  - {text: "{labels.pawn_base}", style: flap, y: height, height: flap * 0.6}
  - {text: "{labels.pawn_glue}", style: flap, y: -height - flap, rotate: 180}
  - {line: "{readable(paper(accent)) if item == 0 else '#55535c'}", repeat: "[-1, 0, 1]", y: item * height, height: 0, dash: [1, 0.8], stroke_width: 0.2}
