format: 1

let:
  scene: "['peaks', 'temple', 'gorge'][mod(deck.index, 3)]"
  across: min(width * 0.96, height * 0.68, height - 11 - 3 * unit - words)

styles:
  title: {size: "max(10, 17 * unit)", color: "{dark}"}

parts:
  medallion:
    - {part: medallion, if: art or width < 20, inset: 5%}
    - {part: moon_gate, if: not art and width >= 20}
