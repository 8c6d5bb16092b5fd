format: 1
labels:
  playtest_title:
    en: "Playtest: {name}"
    zh-TW: 模擬測試：{name}
    zh-CN: 模拟测试：{name}
  playtest_summary:
    en: "Games in each row: {games}. Seed: {seed}. Whiskers show 95% confidence intervals."
    zh-TW: 每列{games}場，亂數種子為{seed}。細線表示95%信賴區間。
    zh-CN: 每行{games}局，随机种子为{seed}。细线表示95%置信区间。
  playtest_odds:
    en: No referee knows this game. These are the exact chances, in %, of at least one copy among the top cards of a full, shuffled deck.
    zh-TW: 這款遊戲沒有裁判程式。以下是整副牌洗勻後，頂端幾張中至少出現一張該卡的精確機率（%）。
    zh-CN: 这款游戏没有裁判程序。以下是整副牌洗匀后，顶部几张中至少出现一张该牌的精确概率（%）。
  playtest_left_out:
    en: Not all rows fit on this page. The table and the JSON have the rest.
    zh-TW: 本頁放不下所有資料，其餘請見表格或JSON。
    zh-CN: 本页放不下全部数据，其余请见表格或JSON。
  playtest_players:
    en: "{count} {count|player|players}"
    zh-TW: "{count}人"
    zh-CN: "{count}人"
  playtest_greedy: {en: Greedy players, zh-TW: 貪婪策略的玩家, zh-CN: 贪心策略的玩家}
  playtest_random: {en: Random players, zh-TW: 隨機行動的玩家, zh-CN: 随机行动的玩家}
  playtest_turns: {en: Length in turns, zh-TW: 長度（回合）, zh-CN: 长度（回合）}
  playtest_rounds: {en: Length in rounds, zh-TW: 長度（輪）, zh-CN: 长度（轮）}
  playtest_wins: {en: "Wins by seat, %", zh-TW: 各順位勝率（%）, zh-CN: 各顺位胜率（%）}
  playtest_endings: {en: "How it ends, %", zh-TW: 結束方式（%）, zh-CN: 结束方式（%）}
  playtest_stocks:
    en: Emptied (none left to take), %
    zh-TW: 耗盡（括號內為拿不到）（%）
    zh-CN: 耗尽（括号内为拿不到）（%）
  playtest_usage:
    en: Games in which each card takes effect, %
    zh-TW: 各卡有發揮效果的場次（%）
    zh-CN: 各牌发挥过效果的对局（%）
  playtest_top: {en: Top cards, zh-TW: 頂端張數, zh-CN: 顶部张数}
  playtest_end_last_flock: {en: One colour left, zh-TW: 只剩一色, zh-CN: 只剩一色}
  playtest_end_target: {en: Target reached, zh-TW: 達到目標, zh-CN: 达到目标}
  playtest_end_seals: {en: Seals run out, zh-TW: 封印用完, zh-CN: 封印用完}
  playtest_end_shared: {en: Shared win, zh-TW: 共享勝利, zh-CN: 并列获胜}
  playtest_end_stalled: {en: Stalemate, zh-TW: 僵局, zh-CN: 僵局}
