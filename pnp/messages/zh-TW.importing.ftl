## Importing a rule document

no-game_in-document = 這個檔案裡找不到遊戲：沒有卡牌表格或清單、沒有配件，也沒有註明人數的規則。
    .hint = 請把卡牌和張數寫成表格或清單，放在「事件卡」這類標題底下。
no-game_document = 這是規則文件，不是遊戲或試算表。
    .hint = 請先把它轉成遊戲：pnp new my-game --from "{ $path }"
bad-document = 這個檔案無法當作規則文件讀取。
    .hint = 請另存為沒有密碼的 Word（.docx）、Markdown 或純文字檔。
hint_fewer-levels = 請減少清單和引文的層數。
import-took = 已採用：{ $what }。
import-took_part = { $section ->
        [decks] 牌庫「{ $name }」，共 { $kinds } 種卡牌
        [tokens] 指示物「{ $name }」
        [dice] 骰子「{ $name }」
        [boards] 圖板「{ $name }」
       *[supplies] 「{ $name }」，由玩家自備
    }
import-took_title = 已採用：名稱「{ $name }」，語言 { $language }。
import-took_fact = 已採用：{ $key ->
        [players] 人數
        [minutes] 遊戲時間（分鐘）
        [age] 年齡
       *[credits] 設計者
    } { $value }。
import-took_print-table = 已採用：「{ $name }」在各人數下的數量。
import-assumed_title = 假設：文件沒有標題，遊戲暫名為「{ $name }」。
import-assumed_no-players = 假設：文件沒有寫人數，所有人數共用一份套件。
import-assumed_players = 假設：規則提到的人數是 { $players } 人，就以此為遊戲人數。
import-assumed_one-back = 假設：所有卡牌要洗在一起，所以各牌庫共用一種牌背。
import-assumed_most-players = 假設：文件沒有寫人數上限，暫定為 { $players } 人。
import-assumed_short-title = 假設：完整名稱放不進規則書的頁面，簡稱為「{ $name }」。
import-assumed_theme = 假設：主題「{ $theme }」適合這款遊戲。
import-assumed_alike = 假設：文件沒有進一步說明，{ $count } 張「{ $name }」全都相同。
import-assumed_shared = 假設：「{ $name }」的 { $total } 張，由沒寫張數的 { $kinds } 種卡牌平分。
import-assumed_single = 假設：「{ $name }」中沒寫張數的 { $kinds } 種卡牌各 1 張。
import-assumed_scaled = 假設：人數較少時，「{ $name }」的每種卡牌按比例減少。
import-assumed_gap = 假設：表格沒有 { AND($counts) } 人的數量，沿用最接近的較多人數。
import-assumed_per-seat = 假設：每位玩家各有一個自己顏色的「{ $name }」。
import-assumed_symbols = 假設：圖例沒有地圖上的{ AND(QUOTED($symbols)) }，直接以符號為名。
import-assumed_glyph = 假設：所有字型都沒有{ AND(QUOTED($signs)) }，改印「{ $stand_in }」。
import-assumed_size = 假設：「{ $name }」的尺寸用 { $size }，文字才放得下。
import-assumed_flattened = 假設：這段內容放不進規則書，改排成一般段落。
import-assumed_erratum = 假設：寫錯的是總數，已列入勘誤。{ $contradiction }
import-left_table = 保留為內文：欄名為{ QUOTED($header) }的表格。
import-left_drawing = 保留為內文：一幅示意圖，它不是附圖例的格子地圖。
import-left_figures = 保留為內文：{ QUOTED($names) }的數字，無法當作列印數量。
import-left_undescribed = 請自行製作：「{ $name }」。文件沒有寫上面要印什麼。
import-left_picture = 未收入：一張圖片。請把它放進 art/，再加到規則書裡。
import-left_part = 保留為內文：「{ $name }」無法印出。{ $fault }
import-left_key = 未收入：「{ $key }」無法印出。{ $fault }
import-left_prose = 保留為內文：其餘所有文字，都在規則書 { $file }。
import-unmended = 這個問題無法自動修正，「pnp check」會指出位置。{ $fault }

## What an imported game's files say

comment_imported =
    由 { $file } 轉成，註解裡的行號指的是該文件。規則書在 rules/。
    隨意修改後，在這個資料夾執行 `pnp build`。`pnp check` 會找出錯誤。
comment_line = 第 { $line } 行
comment_seat = 玩家 { $number }
comment_errata = 勘誤
comment_erratum = { $name }：原規則寫的是 { $stated }，但{ $kind ->
        [boards] 地圖上實際有
       *[decks] 卡牌加起來是
    } { $found }。
