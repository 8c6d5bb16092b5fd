# The player aid: a turn's steps, how to win, and a key to the emblems on the cards.
format: 1
extends: night
let:
  mark_right: 5
  mark_bottom: height - 10
styles:
  rule: {size: 8.5}
draw:
  - {rect: "{paper(night)}", bleed: true}
  - {part: band, let: {tone: color}, x: 2.2, right: 2.2, y: 3, height: 10}
  - {text: "{name}", style: shout, size: 16, x: 6, right: 14, y: 3.6, height: 8.8}
  - {part: slip, inset: 2.6, y: 14.6, bottom: 16.4 if not second else 3}
  - column:
      - row:
          - group:
              - {ellipse: "{paper(night)}", style: inked, center_y: 50%, height: 5.4}
              - {text: "{index + 1}", style: figure, size: 10, color: "{chalk}"}
            width: 5.4
          - {text: "{item}", style: rule, grow: 1}
        repeat: steps
        gap: 1.8
        grow: 1
      - {line: "{vermilion}", dash: [0.9, 0.7], height: 0}
      - row:
          - {picture: art/icons/reward.svg, width: 5.4}
          - {text: "{goal}", style: rule, bold: true, grow: 1}
        gap: 1.8
        grow: 1
    inset: 5.6
    y: 17
    bottom: 18.6 if not second else 5
    gap: 0.6
  - row:
      - group:
          - {picture: "{'art/icons/counter.svg' if item == 'counter' else 'art/trim/' + item + '-badge.svg'}", y: 0.4, height: 7.6}
          - {text: "{terms[item]}{' ' + icon('art/icons/cost.svg') if item == 'threat' else ''}", style: label, size: 8, color: "{chalk}", y: 8.2}
        repeat: "['cost', 'threat', 'reward', 'counter']"
        grow: 1
    if: not second
    inset: 3
    y: height - 15
