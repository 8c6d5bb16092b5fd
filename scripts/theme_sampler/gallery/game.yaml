# The deck that docs/gallery.md shows in every theme.
format: 1
name: Night Watch
players: 2
line_breaks: words
decks:
  watch:
    name: Night Watch
    back: {}
    cards:
      - {name: Sentry, type: Ally, cost: 2, art: "icon:visored-helm", text: "**Guard.** Raiders must pass this card first.", attack: 1, health: 4}
      - {name: Lone Wolf, type: Raider, cost: 3, art: "icon:wolf-howl", text: Moves two spaces while no other raider is near., flavor: It sings before it bites.}
      - {name: Signal Fire, type: Event, cost: 1, art: 🔥, text: Each player draws a card and shows it.}
      - {name: False Dawn, type: Omen, cost: 0, text: Turn the clock back one hour.}
      - {id: lantern, name: 提燈人, type: Ally, cost: 4, art: "icon:old-lantern", text: 查看牌庫頂的兩張牌，再以任意順序放回。}
