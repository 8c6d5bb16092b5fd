format: 1

let:
  wash: cream
  pattern: none

parts:
  ground:
    - {part: ground}
    - {picture: themes/brush/mist.svg, if: side >= 28, tint: "{mix(cream, deep, 0.15)}", fit: stretch, center_x: 50%, width: room_x * 1.1, bottom: height / 2 - reach * 0.95, height: side * 0.42, flood: true}
  halo:
    - {part: roundel, let: {line: "mix(cream, deep, 0.75)"}, inset: -5%, flood: true}
  disc:
    - {picture: themes/brush/seal.svg, if: form == 'square', tint: "{seal_color}"}
    - {ellipse: "{seal_color}", if: form != 'square', stroke: "{cream}", stroke_width: 0.3}
    - {text: "{figure.value}", style: figure, font: body, bold: true, color: "{cream}", size: disc * (1.35 if figure_label else 1.7), inset: [0, 12%], bottom: 24% if figure_label else 0}
    - {text: "{figure_label}", if: figure_label, style: figure, font: body, color: "{cream}", size: "max(5, disc * 0.42)", inset: [0, 12%], y: 58%, bottom: 12%}
