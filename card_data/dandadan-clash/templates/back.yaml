# No frame, and a pattern that runs off every edge: a printer's drift does not show.
format: 1
extends: night
draw:
  - {rect: "{paper(night)}", bleed: true}
  - {picture: "{art}", fit: cover, bleed: true}
  - group:
      - {part: band, let: {tone: color}}
      - {text: "{deck.name}", style: shout, size: 15, align: center, inset: [0.3, 3]}
    center_x: 50%
    y: 66.5
    width: 43
    height: 9.4
    rotate: -4
  - {text: "{game.name}", style: shout, size: 10, color: "{chalk}", outline: "{paper(night)}", outline_width: 0.6, align: center, tracking: 0.14, bilingual: false, inset: 8, y: 7, height: 6}
