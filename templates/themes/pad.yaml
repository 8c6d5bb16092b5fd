format: 1

parts:
  ground:
    - {part: edging, let: {line: deep}, inset: 1.6}
