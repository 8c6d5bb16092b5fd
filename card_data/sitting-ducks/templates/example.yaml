# One step of the worked example: the card played, and the pond as it leaves it.
format: 1
extends: fairground
let:
  pitch: 13.4
  tall: pitch * 1.13
  # How far a duck that covers another slides down, to show it.
  peep: 8 if now.hidden else 0
  figure_height: max(tall + 10.6 + peep, 28)
  now: step.state
parts:
  card:
    - {piece: face, radius: 0.9, stroke: "{soot}"}
  space:
    - {rect: "#ffe58a", radius: 1.5, flood: true, if: index + 1 == step.move.space}
    - {ellipse: white, stroke: "#8a7c6a", center_x: 50%, y: 1, width: 6, height: 6}
    - {text: "{index + 1}", size: 8, color: "#6b5d4c", align: center, valign: middle, y: 1, height: 6, if: index + 1 not in now.aim}
    - {picture: art/tokens/marker.svg, center_x: 50%, y: 0.6, width: 6.8, height: 6.8, if: index + 1 in now.aim}
    - group:
        - {picture: "art/miniatures/{under.duck}.svg", repeat: now.hidden, as: under, if: under.space == place}
        - {picture: "art/miniatures/{item}{'-diving' if divers else ''}.svg", y: peep if is_covering else 0, height: 100%}
        - {part: chip, repeat: divers, as: dive, let: {player: dive.player}, center_x: 50%, bottom: -2.6, width: 5.6, height: 5.6}
      let:
        place: index + 1
        is_covering: "place in [h.space for h in now.hidden]"
        divers: "[d for d in now.diving if d.space == place]"
      x: 0.3
      right: 0.3
      y: 8.6
      height: tall
  chip:
    - {picture: "{seats[player].art}", radius: 50%}
    - {ellipse: none, stroke: "{soot}"}
draw:
  - group:
      - {part: card, let: {face: "decks.actions.cards[step.move.play]"}, x: 2.4, y: 2, width: 17, height: 23.8, rotate: -4}
      - {part: chip, let: {player: step.move.player}, y: 19, width: 8.4, height: 8.4}
      - {path: "{gilt}", d: "M0,1.6 H2 V0 L5,3 L2,6 V4.4 H0 Z", stroke: "{soot}", x: 21.6, y: 14, width: 5, height: 6}
      - group:
          - {rect: "#d9efe4", radius: 2, flood: true}
          - {part: space, repeat: now.pond, x: 1 + index * pitch, width: pitch}
        x: 27.6
        width: 6 * pitch + 2
      - group:
          - {picture: "art/miniatures/{item}.svg", width: 8.4, height: 10, rotate: 12}
          - {picture: art/families/shoot.svg, x: 4, y: 7, width: 5.4, height: 5.4}
        repeat: now.shot
        x: 6 * pitch + 31.6
        y: 11.5 + index * 2
        width: 9
    center_x: 50%
    width: 121
    scale: min(1, width / 121)
