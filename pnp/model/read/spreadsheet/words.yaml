# The headers that stand for our keys. They are frozen: one more would change people's decks.
# Where a sheet has two for one key, the earlier here is taken. Spaces and case do not count.
aliases:
  id: >-
    id, identifier, 编号, 編號, 代号, 代號
  name: >-
    name, title, card, 名称, 名稱, 名字, 卡名, 牌名, 标题, 標題, 卡牌, 卡片
  text: >-
    text, rules text, effect, effects, effect text, rules, ability, description,
    desc, body, 效果, 效能, 效果描述, 效果说明, 效果說明, 文本, 文字, 能力, 功能, 描述, 敘述, 说明, 說明, 内容, 內容
  art: >-
    art, artwork, image, picture, illustration, img, icon, emoji, 图片, 圖片, 插图, 插圖,
    卡图, 卡圖, 图标, 圖標, 圖示
  color: >-
    color, colour, 颜色, 顏色
  count: >-
    count, quantity, qty, copies, number of copies, no of copies, # of copies,
    number of cards, # of cards, 数量, 數量, 张数, 張數, 份数, 份數
  group: >-
    group, 分组, 分組, 组别, 組別, 群组, 群組
  template: >-
    template, 模板, 範本
  back: >-
    back, 背面, 卡背, 牌背
  back.name: >-
    back name, back title, 背面名称, 背面名稱
  back.text: >-
    back text, 背面文字
  back.art: >-
    back art, back image, 背面图片, 背面圖片
  back.color: >-
    back color, back colour, 背面颜色, 背面顏色
  share: >-
    share, 份额, 份額
  extra: >-
    extra, extra copies, 额外数量, 額外數量, 备用, 備用
  hidden: >-
    notes, note, comment, comments, remarks, remark, designer notes, design notes,
    todo, 备注, 備註, 備注, 注释, 註釋, 註解, 笔记, 筆記

# A header may start with one of these: "Card name".
prefixes: [card, 卡牌, 卡片]

# Tried only on a sheet in which the aliases find no header.
foreign:
  name: >-
    カード名, 名前, タイトル, 이름, 카드명, 카드 이름, kartenname, titel, nom, titre, nome, nombre,
    titolo, título, naam, namn, navn, nimi, nazwa, název, názov, jméno, név, nume,
    naziv, isim, kart adı, pavadinimas, nosaukums, название, имя, назва, όνομα,
    ชื่อ, tên, nama
  text: >-
    テキスト, 効果, 説明, 효과, 텍스트, 설명, 능력, kartentext, effekt, beschreibung, texte, effet,
    texto, efecto, efeito, descripción, descrição, testo, effetto, descrizione,
    tekst, teksti, efekt, opis, popis, szöveg, hatás, metin, etki, açıklama,
    tekstas, teksts, текст, эффект, ефект, описание, опис, κείμενο, περιγραφή
  art: >-
    画像, イラスト, 이미지, 그림, bild, imagen, imagem, immagine, afbeelding, obrazek, obrázek,
    resim, изображение, картинка, εικόνα
  count: >-
    枚数, 매수, 수량, 장수, 개수, anzahl, stückzahl, kopien, exemplare, quantité, qté,
    exemplaires, cantidad, copias, cópias, quantidade, qtd, qtde, quantità, copie,
    aantal, antal, antall, määrä, lukumäärä, kpl, ilość, liczba, počet, darab,
    darabszám, mennyiség, cantitate, količina, adet, miktar, kiekis, skaits,
    daudzums, kogus, количество, кол-во, кількість, брой, ποσότητα, πλήθος, จำนวน,
    số lượng, jumlah
  hidden: >-
    備考, メモ, 비고, 메모, notizen, notiz, kommentar, remarques, commentaire, notas, uwagi,
    poznámka, poznámky, notlar, примечание, примечания, заметки, комментарий

# Tried last, for a sheet of finished cards.
pictures:
  art: >-
    front, face, front image, file, file name, image file, path, 正面, 卡面, 牌面, 文件, 文件名, 檔案, 檔名
  back.art: >-
    back file

# Count words that are no aliases, since they have other meanings too.
count words: >-
  amount, number, no in deck, nombre, nb, menge, stück, stk, anz, cant, qta,
  sztuk, szt, kusů, ks, db, sayı, sayısı, штук, шт, копий, копии, число, αριθμός,
  個数, 个数, 個數, 部数, 数, 數, 枚, 张, 張, 갯수, how many, in deck

# What may stand beside one: "Anzahl der Karten", "Number in deck".
fillers: >-
  card, cards, deck, box, print, total, how, many, in, of, per, to, the, karten,
  der, im, stapel, cartes, cartas, carte, de, di, d, número, numero, kaarten,
  kort, kart, karet, карт, в, колоде, カード, の, デッキ, 投入, 카드, 卡牌, 卡片, 印刷, 打印, 列印

# Colours by their Chinese names.
colors:
  红: red
  紅: red
  橙: orange
  橘: orange
  黄: yellow
  黃: yellow
  绿: green
  綠: green
  蓝: blue
  藍: blue
  紫: purple
  粉: pink
  棕: brown
  褐: brown
  黑: black
  白: white
  灰: gray
  金: gold
  银: silver
  銀: silver
