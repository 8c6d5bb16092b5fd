# Duck and water cards. Any of them laid side by side join into one pond.
format: 1
extends: fairground
draw:
  - {picture: art/frames/pond-behind.svg, tint: "{color}", fit: stretch, bleed: true}
  - {picture: "{art}", center_x: 50% + 0.6, y: 14.6, width: 55.2, height: 64.4}
  - {picture: art/frames/pond-before.svg, fit: stretch, bleed: true}
  - {part: awning, let: {badge: "'art/hats/' + id + '.svg'", badge_size: 10.2}}
