# Figures that differ by player count.
format: 1
labels:
  figure_for_players:
    en: "{figure} ({players} {most|player|players})"
    zh-TW: "{figure}（{players} 人）"
    zh-CN: "{figure}（{players} 人）"
  figure_for_more_players:
    en: "{figure} ({players})"
    zh-TW: "{figure}（{players} 人）"
    zh-CN: "{figure}（{players} 人）"
  with_players:
    en: "With {players} {most|player|players}:"
    zh-TW: "{players} 人遊戲："
    zh-CN: "{players} 人游戏："
