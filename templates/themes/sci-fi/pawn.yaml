format: 1

parts:
  # A rocket.
  figure:
    - group:
        - {path: "{deep}", view: [10, 16], d: "M3 7L.4 10.6V14L3.4 11.6ZM7 7L9.6 10.6V14L6.6 11.6ZM3.8 12H6.2L6.6 13H3.4Z", flood: outline}
        - {path: "{accent_color}", view: [10, 16], d: "M4 13.4H6Q6.2 14.6 5 16Q3.8 14.6 4 13.4Z", flood: outline}
        - {path: "{accent}", stroke: "{deep}", view: [10, 16], d: "M5 0C8 3 8 8 6.7 12H3.3C2 8 2 3 5 0Z", flood: outline}
        - {ellipse: "{cream}", stroke: "{deep}", center_x: 50%, center_y: 33%, width: width * 0.22, height: width * 0.22}
      let: {tall: "min(height, width * 1.6) * 0.95"}
      center_x: 50%
      center_y: 50%
      width: tall / 1.6
      height: tall
