format: 1

parts:
  result:
    - {picture: themes/brush/ring.svg, if: width > 9 and len(face.results) == 1 and ems(result.name) < 1.3 and not (face.color or result.color or result.text or result.art), tint: "{mix(cream, accent_color, 0.22)}", inset: -3%, flood: true}
    - {part: result}
