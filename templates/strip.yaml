# The line along the edge of every sheet: a ruler that shows any scaling, and a caption.
format: 1

styles:
  small: {size: 6.5, color: "#333333", max_lines: 1, valign: middle, line_height: 1.2}

parts:
  # `ruler` is its length in mm.
  strip:
    - {line: black, stroke_width: 0.15, x: 0.2, y: 3.6, width: ruler, height: 0}
    # The dashes of a thick line are the ticks.
    - {line: black, stroke_width: 1.1, dash: [0.15, 0.85], x: 0.125, y: 3.05, width: ruler + 0.15, height: 0}
    - {line: black, stroke_width: 2, dash: [0.15, 4.85], x: 0.125, y: 2.6, width: ruler + 0.15, height: 0}
    - {line: black, stroke_width: 3, dash: [0.15, 9.85], x: 0.125, y: 2.1, width: ruler + 0.15, height: 0}
    - {text: "{ruler} mm", style: small, x: ruler + 1.4, width: 10}
    - {text: "{caption}", style: small, align: right, x: ruler + 12}
