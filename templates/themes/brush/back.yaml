format: 1

let:
  scene: "['peaks', 'temple', 'gorge'][mod(deck.index, 3)]"
  across: min(width * 0.9, height * 0.64, height - 11 - 3 * unit - words)

styles:
  title: {size: "max(10, 17 * unit)", color: "{dark}"}

parts:
  medallion:
    - {part: medallion, if: art or width < 20}
    - {part: moon_gate, if: not art and width >= 20}
