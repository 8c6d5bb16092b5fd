# An action card is a booth: name on the awning, scene on the stage, rule under the counter.
format: 1
extends: fairground
draw:
  - {picture: art/frames/booth.svg, tint: "{color}", fit: stretch, bleed: true}
  - {picture: "{art}", x: 3.7, right: 3.7, y: 16.6, height: 39.3}
  - {picture: art/frames/counter.svg, fit: stretch}
  - {part: awning, let: {badge: group.symbol, badge_size: 8.8}}
  - column:
      - {picture: "{diagram}", height: 13.4, if: not second}
      - {text: "{text}", if: not second, style: copy, size: 8.5 if chinese else 9, align: center, valign: middle, grow: 1, line_height: 1.32 if chinese else 1.15}
      # Two languages take what they need at 8 pt, and the diagram has the rest.
      - {picture: "{diagram}", height: 6, grow: 1, if: second}
      - {text: "{text}", if: second, style: copy, size: 8, align: center, line_height: 1.16, padding: [0, 0, 0.4, 0]}
    x: 5.5
    right: 5.5
    y: 58.3
    bottom: 4.1
    gap: 0.5
