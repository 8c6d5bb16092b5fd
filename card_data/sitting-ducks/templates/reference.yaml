# The player aid: a turn, the four families of action, and how to win.
format: 1
extends: fairground
styles:
  aid: {style: copy, size: 8.5, line_height: 1.25 if chinese else 1.15}
draw:
  - {picture: art/frames/notice.svg, tint: "{color}", fit: stretch, bleed: true}
  - {part: awning, let: {badge: "'art/families/reference.svg'", badge_size: 8.6}}
  - column:
      - row:
          - {text: "{index + 1}", style: sign, font: signwriter, size: 13, color: "{crimson}", width: 4, height: 4.6, line_height: 1}
          - {text: "{item}", style: aid, grow: 1}
        repeat: steps
        gap: 1
      - {text: "{text}", style: aid}
      - {line: "{gilt}", height: 0, stroke_width: 0.4}
      - row:
          - {picture: "{item.symbol}", width: 5.6}
          - {text: "**{item.name}**\n{item.summary}", style: aid, size: 8, grow: 1}
        repeat: decks.actions.groups
        if: not second # two languages leave no room for the families
        gap: 1.6
      - {line: "{gilt}", height: 0, stroke_width: 0.4, if: not second}
      - {text: "{terms.goal}{'：' if chinese else ': '}{goal}", style: aid, size: 8 if chinese else 8.5, bold: true, color: "{crimson}", valign: middle, grow: 1}
    x: 6
    right: 5.6
    y: 18.2
    bottom: 4.6
    gap: 1.8 if second else 1.1
