format: 1

parts:
  court:
    - {part: washes, let: {scene: "'gorge'", strength: 0.4}, inset: 1.2, y: height * 0.5, flood: true}
    - {part: edging, let: {line: deep}}
