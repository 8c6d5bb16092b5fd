format: 1

let:
  wash: cream
  pattern: none

parts:
  ground:
    - {part: ground}
    - {part: washes, if: side >= 28, let: {scene: "'bamboo'", strength: 0.8}, center_x: 50%, width: room_x, bottom: height / 2 - reach, height: side * 0.55, flood: true}
  halo:
    - {part: roundel, let: {line: "mix(cream, deep, 0.75)"}, inset: -5%, flood: true}
  disc:
    - {picture: themes/brush/seal.svg, tint: "{seal_color}", inset: [-3%, 1%, 3%, 1%], fit: stretch}
    - {text: "{figure.value}", style: figure, font: body, bold: true, color: "{cream}", size: disc * (1.35 if figure_label else 1.7), inset: [0, 12%], bottom: 24% if figure_label else 0}
    - {text: "{figure_label}", if: figure_label, style: figure, font: body, color: "{cream}", size: "max(5, disc * 0.42)", inset: [0, 12%], y: 58%, bottom: 12%}
