# yaml-language-server: $schema=game.schema.json
# Change anything, then run `pnp build` in this folder. `pnp check` finds mistakes, and `pnp serve`
# shows the cards as you type.
format: 1
name: $name
language: $language # of the text in this file; `pnp translate` adds others
line_breaks: words # hyphenate long words, and keep Chinese ones whole
theme: modern # or fantasy, sci-fi, brush, noir, none
players: 2-4

about:
  tagline: Fill your basket before the market closes.
  minutes: 10

# Write a number once, and quote it as {hand} on any card and in the rules.
values:
  hand: 3
  target: 10

decks:
  goods:
    name: Goods
    size: poker # or bridge, tarot, mini-euro, 60x60mm...
    back: {art: 🧺, color: "#2f7d5b"}
    # A print table: so many cards for so many players. pnp checks that the counts add up to it.
    total: {2: 12, 3: 15, 4: 18}
    cards:
      - id: apple
        name: Apple
        text: Score **{points}** {points|point|points}.
        art: 🍎 # an emoji, or your own picture: art/apple.png
        color: "#c8452f"
        points: 1 # a field of your own
        count: {2: 6, 3: 8, 4: 10}
      - id: cheese
        name: Cheese
        text: Score **{points}** {points|point|points}, unless someone plays a 🐭.
        art: 🧀
        color: "#d99a1c"
        points: 3
        count: {2: 4, 3-4: 5}
      - id: mouse
        name: Mouse
        text: Play at any time to discard a {goods.cheese} as it is played.
        art: 🐭
        color: "#5b6b8c"
        count: {2-3: 2, 4: 3}

tokens:
  coin:
    name: Point
    art: 🪙
    size: 20mm
    count: {2: 20, 3: 28, 4: 36}

# Claims that must hold at every player count.
checks:
  opening-hands: {rule: deal, deck: goods, each: "{hand}"}
  target: {rule: score, target: "{target}", from: {goods: points}}
