# A brooch of filigree on damask.
format: 1

let:
  has_sprigs: not (full_picture or framed) and height - across - words > 24 * unit

parts:
  medallion:
    - group:
        - {part: brooch}
        - {picture: "{art}", tint: "{deep}", inset: 32%}
        - {part: crest, let: {line: deep}, if: not art, inset: 30%}
      let: {across: width * (1.34 if has_sprigs else 1.14)}
      center_x: 50%
      bottom: -5%
      width: across
      height: across

  plate:
    - {part: plate}
    - {part: sprigs, let: {line: trim_color, apart: -0.2}, if: has_sprigs, y: height + 1.6 * unit, height: 5.6 * unit}
