# The four families of action, each with the diagram of its commonest card.
format: 1
extends: fairground
let:
  pitch: 18
  figure_height: pitch * len(decks.actions.groups)
draw:
  - row:
      - {picture: "{item.symbol}", width: 8, height: 8}
      - column:
          - {text: "{item.name} ×{item.count}", style: name, size: 12, color: "{crimson}"}
          - {text: "{item.summary}", style: copy, size: 8.5}
        grow: 1
        valign: middle
        gap: 0.6
      - {picture: "{commonest.diagram}", width: 54, height: 13.9}
    repeat: decks.actions.groups
    let:
      members: "[c for c in decks.actions.cards if c.group.id == item.id]"
      commonest: "[c for c in members if c.count == max([m.count for m in members])][0]"
    x: 0.3
    right: 0.3
    y: index * pitch + 0.3
    height: pitch - 1.2
    fill: white
    stroke: "{item.color}"
    stroke_width: 0.4
    radius: 2
    padding: [0, 1.4, 0, 2.4]
    valign: middle
    gap: 2.4
