format: 1
name: The Salt Road
language: en
line_breaks: words
terms: {cost: Cost, attack: Attack, defence: Defence}
decks:
  road:
    name: Road
    back: {}
    groups: {ally: {name: Ally}, event: {name: Event}}
    cards:
      - {id: guard, name: Caravan Guard, group: ally, cost: 3, art: 🐪, text: "When you are raided, draw a card.", attack: 2, defence: 4}
      - {id: mirage, name: Mirage, group: event, cost: 1, text: "Roll a die, and swap that many face-down cards. Then each rival discards one."}
      - {id: rest, name: Rest, group: event}
