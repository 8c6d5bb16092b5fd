# Written by 'pnp translate', to tell which translations are stale. Keep it; do not edit.
format: 1
entries:
  "name": {source: "Honey Meadow", translation: "e66de0af"}
  "about.tagline": {source: "Four flowers, one comb and a short summer.", translation: "128b0736"}
  "about.credits": {source: "An original game of the pnp project. Its rules and translations are model-written.", translation: "0a39f930"}
  "terms.points": {source: "Points", translation: "89e35e66"}
  "seats.red.name": {source: "Red", translation: "3084bbde"}
  "seats.blue.name": {source: "Blue", translation: "ee0b87e2"}
  "seats.teal.name": {source: "Teal", translation: "0de7eb7a"}
  "seats.black.name": {source: "Black", translation: "972dca36"}
  "decks.nectar.name": {source: "Nectar", translation: "8fad27de"}
  "decks.nectar.back.name": {source: "Capped", translation: "c887e2f6"}
  "decks.nectar.cards.clover.name": {source: "Clover", translation: "b42626fc"}
  "decks.nectar.cards.sunflower.name": {source: "Sunflower", translation: "fef63ae4"}
  "decks.nectar.cards.cherry.name": {source: "Cherry", translation: "a4bc0bb9"}
  "decks.nectar.cards.lavender.name": {source: "Lavender", translation: "850aaaea"}
  "decks.orders.name": {source: "Orders", translation: "3d5436ea"}
  "decks.orders.back.name": {source: "Orders", translation: "3d5436ea"}
  "decks.orders.groups.jars.name": {source: "Jar", translation: "e73a2f41"}
  "decks.orders.groups.blends.name": {source: "Blend", translation: "29e52d48"}
  "decks.orders.cards.wildflower.name": {source: "Wildflower", translation: "3348b2ac"}
  "decks.orders.cards.wildflower.text": {source: "Cap {cells} joined cells of different flowers.", translation: "4b7dd28d"}
  "decks.orders.generate.jar.for.flower.clover.name": {source: "Clover", translation: "b42626fc"}
  "decks.orders.generate.jar.for.flower.sunflower.name": {source: "Sunflower", translation: "fef63ae4"}
  "decks.orders.generate.jar.for.flower.cherry.name": {source: "Cherry", translation: "a4bc0bb9"}
  "decks.orders.generate.jar.for.flower.lavender.name": {source: "Lavender", translation: "850aaaea"}
  "decks.orders.generate.jar.name": {source: "{flower} honey", translation: "d9375fbf"}
  "decks.orders.generate.jar.text": {source: "Cap {size.cells} {size.cells|cell|joined cells} of {flower.art}.", translation: "5496594e"}
  "tokens.bee.name": {source: "Bee", translation: "395dcc6a"}
  "tokens.wax.name": {source: "Wax", translation: "0f2eabff"}
  "tokens.bloom.name": {source: "In bloom", translation: "502f102c"}
  "tokens.bloom.back.name": {source: "Picked", translation: "9cc983fd"}
  "tokens.day.name": {source: "Day marker", translation: "89750649"}
  "boards.meadow.name": {source: "The meadow", translation: "cca5bb81"}
  "boards.meadow.terrain.breeze.name": {source: "Breeze", translation: "134ac8e4"}
  "boards.meadow.terrain.breeze.text": {source: "Fly only with the arrow.", translation: "fbd4483f"}
  "boards.meadow.places.hive.name": {source: "Hive", translation: "7b829220"}
  "boards.meadow.places.clover.name": {source: "Clover", translation: "b42626fc"}
  "boards.meadow.places.sunflower.name": {source: "Sunflower", translation: "fef63ae4"}
  "boards.meadow.places.cherry.name": {source: "Cherry", translation: "a4bc0bb9"}
  "boards.meadow.places.lavender.name": {source: "Lavender", translation: "850aaaea"}
  "boards.meadow.places.pond.name": {source: "Pond", translation: "da861c10"}
  "boards.comb.name": {source: "The comb", translation: "c24ea109"}
  "boards.comb.terrain.queen.name": {source: "Queen", translation: "55a1c5cf"}
  "boards.comb.terrain.queen.text": {source: "Build outwards from here.", translation: "cff4b063"}
  "boards.comb.terrain.cell.name": {source: "Plain cell", translation: "a7063899"}
  "boards.comb.terrain.warm.name": {source: "Warm cell", translation: "061e8815"}
  "boards.comb.terrain.warm.text": {source: "Gain {wax} wax.", translation: "d6f1b26e"}
  "boards.summer.name": {source: "Summer", translation: "e418ce31"}
  "boards.summer.terrain.day.name": {source: "Plain day", translation: "36368ae2"}
  "boards.summer.terrain.dew.name": {source: "Dew", translation: "63e873a9"}
  "boards.summer.terrain.dew.text": {source: "Every flower blooms again.", translation: "2a154b55"}
  "boards.summer.terrain.feast.name": {source: "Last day", translation: "ce40d3d5"}
  "boards.summer.terrain.feast.text": {source: "Play this day, then score.", translation: "584365c7"}
  "supplies.pencil.name": {source: "Pencil", translation: "f77e30ee"}
  "mats.bee.name": {source: "Your bee", translation: "061c3660"}
  "mats.bee.areas.basket.name": {source: "Basket", translation: "9bf35914"}
  "mats.bee.areas.wax.name": {source: "Wax", translation: "0f2eabff"}
  "pads.score.name": {source: "Honey harvest", translation: "3f3f2aa5"}
  "pads.score.rows.1": {source: "Wax", translation: "0f2eabff"}
  "pads.score.rows.2": {source: "Orders", translation: "3d5436ea"}
  "pads.score.rows.3": {source: "Variety", translation: "a28cf187"}
  "pads.score.rows.4": {source: "Total", translation: "e7a8b80e"}
  "dice.weather.name": {source: "Weather", translation: "2876c88a"}
  "variants.big-jars.name": {source: "Big jars", translation: "b337fdad"}
  "variants.big-jars.text": {source: "Leave out the orders for a single cell. You will need the nectar that your rivals leave in the comb.", translation: "49f29db0"}
  "rules.c74a52": {source: "{game.name}", translation: "c74a522a", mark: "copy"}
  "rules.540a93": {source: "A short summer", translation: "7779b495"}
  "rules.f86d18": {source: "You are bees of one hive, and each of you means to be its best worker. Fly out for nectar, store it in the comb and cap it to fill orders for honey. The comb belongs to everyone: what you leave open, a rival may cap.", translation: "8cdef9b7"}
  "rules.3e6055": {source: "**The bee with the most points at the end of summer wins.**", translation: "77a2c513"}
  "rules.9cb3cc": {source: "In the box", translation: "7469a83e"}
  "rules.69fa30": {source: "{list:components}", translation: "69fa30d2", mark: "copy"}
  "rules.910d55": {source: "What you bring", translation: "eb3a212d"}
  "rules.2fc97b": {source: "{list:supplies}", translation: "2fc97ba3", mark: "copy"}
  "rules.ef3b95": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.dbdf27": {source: "Setting up", translation: "4751ff84"}
  "rules.f852ee": {source: "1. Lay out the three boards. Put the day marker on the first space of **{boards.summer}**.\n2. Take the tiles and orders for your number of players. Sort the nectar by flower, face up.\n3. Put a bloom token beside each flower of the meadow, with **{tokens.bloom}** showing.\n4. Shuffle the orders and lay {market} face up.\n5. Each take a mat. Put your wax marker on zero and your bee on the **{boards.meadow.places.hive}**.\n6. Whoever last ate honey takes the die. Everyone else gains {head_start} wax.", translation: "0a35b1ec"}
  "rules.5e8417": {source: "{counts:nectar, orders}", translation: "5e841703", mark: "copy"}
  "rules.c66791": {source: "{mat:bee}", translation: "c6679138", mark: "copy"}
  "rules.ef3b95-2": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.9f6574": {source: "Playing a day", translation: "0728a1a3"}
  "rules.808f0a": {source: "Whoever has the die rolls the weather for everyone. On a 🌈, turn every bloom token to **{tokens.bloom}**. Then each player takes a turn, clockwise from the roller: **fly**, then **work**.", translation: "a572848f"}
  "rules.94d79a": {source: "After that, pass the die to the left and move the day marker on. When it reaches **{boards.summer.terrain.dew}**, every flower blooms again too.", translation: "dfd2e3f2"}
  "rules.31bbe0": {source: "Fly", translation: "048f35b3"}
  "rules.16cddc": {source: "Fly to another place, along routes whose lengths add up to **no more than the die**. You must fly, and bees never block each other.", translation: "55addfbe"}
  "rules.587eac": {source: "{board:meadow}", translation: "587eac9e", mark: "copy"}
  "rules.ef3b95-3": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.bc3bfc": {source: "Work where you land", translation: "0beb7b3d"}
  "rules.b104c3": {source: "- **At a flower,** take a tile of its nectar. If it is in bloom, take {fresh} instead and turn its token to **{tokens.bloom.back.name}**. Your basket holds {mats.bee.areas.basket.spaces}; put back any that you choose not to keep. An empty pile gives nothing.\n- **At the pond,** you may swap one nectar in your basket for any from the piles.\n- **At the hive,** store all your nectar. Then you may fill one order.", translation: "1aa7569e"}
  "rules.b43f61": {source: "Storing nectar", translation: "e4633194"}
  "rules.7a8a0e": {source: "Lay your tiles one by one, face up, each on an empty cell beside the queen or another tile. Gain **one wax for each face-up tile of the same flower** that it touches, and {boards.comb.terrain.warm.wax} more on a warm cell. Your wax stops at the end of its track.", translation: "06db921b"}
  "rules.572986": {source: "{terrain:comb}", translation: "5729862c", mark: "copy"}
  "rules.15d18e": {source: "Filling an order", translation: "b6301380"}
  "rules.e4bc1c": {source: "Choose a face-up order and **cap** the cells that it asks for, by turning their tiles over. They must be face up and form one joined group, but anyone may have stored them. Keep the card and turn up a new one, if any is left.", translation: "c5a62fde"}
  "rules.006ff2": {source: "Capped tiles stay in the comb. They give no wax and fill no more orders.", translation: "43144d61"}
  "rules.1082df": {source: "**Example:** One 🍀 lies in the comb. You store two more, so that all three touch each other: one wax for the first and two for the second. Then you cap them all for an order worth {orders.jar-clover-large.points} points.", translation: "03c0ee9f"}
  "rules.ef3b95-4": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.3d668b": {source: "The end of summer", translation: "96661132"}
  "rules.2f5065": {source: "After the last day, add up on a score sheet:", translation: "5271cabb"}
  "rules.28058f": {source: "| Row | Points |\n|---|---|\n| Wax | The number on your track |\n| Orders | The points on your cards |\n| Variety | {variety} for each different name among your orders |", translation: "f1bca9ae"}
  "rules.814a81": {source: "The highest total wins. In a tie, the most nectar left in the basket wins; if that ties too, share the honey.", translation: "438373da"}
  "rules.1537ff": {source: "A harder game", translation: "e3110c81"}
  "rules.1e83ef": {source: "{list:variants}", translation: "1e83efa7", mark: "copy"}
  "rules.82eb5d": {source: "{counts:variants.big-jars.orders}", translation: "82eb5dd2", mark: "copy"}
  "rules.5fb90d": {source: "{page:back}", translation: "5fb90d75", mark: "copy"}
  "rules.f2d145": {source: "Your turn", translation: "47837d7d"}
  "rules.14ee3b": {source: "1. **Fly** no further than the die.\n2. **Work:** gather at a flower, swap at the pond, or store and fill one order at the hive.", translation: "1b52bd18"}
  "rules.92781a": {source: "{board:comb}", translation: "92781aad", mark: "copy"}
