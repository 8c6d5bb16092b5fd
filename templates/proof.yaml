# What `pnp translate --proof` puts round the pieces.
format: 1

styles:
  small: {size: 6.5, min_size: 2, color: "#5a6270", max_lines: 1, valign: middle, line_height: 1.2}

parts:
  header:
    - {text: "{title}", font: title, size: 11, min_size: 4, max_lines: 1, valign: middle, color: "#1d2127", right: 20, bottom: 0.6}
    - {text: "{page} / {pages}", style: small, size: 8, align: right, right: 0, width: 18, bottom: 0.6}
    - {line: "#c5cad3", y: 100%, height: 0}

  # `state` is missing, stale or draft, or empty.
  caption:
    - row:
        - {text: "{tag}", style: small, bold: true, color: "#1d2127", width: auto}
        - {text: "{id}", style: small, grow: 1}
        - text: "{labels['proof_' + state]}"
          if: state
          style: small
          bold: true
          color: white
          fill: "{'#b3261e' if state == 'missing' else '#a15c00' if state == 'stale' else '#1f5f8b'}"
          radius: 1
          padding: [0, 1.2]
          width: auto
      gap: 1.2
      y: 0.6
      bottom: 0.6

  frame:
    - {rect: none, stroke: "#9aa1ad", stroke_width: 0.15}

  failed:
    - {rect: "#fdf0ef", stroke: "#b3261e", dash: [1.5, 1]}
    - {text: "{labels.proof_failed}", size: 9, min_size: 2, color: "#b3261e", align: center, valign: middle, inset: 5%}
