# Aim markers and owner chips: the picture fills the disc.
format: 1
extends: fairground
draw:
  - {picture: "{art or seat.art}", fit: cover, bleed: true}
  - {ellipse: none, cut: true}
