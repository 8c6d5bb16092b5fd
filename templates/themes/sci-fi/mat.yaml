format: 1

parts:
  panel:
    - {part: cartouche, let: {line: "shade if ink != 'full' or is_painted else glow_color"}}
