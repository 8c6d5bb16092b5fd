format: 1

parts:
  result:
    - {part: haze, if: width > 9 and not (face.color or result.color), y: 45%, inset: [0, -4%]}
    - {part: result}
