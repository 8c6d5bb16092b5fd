# The suits keep their colours on a pale screen, between two bars of hull.
format: 1

let:
  wash: paper(lighten(cream, 0.7))
  deep: readable(darken(cream, 0.04), accent)

parts:
  index:
    - {part: hull_bar, if: is_short, y: 22 * small_unit, width: margin - 2.6}
    - {part: index}

  hull_bar:
    - {path: "{hull_color}", d: "M-4 -4L{width} {width}V{height + 4}H-4Z", flood: true}
    - {path: none, stroke: "{glow_color}", stroke_width: 0.3, d: "M{width - 5} {width - 3}l3.6 3.6V{height - 4}"}
    - {line: "{glow_color}", x: width - 3, width: 0, y: width + 2, bottom: 15, stroke_width: 1.4, dash: [0.2, 1]}
    - {path: "{signal_color}", repeat: 4, d: "M0 0L2.6 2.6V3.7L0 1.1Z", x: width - 4.9, y: height - 14 + index * 2}

  court:
    - {path: "{wash}", let: {cut: "min(4, width / 10, height / 10)"}, d: "M{cut} 0H{width - 1.5}l1.5 1.5V{height - cut}L{width - cut} {height}H1.5l-1.5 -1.5V{cut}Z", flood: true}
    - {part: motif, let: {line: "mix(cream, wash, 0.1)"}, inset: 2.4, clip: true, flood: true}
    - {part: edging, let: {line: deep}}
