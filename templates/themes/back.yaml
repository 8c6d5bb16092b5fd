# A themed back. Nothing follows the cut, so a printer's drift does not show.
format: 1

let:
  color_index: deck.index
  words: words + 2

styles:
  title: {font: title, size: "max(10, 15 * unit)", color: "{deep}", align: center, max_lines: 4}
  body: {size: "max(8.5, 10 * unit)", color: "{dark}", align: center}

parts:
  medallion:
    - {part: roundel, let: {line: trim_color}}
    - {picture: "{art}", tint: "{deep}", inset: 22%}
    - {part: crest, let: {line: deep}, if: not art, inset: 18%}

  plate:
    - {part: cartouche, let: {line: trim_color}}
    - column:
        - {text: "{title}", style: title}
        - {text: "{text}", style: body}
        - {text: "**{item.label}** {item.value}", repeat: fields, style: body, size: "max(8, 9 * unit)"}
      padding: [2.2 + (1 if text else 0), "max(2.2, 3.5 * unit)"]
      gap: 1.5

  content:
    - column:
        - {part: medallion, if: "across > 10 and not framed", width: across * 0.85, height: across * 0.85}
        - {picture: "{art}", if: framed and frame_height > 5, width: frame_height * aspect(art), height: frame_height, radius: corner_radius}
        - {part: plate, width: plate_width}
      gap: 3 * unit
      align: center
      valign: middle

draw:
  - {part: backdrop, if: not full_picture}
  - {part: content, if: not full_picture, inset: 5.5}
  - {picture: "{art}", if: full_picture, fit: cover, bleed: true}
  - {column: {part: plate, width: plate_width}, if: full_picture and has_words, inset: 5.5, align: center, valign: bottom}
