# Honey Meadow, pnp's own sample game. It has no templates or art, so it prints as any game would.
format: 1
id: honey-meadow
name: Honey Meadow
language: en
players: 2-4
line_breaks: words

about:
  tagline: Four flowers, one comb and a short summer.
  credits: An original game of the pnp project. Its rules and translations are model-written.
  age: 8
  minutes: 20
  art: 🐝
  color: "#96560a"

values:
  fresh: 2 # nectar from a flower in full bloom
  market: 4 # orders that lie face up
  head_start: 3 # wax for all but the first player
  variety: 2 # points for each kind of order

terms:
  points: Points

seats:
  red: {name: Red, color: "#c8402f", art: 🐝}
  blue: {name: Blue, color: "#2f6fb8", art: 🐝}
  teal: {name: Teal, color: "#17807a", art: 🐝}
  black: {name: Black, color: "#3d3a40", art: 🐝}

supplies:
  pencil: {name: Pencil, art: ✏️, count: 1}

decks:
  nectar:
    name: Nectar
    shape: hex
    size: 25mm
    total: {2: 24, 3: 32, 4: 36}
    back: {name: Capped, art: 🍯, color: "#96560a"}
    defaults:
      count: {2: 6, 3: 8, 4: 9}
    cards:
      - {id: clover, name: Clover, art: 🍀, color: "#3f8a46"}
      - {id: sunflower, name: Sunflower, art: 🌻, color: "#e9b820"}
      - {id: cherry, name: Cherry, art: 🌸, color: "#d9628f"}
      - {id: lavender, name: Lavender, art: 🪻, color: "#7657b8"}

  orders:
    name: Orders
    size: mini-euro
    back: {name: Orders, art: 🍯}
    groups:
      jars: {name: Jar, total: 12}
      blends: {name: Blend, total: {4: 4}}
    cards:
      - id: wildflower
        name: Wildflower
        text: Cap {cells} joined cells of different flowers.
        art: 💐
        color: "#b8502a"
        group: blends
        cells: 3
        points: 6
        count: {2: 2, 3: 3, 4: 4}
    fields: {cells: hidden}
    generate:
      - id: jar
        for:
          flower:
            clover: {name: Clover, art: 🍀, color: "#3f8a46"}
            sunflower: {name: Sunflower, art: 🌻, color: "#e9b820"}
            cherry: {name: Cherry, art: 🌸, color: "#d9628f"}
            lavender: {name: Lavender, art: 🪻, color: "#7657b8"}
          size:
            small: {cells: 1, points: 2}
            medium: {cells: 2, points: 5}
            large: {cells: 3, points: 8}
        name: "{flower} honey"
        text: Cap {size.cells} {size.cells|cell|joined cells} of {flower.art}.
        art: "{flower.art}"
        color: "{flower.color}"
        group: jars
        points: "{size.points}"

tokens:
  bee: {name: Bee, shape: stand, per_seat: true}
  wax: {name: Wax, art: 🕯️, size: 13mm, per_seat: true}
  bloom:
    name: In bloom
    art: 🌼
    color: "#3f8a46"
    count: 4
    back: {name: Picked, art: 🍂, color: "#7a6a58"}
  day: {name: Day marker, art: ☀️, color: "#2f6fb8"}

boards:
  meadow:
    name: The meadow
    color: "#3f8a46"
    places:
      hive: {name: Hive, art: 🐝, color: "#96560a"}
      clover: {name: Clover, art: 🍀, color: "#3f8a46"}
      sunflower: {name: Sunflower, art: 🌻, color: "#e9b820"}
      cherry: {name: Cherry, art: 🌸, color: "#d9628f"}
      lavender: {name: Lavender, art: 🪻, color: "#7657b8"}
      pond: {name: Pond, art: 💧, color: "#2f6fb8"}
    routes:
      - {between: [hive, clover], length: 2}
      - {between: [hive, sunflower], length: 2}
      - {between: [hive, pond], length: 1}
      - {between: [pond, cherry], length: 2}
      - {between: [pond, lavender], length: 2}
      - {between: [clover, cherry], length: 2}
      - {between: [sunflower, lavender], length: 2}
      - {between: [cherry, lavender], length: 1, terrain: breeze, one_way: true}
    terrain:
      breeze: {name: Breeze, color: steelblue, text: Fly only with the arrow.}

  comb:
    name: The comb
    shape: hex
    cell: 25mm
    grid: |
         w c c w
        c c c c c
       c c c c c c
      w c c q c c w
       c c c c c c
        c c c c c
         w c c w
    terrain:
      queen: {symbol: q, name: Queen, art: 👑, color: "#b8502a", text: Build outwards from here., total: 1}
      cell: {symbol: c, name: Plain cell, color: "#f3d98b"}
      warm:
        symbol: w
        name: Warm cell
        art: 🕯️
        color: "#e9a820"
        text: Gain {wax} wax.
        data: {wax: 2}
        total: 6

  summer:
    name: Summer
    path: day day day dew day day dew day day feast
    columns: 5
    terrain:
      day: {name: Plain day, color: "#f3d98b"}
      dew: {name: Dew, art: 💦, color: "#7fb8dc", text: Every flower blooms again.}
      feast: {name: Last day, art: 🍯, color: "#e9a820", text: "Play this day, then score."}

mats:
  bee:
    name: Your bee
    per_seat: true
    areas:
      basket: {name: Basket, art: 🧺, holds: nectar, spaces: 3}
      wax: {name: Wax, art: 🕯️, track: 0-23}

pads:
  score: {name: Honey harvest, rows: [Wax, Orders, Variety, Total], count: 4}

dice:
  weather:
    name: Weather
    color: "#2f6fb8"
    faces:
      - {name: "2", art: 🌧️}
      - {name: "3", art: ⛅}
      - {name: "3", art: ⛅}
      - {name: "4", art: ☀️}
      - {name: "4", art: ☀️}
      - {name: "3", art: 🌈}

variants:
  big-jars:
    name: Big jars
    text: Leave out the orders for a single cell. You will need the nectar that your rivals leave in the comb.
    decks:
      orders:
        total: {2: 10, 3: 11, 4: 12}
        groups: {jars: {total: 8}}
        cards:
          jar-clover-small: {count: 0}
          jar-sunflower-small: {count: 0}
          jar-cherry-small: {count: 0}
          jar-lavender-small: {count: 0}

checks:
  market: {rule: deal, deck: orders, each: 0, table: "{market}"}
  all-joined: {rule: reachable, board: meadow, from: hive}
  far-flowers: {rule: distance, board: meadow, from: hive, to: lavender, steps: 3}
