# The page of charts that `pnp playtest --pdf` writes: `panels` of results, or `sheets` of draw odds.
format: 1

let:
  dark: "'#1d2127'"
  quiet: "'#555b63'"
  tones: ["'#2a6fb0'", "'#b85c12'"]
  ending_tones: ["'#2f7d5b'", "'#f0c05a'", "'#b9a5d9'"]
  row_count: len(panels[0].rows) if panels else 1
  row_height: min(19, 80 / row_count)
  panel_height: 19 + row_count * row_height
  usage_rows: ceil(len(usage) / 2) if panels else 0

styles:
  cell: {size: 7.5, min_size: 4, color: "{dark}", valign: middle, max_lines: 1, line_height: 1.1, shared: false}
  figure: {style: cell, size: 6, align: center}
  column_head: {style: cell, size: 7, bold: true, color: "{quiet}"}
  heading: {style: cell, font: title, size: 12}

parts:
  panel:
    - {text: "{panel.name}", style: heading, color: "{tone_here}", height: 7, width: 70}
    - {part: legend, x: 70, height: 7}
    - y: 7
      height: 9
      group:
        - {text: "{unit}", style: column_head, x: 27, width: 30, height: 4}
        - {text: "{labels.playtest_wins}", style: column_head, x: 60, width: 42, height: 4}
        - {text: "{labels.playtest_endings}", style: column_head, x: 105, width: 24, height: 4}
        - {text: "{labels.playtest_stocks}", style: column_head, x: 132, height: 4}
        - {text: "{index + 1}", repeat: seat_count, style: figure, color: "{quiet}", x: 60 + index * 42 / seat_count, width: 42 / seat_count, y: 4}
        - {text: "{item}", repeat: stocks, style: figure, size: 5.5, max_lines: 2, color: "{quiet}", x: 132 + index * 54 / len(stocks), width: 54 / len(stocks), y: 4}
    - {line: "{tone_here}", y: 16, height: 0, stroke_width: 0.4}
    - {part: result, repeat: panel.rows, as: result, y: 16.3 + index * row_height, height: row_height}

  legend:
    - repeat: endings
      right: (len(endings) - 1 - index) * 26
      width: 26
      group:
        - {rect: "{ending_tones[index]}", width: 2.6, height: 2.6, center_y: 50%, radius: 0.5}
        - {text: "{item}", style: cell, size: 7, x: 3.6}

  result:
    - {line: "#d9dde2", bottom: 0, height: 0, stroke_width: 0.15}
    - {text: "{result.name}", style: cell, width: 26}
    - x: 27
      width: 30
      let: {step: 21 / panel.longest}
      group:
        - {rect: "{lighten(tone_here, 0.55)}", width: result.length.value * step, height: 3, center_y: 50%}
        - {line: "{dark}", x: result.length.low * step, width: (result.length.high - result.length.low) * step, height: 0, center_y: 50%, stroke_width: 0.35}
        - {text: "{result.length.text}", style: cell, size: 7, x: result.length.high * step + 1}
    - {part: seat_wins, repeat: result.wins, as: share, x: 60 + index * 42 / seat_count, width: 42 / seat_count, y: 0.5, bottom: 0.2}
    - repeat: result.endings
      as: share
      if: share.value
      x: 105 + 24 * sum([result.endings[n].value for n in range(index)])
      width: 24 * share.value
      height: 3.6
      center_y: 50%
      group:
        - {rect: "{ending_tones[index]}"}
        - {text: "{share.text}", if: share.value > 0.15, style: figure, color: "{readable(ending_tones[index])}"}
    - repeat: result.stocks
      as: stock
      x: 132.2 + index * 54 / len(stocks)
      width: 54 / len(stocks) - 0.4
      y: 0.4
      bottom: 0.4
      group:
        - {rect: "{lighten(tone_here, 0.96 - 0.5 * stock.emptied.value)}", radius: 0.6}
        - {text: "{stock.emptied.text + (' (' + stock.short.text + ')' if stock.short.value else '')}", style: figure}

  seat_wins:
    - let: {step: "height / max(1 / len(result.wins), max([seat.high for seat in result.wins]))"}
      group:
        - {rect: "{lighten(tone_here, 0.55)}", if: share.value, x: 0.3, width: 2.4, height: share.value * step, bottom: 0}
        - {line: "{dark}", x: 1.5, width: 0, height: (share.high - share.low) * step, bottom: share.low * step, stroke_width: 0.35}
        - {text: "{share.text}", style: figure, align: left, valign: bottom, x: 3}

  card_usage:
    - {text: "{card.name}", style: cell, width: 34}
    - repeat: card.shares
      as: share
      x: 35 + index * 27
      width: 27
      group:
        - {rect: "{lighten(tones[index], 0.55)}", if: share.value, width: 20 * share.value, height: 2.6, center_y: 50%}
        - {text: "{share.text}", style: figure, align: left, x: 20 * share.value + 0.8}

  odds:
    - {text: "{labels.playtest_top}", style: column_head, width: 44%, height: 5}
    - {text: "{item}", repeat: draws, style: column_head, x: 46% + index * 18%, width: 18%, height: 5}
    - repeat: sheet
      as: entry
      y: 5 + index * min(6.5, 235 / len(sheets[0]))
      height: min(6.5, 235 / len(sheets[0]))
      group:
        - {text: "{entry.name}", if: not entry.chances, style: cell, size: 8.5, bold: true, color: "{tones[0]}", valign: bottom, bottom: 0.6}
        - {line: "{tones[0]}", if: not entry.chances, bottom: 0.2, height: 0}
        - {text: "{entry.name}", if: entry.chances, style: cell, width: 45%}
        - repeat: entry.chances
          as: share
          x: 46% + index * 18%
          width: 18%
          group:
            - {rect: "{lighten(tones[0], 0.55)}", width: (100% - 5.5) * share.value, height: 2.6, center_y: 50%}
            - {text: "{share.text}", style: figure, align: left, x: (100% - 5.5) * share.value + 0.6}

draw:
  - inset: 12
    group:
      - {text: "{title}", style: heading, size: 20, max_lines: 2, height: 11}
      - {text: "{summary}", style: cell, size: 8.5, max_lines: 2, color: "{quiet}", valign: top, y: 11.5, height: 8}
      - part: panel
        repeat: panels
        as: panel
        let:
          tone_here: tones[index]
          seat_count: max([len(entry.wins) for entry in panel.rows])
        y: 18 + index * panel_height
        height: panel_height
      - if: panels
        y: 18 + 2 * panel_height
        group:
          - {text: "{labels.playtest_usage}", style: heading, height: 7, width: 115}
          - repeat: panels
            right: (1 - index) * 32
            width: 32
            height: 7
            group:
              - {rect: "{lighten(tones[index], 0.55)}", width: 2.6, height: 2.6, center_y: 50%, radius: 0.5}
              - {text: "{item.name}", style: cell, size: 7, x: 3.6}
          - {line: "{quiet}", y: 7.5, height: 0, stroke_width: 0.4}
          - part: card_usage
            repeat: usage
            as: card
            x: floor(index / usage_rows) * 97
            width: 89
            y: 8.5 + mod(index, usage_rows) * 4.6
            height: 4.6
      - part: odds
        repeat: sheets
        as: sheet
        x: index * 96
        width: 186 if len(sheets) == 1 else 90
        y: 22
      - {text: "{labels.playtest_left_out}", if: left_out, style: cell, color: "{quiet}", bottom: -4, height: 4}
