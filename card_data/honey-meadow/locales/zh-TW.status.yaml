# Written by 'pnp translate', to tell which translations are stale. Keep it; do not edit.
format: 1
entries:
  "name": {source: "Honey Meadow", translation: "e66de0af"}
  "about.tagline": {source: "Four flowers, one comb and a short summer.", translation: "01bf0166"}
  "about.credits": {source: "An original game of the pnp project. Its rules and translations are model-written.", translation: "ca53ac11"}
  "terms.points": {source: "Points", translation: "6d0de2c0"}
  "seats.red.name": {source: "Red", translation: "b0111de0"}
  "seats.blue.name": {source: "Blue", translation: "6bd61827"}
  "seats.teal.name": {source: "Teal", translation: "d76f2cfe"}
  "seats.black.name": {source: "Black", translation: "ed7d2c54"}
  "decks.nectar.name": {source: "Nectar", translation: "8fad27de"}
  "decks.nectar.back.name": {source: "Capped", translation: "314983b4"}
  "decks.nectar.cards.clover.name": {source: "Clover", translation: "470a08b4"}
  "decks.nectar.cards.sunflower.name": {source: "Sunflower", translation: "fef63ae4"}
  "decks.nectar.cards.cherry.name": {source: "Cherry", translation: "8ac29c17"}
  "decks.nectar.cards.lavender.name": {source: "Lavender", translation: "850aaaea"}
  "decks.orders.name": {source: "Orders", translation: "600eee53"}
  "decks.orders.back.name": {source: "Orders", translation: "600eee53"}
  "decks.orders.groups.jars.name": {source: "Jar", translation: "b1f99395"}
  "decks.orders.groups.blends.name": {source: "Blend", translation: "8e9f7f1f"}
  "decks.orders.cards.wildflower.name": {source: "Wildflower", translation: "3348b2ac"}
  "decks.orders.cards.wildflower.text": {source: "Cap {cells} joined cells of different flowers.", translation: "b612287d"}
  "decks.orders.generate.jar.for.flower.clover.name": {source: "Clover", translation: "470a08b4"}
  "decks.orders.generate.jar.for.flower.sunflower.name": {source: "Sunflower", translation: "fef63ae4"}
  "decks.orders.generate.jar.for.flower.cherry.name": {source: "Cherry", translation: "8ac29c17"}
  "decks.orders.generate.jar.for.flower.lavender.name": {source: "Lavender", translation: "850aaaea"}
  "decks.orders.generate.jar.name": {source: "{flower} honey", translation: "d9375fbf"}
  "decks.orders.generate.jar.text": {source: "Cap {size.cells} {size.cells|cell|joined cells} of {flower.art}.", translation: "69f5f866"}
  "tokens.bee.name": {source: "Bee", translation: "395dcc6a"}
  "tokens.wax.name": {source: "Wax", translation: "d2597f87"}
  "tokens.bloom.name": {source: "In bloom", translation: "4a7dc3c8"}
  "tokens.bloom.back.name": {source: "Picked", translation: "1bc4f9fd"}
  "tokens.day.name": {source: "Day marker", translation: "2b7f9303"}
  "boards.meadow.name": {source: "The meadow", translation: "1621d3c7"}
  "boards.meadow.terrain.breeze.name": {source: "Breeze", translation: "61e2507f"}
  "boards.meadow.terrain.breeze.text": {source: "Fly only with the arrow.", translation: "984d250e"}
  "boards.meadow.places.hive.name": {source: "Hive", translation: "9f5f7a7a"}
  "boards.meadow.places.clover.name": {source: "Clover", translation: "470a08b4"}
  "boards.meadow.places.sunflower.name": {source: "Sunflower", translation: "fef63ae4"}
  "boards.meadow.places.cherry.name": {source: "Cherry", translation: "8ac29c17"}
  "boards.meadow.places.lavender.name": {source: "Lavender", translation: "850aaaea"}
  "boards.meadow.places.pond.name": {source: "Pond", translation: "da861c10"}
  "boards.comb.name": {source: "The comb", translation: "2302a80a"}
  "boards.comb.terrain.queen.name": {source: "Queen", translation: "8c1b7b52"}
  "boards.comb.terrain.queen.text": {source: "Build outwards from here.", translation: "3d04a1b4"}
  "boards.comb.terrain.cell.name": {source: "Plain cell", translation: "6f32bbc9"}
  "boards.comb.terrain.warm.name": {source: "Warm cell", translation: "b22dd5c4"}
  "boards.comb.terrain.warm.text": {source: "Gain {wax} wax.", translation: "8f398f12"}
  "boards.summer.name": {source: "Summer", translation: "090b55d0"}
  "boards.summer.terrain.day.name": {source: "Plain day", translation: "ca5e9e9a"}
  "boards.summer.terrain.dew.name": {source: "Dew", translation: "3e1f965b"}
  "boards.summer.terrain.dew.text": {source: "Every flower blooms again.", translation: "d15b1fab"}
  "boards.summer.terrain.feast.name": {source: "Last day", translation: "bd30bcb6"}
  "boards.summer.terrain.feast.text": {source: "Play this day, then score.", translation: "2b4d769e"}
  "supplies.pencil.name": {source: "Pencil", translation: "4e840ad9"}
  "mats.bee.name": {source: "Your bee", translation: "061c3660"}
  "mats.bee.areas.basket.name": {source: "Basket", translation: "676c4dd8"}
  "mats.bee.areas.wax.name": {source: "Wax", translation: "d2597f87"}
  "pads.score.name": {source: "Honey harvest", translation: "3f3f2aa5"}
  "pads.score.rows.1": {source: "Wax", translation: "d2597f87"}
  "pads.score.rows.2": {source: "Orders", translation: "600eee53"}
  "pads.score.rows.3": {source: "Variety", translation: "32c421ae"}
  "pads.score.rows.4": {source: "Total", translation: "582344ef"}
  "dice.weather.name": {source: "Weather", translation: "083db6f4"}
  "variants.big-jars.name": {source: "Big jars", translation: "b29f645e"}
  "variants.big-jars.text": {source: "Leave out the orders for a single cell. You will need the nectar that your rivals leave in the comb.", translation: "52703e39"}
  "rules.c74a52": {source: "{game.name}", translation: "c74a522a", mark: "copy"}
  "rules.540a93": {source: "A short summer", translation: "7f7fcf67"}
  "rules.f86d18": {source: "You are bees of one hive, and each of you means to be its best worker. Fly out for nectar, store it in the comb and cap it to fill orders for honey. The comb belongs to everyone: what you leave open, a rival may cap.", translation: "7f295251"}
  "rules.3e6055": {source: "**The bee with the most points at the end of summer wins.**", translation: "fcc120b2"}
  "rules.9cb3cc": {source: "In the box", translation: "688a1b44"}
  "rules.69fa30": {source: "{list:components}", translation: "69fa30d2", mark: "copy"}
  "rules.910d55": {source: "What you bring", translation: "528a4b3b"}
  "rules.2fc97b": {source: "{list:supplies}", translation: "2fc97ba3", mark: "copy"}
  "rules.ef3b95": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.dbdf27": {source: "Setting up", translation: "025a57b2"}
  "rules.f852ee": {source: "1. Lay out the three boards. Put the day marker on the first space of **{boards.summer}**.\n2. Take the tiles and orders for your number of players. Sort the nectar by flower, face up.\n3. Put a bloom token beside each flower of the meadow, with **{tokens.bloom}** showing.\n4. Shuffle the orders and lay {market} face up.\n5. Each take a mat. Put your wax marker on zero and your bee on the **{boards.meadow.places.hive}**.\n6. Whoever last ate honey takes the die. Everyone else gains {head_start} wax.", translation: "6d899910"}
  "rules.5e8417": {source: "{counts:nectar, orders}", translation: "5e841703", mark: "copy"}
  "rules.c66791": {source: "{mat:bee}", translation: "c6679138", mark: "copy"}
  "rules.ef3b95-2": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.9f6574": {source: "Playing a day", translation: "4f0027a8"}
  "rules.808f0a": {source: "Whoever has the die rolls the weather for everyone. On a 🌈, turn every bloom token to **{tokens.bloom}**. Then each player takes a turn, clockwise from the roller: **fly**, then **work**.", translation: "dbbba837"}
  "rules.94d79a": {source: "After that, pass the die to the left and move the day marker on. When it reaches **{boards.summer.terrain.dew}**, every flower blooms again too.", translation: "9a672c40"}
  "rules.31bbe0": {source: "Fly", translation: "865fd2c0"}
  "rules.16cddc": {source: "Fly to another place, along routes whose lengths add up to **no more than the die**. You must fly, and bees never block each other.", translation: "4dab85e5"}
  "rules.587eac": {source: "{board:meadow}", translation: "587eac9e", mark: "copy"}
  "rules.ef3b95-3": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.bc3bfc": {source: "Work where you land", translation: "6d320989"}
  "rules.b104c3": {source: "- **At a flower,** take a tile of its nectar. If it is in bloom, take {fresh} instead and turn its token to **{tokens.bloom.back.name}**. Your basket holds {mats.bee.areas.basket.spaces}; put back any that you choose not to keep. An empty pile gives nothing.\n- **At the pond,** you may swap one nectar in your basket for any from the piles.\n- **At the hive,** store all your nectar. Then you may fill one order.", translation: "2399d639"}
  "rules.b43f61": {source: "Storing nectar", translation: "753fe6bf"}
  "rules.7a8a0e": {source: "Lay your tiles one by one, face up, each on an empty cell beside the queen or another tile. Gain **one wax for each face-up tile of the same flower** that it touches, and {boards.comb.terrain.warm.wax} more on a warm cell. Your wax stops at the end of its track.", translation: "a3c74a36"}
  "rules.572986": {source: "{terrain:comb}", translation: "5729862c", mark: "copy"}
  "rules.15d18e": {source: "Filling an order", translation: "35651299"}
  "rules.e4bc1c": {source: "Choose a face-up order and **cap** the cells that it asks for, by turning their tiles over. They must be face up and form one joined group, but anyone may have stored them. Keep the card and turn up a new one, if any is left.", translation: "2b40ea4a"}
  "rules.006ff2": {source: "Capped tiles stay in the comb. They give no wax and fill no more orders.", translation: "9fe61a75"}
  "rules.1082df": {source: "**Example:** One 🍀 lies in the comb. You store two more, so that all three touch each other: one wax for the first and two for the second. Then you cap them all for an order worth {orders.jar-clover-large.points} points.", translation: "21de4d2a"}
  "rules.ef3b95-4": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.3d668b": {source: "The end of summer", translation: "759f000d"}
  "rules.2f5065": {source: "After the last day, add up on a score sheet:", translation: "5a886418"}
  "rules.28058f": {source: "| Row | Points |\n|---|---|\n| Wax | The number on your track |\n| Orders | The points on your cards |\n| Variety | {variety} for each different name among your orders |", translation: "67f39aa5"}
  "rules.814a81": {source: "The highest total wins. In a tie, the most nectar left in the basket wins; if that ties too, share the honey.", translation: "36a4a50b"}
  "rules.1537ff": {source: "A harder game", translation: "15634af7"}
  "rules.1e83ef": {source: "{list:variants}", translation: "1e83efa7", mark: "copy"}
  "rules.82eb5d": {source: "{counts:variants.big-jars.orders}", translation: "82eb5dd2", mark: "copy"}
  "rules.5fb90d": {source: "{page:back}", translation: "5fb90d75", mark: "copy"}
  "rules.f2d145": {source: "Your turn", translation: "47837d7d"}
  "rules.14ee3b": {source: "1. **Fly** no further than the die.\n2. **Work:** gather at a flower, swap at the pond, or store and fill one order at the hive.", translation: "df832522"}
  "rules.92781a": {source: "{board:comb}", translation: "92781aad", mark: "copy"}
