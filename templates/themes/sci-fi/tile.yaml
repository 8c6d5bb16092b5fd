format: 1

let:
  on_border: on_border if is_painted else glow_color

styles:
  banner: {color: "{lit_color}", fill: "{paper(hull_color)}", stroke: "{glow_color}", stroke_width: 0.35}

parts:
  ground:
    - {part: ground}
    - {part: outline, flood: true, let: {depth: rim + 0.3 * unit, paint: none, line: glow_color, weight: 0.8 * unit}}

  beading: []

  disc:
    - {polygon: "{paper(hull_color)}", stroke: "{glow_color}", stroke_width: 0.5, inset: [-8%, 0]}
    - {text: "{figure.value}", style: figure, color: "{lit_color}", size: disc * (1.35 if figure_label else 1.7), inset: [0, 8%], bottom: 22% if figure_label else 0}
    - {text: "{figure_label}", if: figure_label, style: figure, color: "{lit_color}", font: body, bold: true, size: "max(5, disc * 0.42)", inset: [0, 12%], y: 58%, bottom: 12%}
