## Publishing

help_publish =
    產生網站，內含遊戲的套件、卡牌和規則。

    { help_without-game }
help_publish_output = 網站的資料夾。預設：output/site。
result_published = { NUMBER($kits) } 份套件，共 { NUMBER($files) } 個檔案、{ $size } MB。請開啟 { $index }，或上傳整個資料夾。
cannot-write_site = 這是一個檔案，但網站需要資料夾。
    .hint = 請用 -o 指定資料夾。
paper-left-out = 網站略過了一份 { $paper } 紙張的套件。{ $reason }
site-too-large = itch.io 最多接受 { NUMBER($files) } 個檔案、{ NUMBER($megabytes) } MB，這個網站超過了上限。
    .hint = 請改放到別的平台，或複製一份遊戲，減少語言或變體規則後再發布。
untranslated-site = 網站本身的部分文字沒有 { $language } 譯文。
    .hint = 先在遊戲的 labels 底下翻譯 site_print，pnp translate 就會列出其餘的 site_ 標籤。
