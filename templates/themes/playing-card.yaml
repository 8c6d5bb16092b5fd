format: 1

let:
  color_index: deck.index + (group.$index if group else piece.pnp.suit)
  accent: color or $seat.color or suit_color or piece.pnp.color or accent
  # Suits without a sign of their own get one.
  sign_index: "none if sign else group.$index if group else piece.pnp.suit"
  deep: readable(wash, readable(cream, accent))
  wash: paper(mix(cream, accent, 0.08))

styles:
  body: {color: "{dark}"}

parts:
  index:
    - {part: index}
    - {part: group_sign, if: has(sign_index) and is_short, let: {line: deep}, center_x: margin / 2 + 1.3, y: 3.5 + 10.5 * small_unit, width: 4.4 * small_unit, height: 4.4 * small_unit}

  # Round the pips, or the large figure.
  court:
    - {rect: "{wash}", radius: corner_radius, flood: true}
    - {part: edging, let: {line: deep}}

  large:
    - {part: court}
    - {part: large, let: {wash: none, accent: none}}

  pips:
    - {part: court, inset: [-1 * unit, -0.4]}
    - {part: pips, scale: 0.9}

draw:
  - {rect: "{cream}", bleed: true, flood: true}
  - {part: draw}
