# The back of any deck: its picture, and the deck's name on the ribbon.
format: 1
extends: fairground
draw:
  - {picture: "{art}", fit: cover, bleed: true}
  - {text: "{deck.name}", style: sign, size: 15, min_size: 8, center_x: 50%, center_y: 62.2, width: 40, height: 7}
