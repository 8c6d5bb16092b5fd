# Written by 'pnp translate', to tell which translations are stale. Keep it; do not edit.
format: 1
entries:
  "name": {source: "Market", translation: "e45e09e0"}
  "decks.goods.name": {source: "Goods", translation: "f414ce68"}
  "decks.goods.cards.apple.name": {source: "Apple", translation: "c55dcf43"}
  "decks.goods.cards.cheese.name": {source: "Cheese", translation: "f9eeb52c"}
  "decks.goods.cards.mouse.name": {source: "Mouse", translation: "51c62d69"}
  "decks.stalls.cards.melon-stall.text": {source: "Draw a card.", translation: "4a5214fa"}
  "rules.c74a52": {source: "{game.name}", translation: "c74a522a", mark: "copy"}
  "rules.9cb3cc": {source: "In the box", translation: "9cb3cc77", mark: "copy"}
  "rules.69fa30": {source: "{list:components}", translation: "69fa30d2", mark: "copy"}
  "rules.dbdf27": {source: "Setting up", translation: "c92a0e03"}
  "rules.a46321": {source: "Take the pieces for your number of players. Shuffle the {goods} and deal {hand} to each player.", translation: "a46321dc", mark: "copy"}
  "rules.ba3bd0": {source: "{counts:goods.*, tokens.coin}", translation: "ba3bd04c", mark: "copy"}
  "rules.deaf6f": {source: "Playing", translation: "84c3e500"}
  "rules.ca5858": {source: "1. Play a card, and take a token for each point that it scores.\n2. Draw a card. When the deck is empty, shuffle the discards.", translation: "ca5858b7", mark: "copy"}
  "rules.ef778f": {source: "The first player with **{target} points** wins.", translation: "ef778f28", mark: "copy"}
  "rules.584845": {source: "The cards", translation: "5848453d", mark: "copy"}
  "rules.22039d": {source: "{cards:goods}", translation: "22039d8e", mark: "copy"}
