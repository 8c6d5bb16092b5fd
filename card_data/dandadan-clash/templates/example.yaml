# One step of a worked example: the route on a plan of the town, the roll, the card that came
# of it, and what everyone holds afterwards.
format: 1
extends: night
let:
  figure_height: 45
  town: boards.town
  unit: 5.8
  move: step.move
  mover: seats[move.player]
  route: "[town.at[label] for label in [step.before.at[move.player]] + move.path]"
  card: decks.entities.cards[move.draw] or decks.treasures.cards[move.draw] or decks.tools.cards[move.forge]
  stop: town.at[step.state.at[move.player]]
parts:
  head:
    - {ellipse: "{lighten(who.color, 0.55)}"}
    - group:
        - {part: portrait}
      clip: true
      radius: 50%
    - {ellipse: none, stroke: "{darken(who.color, 0.15)}", stroke_width: 0.5}
  plan:
    - {text: "{item.label}", repeat: town.columns, style: label, size: 6.75, color: "{chalk}", x: index * unit, y: -3, width: unit, height: 3}
    - {text: "{item.label}", repeat: town.rows, style: label, size: 6.75, color: "{chalk}", y: index * unit, x: -3, width: 3, height: unit}
    - group:
        - {rect: "{paper(lighten(item.color, 0.55 if item.terrain == 'road' else 0.4))}", inset: 0.2, radius: 0.8, stroke: "{none if full else item.color}"}
        - {picture: "{'art/icons/cost.svg' if item.terrain == 'energy' else item.symbol}", if: item.terrain != 'road', inset: 1.1}
      repeat: town.cells
      x: item.column * unit
      y: item.row * unit
      width: unit
      height: unit
    - path: none
      d: "M{join([join([(c.column + 0.5) * unit, (c.row + 0.5) * unit], ' ') for c in route], 'L')}"
      repeat: "[[pitch, 1.7], [mover.color, 1]]"
      stroke: "{item[0]}"
      stroke_width: item[1]
    - path: none
      if: move.jump
      d: "M{(route[-1].column + 0.5) * unit} {(route[-1].row + 0.5) * unit}L{(stop.column + 0.5) * unit} {(stop.row + 0.5) * unit}"
      repeat: "[[pitch, 1.1], ['white', 0.55]]"
      stroke: "{item[0]}"
      stroke_width: item[1]
    - {text: "{index or ''}", repeat: route, if: index < len(route) - 1 or move.jump, style: [label, inked], size: 6.75, fill: "{'white' if index else mover.color}", stroke_width: 0.25, radius: 50%, center_x: (item.column + 0.5) * unit, center_y: (item.row + 0.5) * unit, width: 3.5, height: 3.5}
    - part: head
      repeat: keys(step.state.at)
      let:
        who: seats[item]
        here: town.at[step.state.at[item]]
        sharing: "len([other for other in keys(step.state.at) if step.state.at[other] == here.label])"
        reach: 6.4 if item == move.player else 4
        aside: item != move.player and here.label in move.path
      center_x: (here.column + 0.5) * unit + ((index - 1.5) * 3 if sharing > 1 else 0)
      center_y: (here.row + 0.5) * unit + (3.4 if aside else 0)
      width: reach
      height: reach
  holdings:
    - {rect: "{sheet}", radius: 1.4, stroke: "{who.color if item == move.player else none if full else '#B4B9D6'}", stroke_width: 0.8 if item == move.player else 0.2}
    - {part: head, x: 1, center_y: 50%, width: 6.6, height: 6.6}
    - {picture: art/icons/cost.svg, x: 9.4, width: 4.2}
    - {text: "{step.state.energy[item]}", style: figure, size: 11, x: 13.6, width: 4.6}
    - {picture: art/icons/reward.svg, x: 20, width: 4.4}
    - {text: "{step.state.score[item]}", style: figure, size: 11, x: 24.4, width: 4.6}
    - {piece: "decks.tools.cards[tool]", repeat: "step.state.tools[item]", as: tool, x: 30.4 + index * 5.6, y: 0.8, bottom: 0.8, width: 5, radius: 0.4}
draw:
  - {rect: "{night}", radius: 2, flood: outline}
  - {part: plan, x: 3.6, y: 3.4, width: 7 * unit, height: 7 * unit}
  - group:
      - {part: die, repeat: move.dice, let: {pips: item}, x: index * 11, y: 3, width: 9, height: 9, rotate: index * 16 - 8}
      - {text: "= {move.roll}", style: figure, align: left, size: 18, color: "{chalk}", x: 23, y: 3, height: 9}
      - {part: holdings, repeat: keys(step.state.at), let: {who: "seats[item]"}, y: 15 + index * 9.6, height: 8.4}
    x: 48
    right: 34
  - {piece: card, if: card, right: 2.5, y: 2.5, bottom: 2.5, width: 28.6, radius: 1.4, stroke: "{chalk}"}
  - {group: [{picture: "{stop.art}", inset: -0.4 if full else 0}], clip: true, if: not card, right: 2.5, center_y: 50%, width: 28.6, height: 28.6, radius: 2 if full else 0}
  - {text: "{stop.name}", if: not card, style: [shout, inked], size: 12, align: center, fill: "{sheet}", radius: 1.2, right: 4, y: height / 2 + 4.6, width: 25.6, height: 8}
