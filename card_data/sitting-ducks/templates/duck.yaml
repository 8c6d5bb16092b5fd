# Duck and water cards. Any of them laid side by side join into one pond.
format: 1
extends: fairground
draw:
  - {picture: art/frames/pond-behind.svg, tint: "{color}", fit: stretch, bleed: true}
  - {picture: "{art}", center_x: 50% + 0.4, y: 16, width: 54.6, height: 63.7}
  - {picture: art/frames/pond-before.svg, fit: stretch, bleed: true}
  - {part: awning, let: {hat: "'art/hats/' + id + '.svg'", badge: hat if exists(hat) else art, badge_size: 8.6}}
  - {ellipse: none, stroke: "{color}", stroke_width: 1.1, center_x: 9.6, center_y: 9, width: 10.5, height: 10.5}
