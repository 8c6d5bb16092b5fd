# What all playing cards share: a key figure and name along the top, a talisman down the left
# edge for a fanned hand, the picture, and a slip of paper for the rules.
format: 1
extends: night
let:
  accent: color
  badge_kind: "'cost'"
  badge_figure: cost
  badge_label: terms.cost
  tag: name
  rules_height: 19
  tag_length: min(len(tag) * 3.8 if han else ems(tag) * 3.1, 24)
  mark_right: 4.4
  mark_bottom: height - 19.4
parts:
  scene:
    - {picture: "{art}", fit: cover, x: 0.6, right: 0.6, bottom: -2}
    - {rect: none, x: 0.6, right: 0.6, y: 0.5, bottom: -1, stroke: "{accent if full else darken(accent, 0.3)}", stroke_width: 0.45}
    - {part: extras}
  talisman:
    - {path: "{sheet}", d: "M0 0H{width}V{height}L{width / 2} {height - 1.6}L0 {height}Z", style: inked}
    - {text: "{upper(badge_label)}", style: label, size: 6.5, min_size: 5, color: white, fill: "{pitch}", y: 4.4, height: 3.6, x: -1.4, right: -1.4, radius: 0.8}
    - {text: "{item}", if: han, repeat: letters(tag), style: label, size: 9.5, y: 9 + index * 3.8, height: 4}
    - {text: "{tag}", if: not han, style: shout, size: 10, align: center, bilingual: false, rotate: 90, center_x: 50%, center_y: 9.2 + tag_length / 2, width: tag_length, height: 5}
  rules:
    - {text: "{text}", style: rule, align: center, padding: [2.2 if second else 1.4, 3]}
  extras: []
draw:
  - {rect: "{paper(night)}", bleed: true}
  # In two languages the slip takes what its words need, and the picture keeps the rest.
  - column:
      - {part: scene, grow: 1, height: 30}
      - {group: [{part: slip}, {part: rules}], if: not second, height: rules_height + 0.4}
      - {group: [{part: slip}, {part: rules}], if: second}
    inset: 2.6
    y: 9
  - {part: band, let: {tone: accent}, x: 9, right: 2.4, y: 3, height: 10}
  - {text: "{name}", style: shout, size: 17.5 if han else 15, shared: true, x: 16.6, right: 12.2, y: 3.6, height: 8.8}
  - {ellipse: white, style: inked, right: 4.4, y: 4.3, width: 7.4, height: 7.4}
  - {picture: "{piece.icon}", right: 5.6, y: 5.5, width: 5, height: 5}
  - {part: talisman, x: 5, y: 11, width: 6.6, height: 12.4 + tag_length}
  - {part: badge, let: {kind: badge_kind, figure: badge_figure}, x: 2.2, y: 2.3, width: 13.4, height: 13.4}
