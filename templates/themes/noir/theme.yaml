# A film poster of the 1940s: night, bone white and one hard colour, with stepped art deco frames.
format: 1

fonts:
  title: [BebasNeue, Song]
  body: [Spectral, Song]

let:
  main_color: "'#18171b'"
  accent_color: "'#cf2127'"
  paper_color: "'#f3ebd8'"
  text_color: "'#18171b'"
  more_colors: "['#e9a91f', '#12857f', '#2f6cc0', '#e2661c', '#8d4bb0', '#5c9433', '#d9508a', '#7d8791']"
  terrain_shades: "['#e6dcc3', '#a9bcc0', '#e0b565', '#d49a8c', '#b3b98f', '#b7aec0', '#bdb8ae']"
  motif_art: "'themes/noir/motif.svg'"
  motif_size: 56
  corner_radius: 0

  # `main_color` is the night, and a piece's own colour is the one light in it.
  group_colors: "[accent_color] + more_colors"
  night_color: "main_color if contrast(main_color, 'black') > 8.5 else readable('#e4e4e4', main_color)"
  border: border if color or $seat.color else night_color
  shadow_color: "'#121114'"
  bone_color: paper('#f3ebd8')
  trim_color: "deep if ink != 'full' else accent if contrast(border, accent) > 2.2 else on_border"
  motif_color: "motif_color if contrast(border, 'black') > 1.5 else lighten(border, 0.12)"
  is_chinese: "'zh' in language"
  # A game's own body font wins over the typewriter.
  has_own_font: "len([e for e in ['ttf', 'otf', 'ttc', 'otc', 'woff', 'woff2'] if exists('fonts/body.' + e)])"
  typed_font: "'body' if is_chinese or second or has_own_font else 'CourierPrime'"
  scene_name: "'lamp'"
  scene_focus: 0.5
  # Each scene has a drawing in line for low ink.
  scene_ending: "'.svg' if ink == 'full' else '-line.svg'"
  has_own_scene: game.about.art and (is_photo(game.about.art) or abs(aspect(game.about.art) - 1) > 0.1)
  sky_color: "accent if contrast(accent, 'black') > 2.6 else tone(accent, 0.48)"
  far_color: darken(sky_color, 0.52) if ink == 'full' else deep

styles:
  # A box whose corners go in by two steps of `step`.
  stepped: {d: "M{2 * step} 0H{width - 2 * step}v{step}h{step}v{step}h{step}V{height - 2 * step}h{-step}v{step}h{-step}v{step}H{2 * step}v{-step}h{-step}v{-step}h{-step}V{2 * step}h{step}v{-step}h{step}Z"}
  beading: {stroke: "{cream if ink == 'full' else line}", stroke_width: 0.3, dash: [0.3, 0.6]}

parts:
  edging:
    - {path: none, style: stepped, let: {step: 1.2}, stroke: "{line}", stroke_width: 0.45}
    - {rect: none, stroke: "{line}", stroke_width: 0.18, inset: 0.8}
  cartouche:
    - {path: "{cream}", style: stepped, let: {step: 0.8}, stroke: "{line}", stroke_width: 0.4}
    - {rect: none, stroke: "{dark}", stroke_width: 0.15, inset: 1.25}
  roundel:
    - {ellipse: "{cream}", stroke: "{line}", stroke_width: 0.5}
    - {ellipse: none, stroke: "{line}", stroke_width: 0.15, inset: 4.5%}
  crest:
    - {picture: themes/noir/crest.svg, tint: "{line}"}
  flourish:
    - {line: "{line}", stroke_width: 0.2, center_y: 50%, height: 0}
    - {path: "{line}", view: [40, 4], d: "M20 0L22 2L20 4L18 2ZM17.4 .9L16.3 2L17.4 3.1H12V2.6H4V1.4H12V.9ZM22.6 .9L23.7 2L22.6 3.1H28V2.6H36V1.4H28V.9Z", center_x: 50%, width: "min(width, height * 10)"}

  sky:
    - {rect: "{gradient(90, darken(sky_color, 0.3), sky_color, lighten(sky_color, 0.12))}", flood: true}
  # The scene `scene_name`, as nearly centred on `scene_focus` as may be. It runs over the box, so clip it.
  scene:
    - {part: sky}
    - picture: "themes/noir/{scene_name}{scene_ending}"
      let: {tall: "max(height, width / 1.2)"}
      tint: "{far_color}"
      center_x: 50%
      y: clamp(height / 2 - scene_focus * tall, height - tall, 0)
      width: tall * 1.2
      height: tall
  roofs:
    - {picture: "themes/noir/roofs{scene_ending}", tint: "{far_color}", center_x: 50%, bottom: -0.1, width: width + 0.2, height: (width + 0.2) / 3.2}
  moonlit:
    - {part: sky}
    - {part: blinds, let: {line: "darken(sky_color, 0.3)"}}
    - {part: roofs, y: "max(0, width / 4.5 - height * 0.55)", height: height}
    - {ellipse: "{bone_color}", stroke: "{'none' if ink == 'full' else deep}", center_x: 50%, center_y: 48%, width: "min(width, height) * 0.86", height: "min(width, height) * 0.86"}
  blinds:
    - {picture: themes/noir/blinds.svg, tint: "{line}", fit: cover, flood: true}

  # A sunburst round the picture `sign`, or round the detective.
  sunburst:
    - {picture: themes/noir/rays.svg, tint: "{on_border}"}
    - {ellipse: "{cream}", stroke: "{trim_color}", stroke_width: width * 0.02, inset: 19.5%}
    - {picture: "{sign}", if: sign, tint: "{dark}", inset: 29.5%}
    - group:
        - {rect: "{sky_color}", flood: true}
        - {part: blinds, let: {line: "darken(sky_color, 0.25)"}}
        - {path: "{bone_color}", view: [100, 100], d: "M31 28H68V62L57 73L52 97H48L44 74L34 62Z", inset: [10%, 7%, 4%, 7%]}
        - {part: crest, let: {line: "shadow_color if ink == 'full' else deep"}, inset: [10%, 7%, 4%, 7%]}
      if: not sign
      inset: 21%
      radius: 50%
      clip: true

  # The game's picture against the moon, or in full if it is a scene itself; without one, the street lamp.
  poster:
    - group:
        - {part: scene, if: not game.about.art}
        - {part: moonlit, if: game.about.art}
        - {picture: "{game.about.art}", tint: "{shadow_color}", center_x: 50%, center_y: 48%, width: "min(width, height) * 0.6", height: "min(width, height) * 0.6"}
        - {rect: none, stroke: "{on_border}", stroke_width: 0.8}
      if: not has_own_scene
      clip: true
    - {picture: "{game.about.art}", if: has_own_scene, tint: "{on_border}"}
