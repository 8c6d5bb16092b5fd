format: 1

let:
  wash: cream
  pattern: "'themes/noir/blinds.svg'"
  pattern_color: mix(cream, dark, 0.07)

styles:
  title: {tracking: 0.04, color: "{dark}"}
  banner: {fill: "{paper(dark)}", stroke: "{dark}"}

parts:
  ground:
    - {part: ground}
    - {part: outline, flood: true, let: {depth: rim + 0.5 * unit, paint: none, line: "shadow_color if border != night_color else accent", weight: 1.3 * unit}}
