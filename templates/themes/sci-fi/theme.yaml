# A starship's console: a dark hull, cut corners, luminous traces and scales.
format: 1

fonts:
  title: Oxanium
  body: Barlow

let:
  main_color: "'#27b4e8'"
  accent_color: "'#ffc24a'"
  paper_color: "'#edf4f8'"
  text_color: "'#0e1622'"
  more_colors: "['#ff7d3b', '#46d695', '#a487ff', '#f4d03f', '#ff5f86', '#5c8bff', '#b6e04a']"
  motif_art: "'themes/sci-fi/circuit.svg'"
  motif_size: 64
  corner_radius: 0

  # The piece's colour as dark metal, and as a light on it.
  hull_color: "mix('#090f20', tone(accent, 0.3), 0.16)"
  plate_color: "mix(hull_color, '#7f9cc8', 0.17)"
  glow_color: "deep if ink != 'full' else accent if contrast(accent, 'black') > 6.5 else readable(hull_color, tone(accent, 0.62))"
  lit_color: "'white' if ink == 'full' else dark"
  on_plate: "readable(plate_color, glow_color) if ink == 'full' else deep"
  signal_color: readable(paper(hull_color), accent_color)
  # A colour that was asked for is kept as the ground; the theme's own are dimmed.
  is_painted: color or $seat.color
  border: border if is_painted else hull_color
  trim_color: "on_border if is_painted else glow_color"
  motif_color: "motif_color if is_painted else mix(hull_color, glow_color, 0.2)"
  is_chinese: "'zh' in language"

styles:
  trace: {stroke: "{line}", stroke_width: 0.25}

parts:
  edging:
    - group:
        - {path: none, style: trace, d: "M0 {cut}L{cut} 0H{width * 0.42}l1 1H{width * 0.7}l1 -1H{width - 1.5}l1.5 1.5V{height - cut}"}
        - {path: "{line}", d: "M0 {cut + arm}V{cut}L{cut} 0H{cut + arm}l-.9 .9H{cut + 0.37}L.9 {cut + 0.37}V{cut + arm - 0.9}Z"}
        - {line: "{line}", x: width * 0.42 + 2, right: width * 0.3 + 1, y: 0.1, height: 0, stroke_width: 0.6, dash: [0.25, 0.75]}
      repeat: 2
      let: {cut: "min(4, width / 10, height / 10)", arm: "min(width, height) * 0.16"}
      rotate: 180 * index

  cartouche:
    - group:
        - {path: "{cream}", style: trace, d: "M{cut} 0H{width}V{height - cut}L{width - cut} {height}H0V{cut}Z"}
        - {path: "{line}", d: "M0 0H{cut - 0.7}L0 {cut - 0.7}ZM{width} {height}h{0.7 - cut}L{width} {height - cut + 0.7}ZM{width * 0.62} 0H{width}v.7H{width * 0.62 + 0.7}ZM0 {height}v-.7H{width * 0.38 - 0.7}l.7 .7Z"}
      let: {cut: "clamp(height / 4, 1.4, 3.2)"}

  # A dark `cartouche`, for words in `lit_color`.
  console:
    - {part: cartouche, let: {cream: paper(hull_color), line: glow_color}}

  # A plate of `paint` with two corners cut off by `cut`.
  chamfered:
    - {path: "{paint}", style: trace, d: "M{cut} 0H{width}V{height - cut}L{width - cut} {height}H0V{cut}Z"}

  roundel:
    - {picture: themes/sci-fi/reticle.svg, tint: "{line}"}
    - {ellipse: "{cream}", inset: 11%}

  crest:
    - {picture: themes/sci-fi/crest.svg, tint: "{line}", inset: 4%}

  flourish:
    - {path: none, style: trace, d: "M0 {height * 0.25}H{width * 0.55}l{height / 2} {height / 2}H{width - height * 0.6}"}
    - {path: "{line}", d: "M0 {height * 0.25}H{width * 0.2}l{-height * 0.4} {height * 0.4}H0Z"}
    - {ellipse: none, style: trace, right: 0, center_y: 75%, width: height * 0.6, height: height * 0.6}

  # One of the views from the bridge, by `view_number`.
  vista:
    - picture: "themes/sci-fi/{['giant', 'outpost', 'cruiser', 'orbits', 'station', 'singularity', 'moon', 'chart'][view_number]}.svg"
      tint: "{glow_color}"
      fit: cover

  # A mission patch, with the picture `shows` or else a rocket.
  patch:
    - {polygon: "{paper(hull_color)}", stroke: "{glow_color}", stroke_width: width * 0.014, inset: [0, 6.7%]}
    - {polygon: none, stroke: "{mix(paper(hull_color), glow_color, 0.5)}", stroke_width: 0.2, inset: [3%, 9.3%]}
    - {group: {path: "{signal_color}", view: [10, 10], d: "M5 0L10 6H7L5 3.6L3 6H0Z", center_x: 50%, y: 5%, width: 7%, height: 7%}, repeat: 6, rotate: index * 60}
    - {picture: themes/sci-fi/reticle.svg, tint: "{glow_color}", inset: 11.5%}
    - {picture: themes/sci-fi/patch.svg, if: not shows, tint: "{glow_color}", inset: 19.5%}
    - {ellipse: "{gradient(90, tone(accent, 0.95), tone(accent, 0.78))}", if: shows and not is_icon(shows), inset: 19.5%, flood: true}
    - {picture: "{shows}", tint: "{lighten(glow_color, 0.6) if ink == 'full' and is_icon(shows) else deep}", inset: 28%}
