# Three ways to walk the same roll: only the first is allowed.
format: 1
extends: night
let:
  figure_height: 27
  unit: 8
  legal: "'#17753A'"
parts:
  walk:
    - {rect: "{paper('#E6E0FA')}", stroke: "#C4B8EC", repeat: 9, radius: 1, x: "mod(index, 3) * unit + 0.3", y: floor(index / 3) * unit + 0.3, width: unit - 0.6, height: unit - 0.6}
    - {path: none, d: "M{join([join([(p[0] + 0.5) * unit, (p[1] + 0.5) * unit], ' ') for p in route], 'L')}", stroke: "{tone}", stroke_width: 1}
    - {text: "{index}", repeat: route, if: index, style: figure, size: 8, fill: white, stroke: "{tone}", stroke_width: 0.4, radius: 50%, center_x: "(item[0] + 0.5) * unit", center_y: "(item[1] + 0.5) * unit", width: 4.2, height: 4.2}
    - {picture: art/portraits/red.svg, x: 0, y: 2 * unit, width: unit, height: unit}
    - {ellipse: "{tone}", stroke: white, stroke_width: 0.5, x: 3 * unit - 1.4, y: 3 * unit - 5, width: 6.4, height: 6.4}
    - {path: none, d: "{'M0 1.7L1.2 3L3.2 0.3' if allowed else 'M0.2 0.2L3 3M3 0.2L0.2 3'}", stroke: white, stroke_width: 0.8, x: 3 * unit + 0.2, y: 3 * unit - 3.4, width: 3.2, height: 3.2}
draw:
  - group:
      - {part: die, repeat: [3, 2], let: {pips: item}, x: index * 10, y: 4, width: 8.4, height: 8.4, rotate: index * 16 - 8}
      - {text: "= 5", style: figure, size: 14, y: 14, width: 18.4, height: 7}
      - part: walk
        repeat: >-
          [[[0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1]],
          [[0, 2], [0, 1], [0, 0], [1, 1], [2, 1], [2, 0]],
          [[0, 2], [0.72, 2], [0.72, 1], [2, 1], [2, 2], [1.28, 2]]]
        let: {route: item, allowed: index == 0, tone: vermilion if index else legal}
        x: 21.5 + index * 31.5
        y: 0.6
    center_x: 50%
    width: 114
