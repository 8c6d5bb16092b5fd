# What Windows saves under these names is a superset of the standard.
supersets:
  gb2312: "gb18030"
  gbk: "gb18030"
  big5: "cp950"
  euc_kr: "cp949"
  ascii: "utf-8"

# What people call them.
names:
  gb18030: "GBK"
  cp950: "Big5"
  cp932: "Shift-JIS"
  cp949: "EUC-KR"
  euc_jis_2004: "EUC-JP"
  mac-roman: "Mac Roman"

# Each with the languages, or scripts, that Windows saves in it.
usual:
  cp1252: [ca, da, de, es, fi, fr, is, it, nb, nl, nn, no, pt, sv]
  cp1250: [bs, cs, hr, hu, pl, ro, sk, sl, sq]
  cp1251: [be, bg, mk, ru, uk]
  cp1253: [el]
  cp1254: [tr]
  cp1257: [et, lt, lv]
  cp874: [th]
  cp932: [ja]
  cp949: [ko]
  gb18030: [Hans]
  cp950: [Hant]

# The letters beyond ASCII that one Western language may have.
alphabets: [àâæçèêëîïôœùûüÿ, äöüßå, áíñóúü, áâãàçêíóôõú, àèìòù, àçèíïòóúü, åæø]

western letters: "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœÀÁÂÄÅÆÇÈÉÊÍÑÓÖØÚÜ"
western signs: "‘’“”„–—…•€£°×«»¡¿·½©®™\xa0"
chinese punctuation: "，。、：；！？（）「」『』“”‘’《》【】…—～·×＋－／％　０１２３４５６７８９"

# Everyday characters, and those of card games and their column headings.
frequent han: "\
  的一是不了在人有我他她它你大中上下到地也子道出而要于就得可年生自那后能着事其里所去行家十用天如然作方成者\
  多日都三小二同法起看定分好部些主理心本前但因只想意力把又公此已工使情明性知全外第向物手被正新必加重相各每\
  或和及以之若再至最少任何四五六七八九百千左右回合家玩牌卡抽放移步格目名字效果描述明文量色型功具能源金木水\
  火土石光暗山林海神王魔怪兵士盾弓箭刀攻防守命血治支付消耗失取交查立即始束普通特殊武器技速度值位置入拿射死\
  这个们来为国说时会对过发没还进样开从与无长机当经动两点现将问间关并体战\
  這個們來為國說時會對過發沒還進樣開從與無長機當經動兩點現將問間關並體戰於後裡著\
  种種称数张类别费击伤获弃选择标敌币宝药龙剑骑师复备注编号图颜组规则结轮换区场鸭级属\
  稱數張類別費擊傷獲棄選擇標敵幣寶藥龍劍騎師復備註編號圖顏組規則結輪換區場鴨級屬害"
