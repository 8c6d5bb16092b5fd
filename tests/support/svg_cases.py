"""Small SVGs, 100 units square, that between them use every feature on the renderers' lists."""

from base64 import b64encode

from support.art import svg

BOX = '<rect x="25" y="30" width="50" height="30" fill="red" {}/>'
BARE = '<rect x="20" y="20" width="60" height="60" {}/>'
BENT = '<path d="M20 80L50 25L80 80" fill="none" stroke="navy" stroke-width="14" {}/>'
STOPS = '<stop offset=".1" stop-color="red"/><stop offset="90%" stop-color="blue"/>'
PAINTED = BARE.format('fill="url(#p)"')
CLIPPED = '<rect width="100" height="100" fill="red" clip-path="url(#c)"/>'
TILE = '<rect width="14" height="14" fill="green"/>'
INNER = b64encode(svg(BARE.format('fill="var(--c,teal)"')).encode()).decode()
IMAGE = f'href="data:image/svg+xml;base64,{INNER}"'
MARKER = (
    '<marker id="m" refX="5" refY="5" markerWidth="20" markerHeight="10" {}'
    ' markerUnits="userSpaceOnUse"><rect width="20" height="10" fill="red"/></marker>'
)


def styled(css):
    return BOX.format(f'style="{css}"')


def sheet(css):
    return f'<style>{css}</style><g id="g">{BARE.format("class=" + repr("a b"))}</g>'


def filtered(parts, settings=""):
    shape = BOX.format('filter="url(#f)"')
    return f'<filter id="f" {settings}>{parts}</filter>{shape}'


def text(settings, words="HH", at='x="20" y="60"'):
    return f'<g font-family="Noto Sans" font-size="44"><text {at} {settings}>{words}</text></g>'


COLORS = (
    "#c33;#CC3333;Teal;rebeccapurple;rgb(0,90,200);rgba(0,90,200,.5);transparent;#f008;#00f8;"
    "rgb(10%,60%,20%);rgb(0 90 200 / 40%);RGB(300,20.5,0);hsl(120,100%,30%);hsl(.6turn 80% 50%);"
    "hwb(200 10% 20%);lab(50 40 30);lch(60% 40 140);oklab(.6 .1 -.1);oklch(70% .1 200 / .5);"
    "color(display-p3 .9 .2 .2);color(srgb-linear .2 .5 .1);"
    "light-dark(#cdf,#123);color-mix(in srgb,red 30%,blue);color-mix(in oklab,gold,transparent);"
    "var(--c,green);var(--a,var(--b,rgb(0,0,255)));var(--none);#12;initial;unset"
)
TRANSFORMS = (
    "transform:rotate(45deg);transform-origin:75px 50px",
    "transform:translate(10%,5mm) scaleX(.5)",
    "transform:rotate(.1turn);transform-origin:bottom left;transform-box:fill-box",
    "transform:skew(20deg,10deg) translateY(-9px);transform-origin:center",
    "rotate:30deg;scale:1 1.5;translate:9px 0;transform-origin:50% 50%",
    "x:5px;width:80px;rx:15px",
)
SHEETS = (
    "rect{fill:red}#g .a{fill:blue}.b{fill:green}",
    ".a{fill:blue!important}#g>rect:first-child{fill:red}.a:hover{fill:gold!important}",
    ":root{--c:red}g{--c:teal;--d:var(--c)}.a{--c:gold;fill:var(--d)}",
    ".a{fill:teal}@media (prefers-color-scheme:dark){.a{fill:red}}",
    "@media screen{/* } */[class~=b]{FILL:teal}}@keyframes k{to{fill:red}}",
)
FILTERS = (
    '<feGaussianBlur in="SourceAlpha" stdDeviation="4"/>',
    '<feColorMatrix type="hueRotate" values="120" color-interpolation-filters="sRGB"/>',
    '<feComponentTransfer><feFuncR type="linear" slope=".2"/><feFuncG type="table"'
    ' tableValues=".5 1"/><feFuncB type="identity"/><feFuncA type="identity"/>'
    "</feComponentTransfer>",
    '<feFlood flood-color="red" flood-opacity=".5"/><feComposite in2="SourceAlpha" operator="in"/>',
    '<feFlood flood-color="#88f"/><feBlend in2="SourceGraphic" mode="screen"/>',
    '<feDropShadow dx="9" dy="14" stdDeviation="1"/>',
    '<feOffset dx="-15" dy="20" result="o"/><feMerge><feMergeNode in="o"/>'
    '<feMergeNode in="SourceAlpha"/></feMerge>',
    '<feMorphology operator="dilate" radius="9"/>',
    '<feTurbulence baseFrequency=".02"/>',
    f'<feImage {IMAGE} x="0" y="0" width="100" height="100"/>',
    '<feOffset x="10" y="20" width="30" height="30"/><feTile/>',
    '<feConvolveMatrix order="3" kernelMatrix="0 0 0 0 1 0 0 0 0" divisor="2"/>',
)
TEXTS = (
    'font-weight="bold" font-style="normal" font-variant="normal" direction="ltr"',
    'style="font:bold 30px Noto Sans;font-kerning:none;text-transform:none"',
    'text-anchor="middle" dx="30" dy="9"',
    'letter-spacing="12" word-spacing="normal"',
    'text-decoration="none"',
    'dominant-baseline="central"',
    'dominant-baseline="hanging"',
    'alignment-baseline="middle"',
    'textLength="78"',
)
BLENDS = (
    "multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light"
    " difference exclusion hue saturation color luminosity"
)

BODIES = {
    "shapes": '<a><rect x="5" y="5" width="40" height="30" rx="12" ry="9"/></a>'
    '<circle cx="70" cy="20" r="15"/><ellipse cx="25" cy="60" rx="20" ry="9"/>'
    '<polygon points="55,45 95,45 75,80"/><path d="M5 95q20-35 40 0t40-9a9 9 0 0 1 9 9z"/>',
    "one radius": '<rect width="90" height="40" ry="20"/>'
    '<rect y="50" width="90" height="40" rx="20"/>',
    "ellipse with one radius": '<ellipse cx="50" cy="50" rx="30"/>',
    "lines": '<g stroke="red" stroke-width="12" fill="none" stroke-opacity=".5">'
    '<polyline points="9,40 30,9 50,40"/><line x1="9" y1="70" x2="90" y2="70"'
    ' stroke-dasharray="20 12" stroke-dashoffset="9"/></g>',
    "pen set back": '<g stroke-linecap="square" stroke-linejoin="bevel" stroke-dasharray="9">'
    + BENT.format('stroke-linecap="butt" stroke-linejoin="miter" stroke-dasharray="none"')
    + "</g>",
    "round pen": BENT.format('stroke-linecap="round" stroke-linejoin="round"'),
    "square pen": BENT.format('stroke-linecap="square" stroke-miterlimit="1"'),
    "holes": '<path fill-rule="evenodd" fill-opacity="50%" d="M9 9h80v80H9zM30 30h40v40H30z"/>',
    "faded": BOX.format('class="f" stroke="blue" stroke-width="20" opacity=".5"'),
    "faded with its group's pen": '<g stroke="blue" stroke-width="20">'
    + BOX.format('opacity=".5"')
    + "</g>",
    "hidden": '<g visibility="hidden"><rect width="99" height="99"/>'
    + BOX.format('visibility="visible" display="inline"')
    + '</g><g display="none"><rect width="99" height="99" display="inline"/></g>',
    "defaults": styled(
        "filter:none;mask:none;marker:none;marker-start:none;marker-mid:none;marker-end:none;"
        "vector-effect:none;stroke:blue;paint-order:normal;mix-blend-mode:normal;isolation:auto;"
        "clip-rule:nonzero"
    ),
    "use": f'<defs><g id="u">{TILE}</g></defs><use href="#u" x="9" transform="scale(3) skewX(9)"/>',
    "variables in use": '<defs><rect id="u" width="40" height="80" fill="var(--c,red)"/></defs>'
    '<use href="#u" style="--c:teal"/><use href="#u" x="50"/>',
    "current colour": '<g color="red" fill="currentColor">' + BARE.format('color="teal"') + "</g>",
    "missing paint": BARE.format('fill="url(#gone) teal"'),
    "origin": BOX.format('transform="rotate(45)" transform-origin="center"'),
    "group's box": '<g style="transform:scale(1.5);transform-box:fill-box;transform-origin:center">'
    + BOX.format('transform="translate(0 9)"')
    + "</g>",
    "path in CSS": """<path style='d:path("M9 9H90V90Z")'/>""",
    "units": '<rect x="5mm" y="9pt" width=".6in" height="50%" stroke="red" stroke-width="3mm"/>',
    "em": '<rect width="3em" height="4em" font-size="20"/>',
    "linear": '<linearGradient id="p" x1="0" y1="0" x2="0" y2="100%" spreadMethod="pad"'
    f' color-interpolation="sRGB">{STOPS}</linearGradient>{PAINTED}',
    "slanted": f'<linearGradient id="p" gradientTransform="rotate(40)">{STOPS}</linearGradient>'
    + PAINTED,
    "gradient on a curve": f'<linearGradient id="p" x2="0" y2="1">{STOPS}</linearGradient>'
    '<path d="M9 90C9 -20 90 -20 90 90z" fill="url(#p)"/>',
    "radial": '<radialGradient id="p" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="40" fx="40"'
    f' fy="40" fr="0">{STOPS}<stop offset="1" stop-color="blue" stop-opacity=".5"/>'
    f"</radialGradient>{PAINTED}",
    "focal radius": f'<radialGradient id="p" fr=".3">{STOPS}</radialGradient>{PAINTED}',
    "reflected": f'<linearGradient id="p" x2=".5" spreadMethod="reflect">{STOPS}</linearGradient>'
    + PAINTED,
    "repeated": f'<linearGradient id="p" x2=".5" spreadMethod="repeat">{STOPS}</linearGradient>'
    + PAINTED,
    "gradient pen": f'<linearGradient id="p">{STOPS}</linearGradient>'
    + BARE.format('fill="none" stroke="url(#p)" stroke-width="16"'),
    "pattern": '<pattern id="p" width="25" height="25" patternUnits="userSpaceOnUse"'
    f' patternContentUnits="userSpaceOnUse" patternTransform="scale(2)">{TILE}</pattern>{PAINTED}',
    "pattern in shares": '<pattern id="p" width=".5" height=".5"'
    f' patternContentUnits="objectBoundingBox"><rect width=".3" height=".3"/></pattern>{PAINTED}',
    "symbol": '<symbol id="s" viewBox="0 0 14 14" preserveAspectRatio="xMinYMax meet">'
    f'{TILE}</symbol><use href="#s" x="9" width="50" height="90"/>',
    "symbol that overflows": '<symbol id="s" viewBox="0 0 9 9">'
    f'{TILE}</symbol><use href="#s" x="9" width="50" height="50"/>',
    "inner svg": f'<svg x="9" y="9" width="40" height="40" viewBox="0 0 9 9">{TILE}</svg>',
    "open svg": f'<svg width="40" height="40" viewBox="0 0 9 9" overflow="visible">{TILE}</svg>',
    "slice": '<svg width="80" height="40" viewBox="0 0 20 20" preserveAspectRatio="xMidYMid slice">'
    f"{TILE}</svg>",
    "switch": '<switch><rect requiredExtensions="urn:x" width="99" height="99"/>'
    f'<rect systemLanguage="tlh" width="99" height="99"/>{BOX.format("")}{TILE}</switch>',
    "old switch": '<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Shape">'
    f"{BOX.format('')}</g>{TILE}</switch>",
    "clip": '<clipPath id="c" clipPathUnits="userSpaceOnUse"><circle cx="40" cy="40" r="30"/>'
    f'<rect x="40" y="40" width="50" height="50"/></clipPath>{CLIPPED}',
    "opposed clips": '<clipPath id="c"><rect x="9" y="9" width="60" height="60"/>'
    f'<path d="M30 30V90H90V30Z"/></clipPath>{CLIPPED}',
    "clip with a hole": '<clipPath id="c"><path clip-rule="evenodd"'
    f' d="M9 9h80v80H9zM30 30h40v40H30z"/></clipPath>{CLIPPED}',
    "clip with a hidden part": f'<clipPath id="c">{TILE}'
    + BARE.format('display="none"')
    + f"</clipPath>{CLIPPED}",
    "clipped clip": '<clipPath id="d"><circle cx="30" cy="30" r="40"/></clipPath>'
    f'<clipPath id="c" clip-path="url(#d)">{BARE.format("")}</clipPath>{CLIPPED}',
    "clip in shares": '<clipPath id="c" clipPathUnits="objectBoundingBox">'
    f'<circle cx=".5" cy=".5" r=".3"/></clipPath>{CLIPPED}',
    "mask": '<mask id="m" maskUnits="userSpaceOnUse" maskContentUnits="userSpaceOnUse">'
    '<circle cx="50" cy="50" r="30" fill="#888"/></mask>' + BARE.format('mask="url(#m)"'),
    "alpha mask": '<mask id="m" style="mask-type:alpha"><circle cx="50" cy="50" r="30"/></mask>'
    + BARE.format('mask="url(#m)"'),
    "markers": MARKER.format('orient="auto"') + BENT.format('style="marker:url(#m)"'),
    "end markers": MARKER.format('orient="auto-start-reverse"').replace("red", "context-stroke")
    + BENT.format('marker-start="url(#m)" marker-mid="url(#m)" marker-end="url(#m)"'),
    "paint order": BOX.format('stroke="blue" stroke-width="20" paint-order="stroke"'),
    "markers first": BOX.format('stroke="blue" stroke-width="20" paint-order="markers stroke"'),
    "image": f'<image {IMAGE} x="9" width="80" height="80"/>',
    "blur()": styled("filter:blur(3px)"),
    "grayscale()": styled("filter:grayscale(1) opacity(.5)"),
    "drop-shadow()": styled("filter:drop-shadow(9px 12px 0 blue)"),
    "tspan": text("", 'H<tspan fill="red" baseline-shift="15">H</tspan>'),
    "upright text": text('writing-mode="tb"', at='x="50" y="9"'),
    "text on a path": '<path id="t" d="M9 40L90 90" fill="none"/>'
    + text("", '<textPath href="#t" startOffset="9">HH</textPath>', at=""),
}
BODIES |= {color: f'<g fill="gold">{styled(f"fill:{color}")}</g>' for color in COLORS.split(";")}
BODIES |= {css: styled(css) for css in TRANSFORMS} | {css: sheet(css) for css in SHEETS}
BODIES |= {settings: text(settings) for settings in TEXTS}
WHOLE = 'filterUnits="userSpaceOnUse" primitiveUnits="userSpaceOnUse" x="0" y="0"'
BODIES |= {parts[:40]: filtered(parts, WHOLE) for parts in FILTERS}
BODIES |= {
    mode: BARE.format('fill="#49c"') + styled(f"fill:#c84;mix-blend-mode:{mode}")
    for mode in BLENDS.split()
}
CASES = {name: svg(body) for name, body in BODIES.items()} | {
    root: svg(BOX.format(""), f'viewBox="0 0 100 100" {root}')
    for root in (
        'style="background-color:navy"',
        'style="background:#fc0"',
        'transform="rotate(90)"',
        'style="transform:scaleY(-1)"',
    )
}
