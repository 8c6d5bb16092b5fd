format: 1

parts:
  ground:
    - {part: backdrop}
    - {part: edging, if: edge > 3, let: {line: trim_color}, inset: 1.3}

draw:
  - {part: ground, x: -edge, right: -edge, y: -above, bottom: "-edge - (legend_height + 4 if legend else 0)"}
  - {part: draw, let: {border: none}}
