# A mission patch on a circuit board.
format: 1

let:
  title: upper(title)
  across: min(width * 0.94, height * 0.66, (height - 11 - 3 * unit - words) / 0.85)

styles:
  title: {color: "{lit_color}", size: "max(9.5, 14 * unit)", tracking: 0.06, line_height: 1.1}
  body: {color: "{lit_color}"}

parts:
  medallion:
    - {part: patch, let: {shows: art}}

  cartouche:
    - {part: cartouche, let: {cream: paper(hull_color), line: glow_color}}
