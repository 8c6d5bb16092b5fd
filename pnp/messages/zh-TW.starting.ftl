## Starting a game on the page

too-large_start = 建立遊戲時最多只能用 { NUMBER($most) } 個檔案，合計 { $amount } MB。
    .hint = 請先用較少或較小的圖片，其餘的之後再加。
bad-start_kind = { $count ->
        [0] 這裡沒有可以用來建立遊戲的檔案。
       *[other] 無法用{ QUOTED($names) }建立遊戲。
    }
    .hint = 請提供試算表（CSV、XLSX、ODS、XLS、JSON）、規則文件（DOCX、Markdown、純文字）或圖片。
bad-start_several = 建立遊戲只需要一份試算表或文件，這裡卻有好幾份：{ QUOTED($names) }。
    .hint = 請只提供一份；它用到的圖片可以一起提供。
bad-start_twice = 有兩個檔案都叫做「{ $name }」。
    .hint = 請把其中一個改名。
bad-start_game = 這裡面有 game.yaml，已經是一款遊戲了。
    .hint = 請這樣開啟：pnp serve 資料夾
import-left_files = 有 { NUMBER($count) } 個檔案沒有用到，包括{ QUOTED($names) }。
