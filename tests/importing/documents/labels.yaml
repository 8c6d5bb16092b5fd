# Model-labelled. benchmarks/importing.py explains the keys.
tide-traders.md:
  players: 2-5
  cards: {Small Favour: 8, Big Favour: 8, Royal Favour: 4, Salt: 16, Tea: 14, Indigo: 10, Pearls: 8, Fair Wind: 6, Fog: 4,
          Squall: 3, Old Marrow: 1, Ines the Quick: 1, Brother Tallow: 1, The Twins: 1, Nobody: 1}
mole-notes.md:
  players: 3-6
  cards: {Straight: 12, Bend: 10, Fork: 5, Cave-in: 3, Worm: 9, Grub: 5, Truffle: 1, The Elder: 1, The Pup: 1,
          The Gardener: 1, Spade: 2, Lamp: 2, Prop: 2}
starling-post.txt:
  players: 1-4
  cards: {Postcard: 10, Crate: 8, Live goose: 6, Big tank: 4, Sorter: 3, Goose seat: 2}
night-market.md:
  players: 3-5
  cards: {關東煮: 10, 珍珠奶茶: 8, 烤魷魚: 6, 下雨: 2, 廟會: 2, 停電: 2}
