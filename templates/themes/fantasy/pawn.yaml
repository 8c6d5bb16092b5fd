format: 1

parts:
  # A knight's helm.
  figure:
    - group:
        - {path: "{accent}", stroke: "{deep}", view: [10, 14], d: "M5 3.6C3 3 2.6 .6 5 .2C7.6-.2 9.6 1.6 9.6 4.4C8.6 3.2 7.8 2.6 6.8 2.6Q5.6 2.6 5 3.6Z", flood: outline}
        - {path: "{accent if ink == 'full' else 'white'}", stroke: "{deep}", view: [10, 14], d: "M5 3.2Q8.4 3.8 8.6 6.4L8.9 12.2L5 13.9L1.1 12.2L1.4 6.4Q1.6 3.8 5 3.2Z"}
        - {path: "{gilt_fill if ink == 'full' else 'white'}", stroke: "{engraving_color}", stroke_width: 0.15, view: [10, 14], d: "M4.4 3.4L5 3.2L5.6 3.4V6.6L8.6 6.2L8.7 8.3L5.6 8.9V13.6L5 13.9L4.4 13.6V8.9L1.3 8.3L1.4 6.2L4.4 6.6Z"}
        - {path: "{dark}", view: [10, 14], d: "M1.9 6.9L4.5 7.3V8.2L1.9 7.7ZM8.1 6.9L5.5 7.3V8.2L8.1 7.7ZM2.3 9.6H2.7V11.4H2.3ZM3.3 9.9H3.7V11.9H3.3ZM7.3 9.6H7.7V11.4H7.3ZM6.3 9.9H6.7V11.9H6.3Z"}
      let: {tall: "min(height, width * 1.4) * 0.94"}
      center_x: 50%
      center_y: 50%
      width: tall / 1.4
      height: tall
