## JSON files

bad-json =
    { $wanted ->
        [comma] JSON 格式有誤：這裡少了逗號或右括號。
        [key] JSON 格式有誤：這裡應該是用雙引號括住的鍵。
        [colon] JSON 格式有誤：這裡少了冒號。
        [escape] JSON 格式有誤：這段文字裡的反斜線無法組成字元。
       *[value] JSON 格式有誤：這裡應該有一個值。
    }
    .hint = 鍵和文字都要用半形雙引號括住；裡面的引號和反斜線，前面要再加一個反斜線。
bad-json_twice = 同一個物件裡，「{ $key }」出現了兩次。
    .hint = 請只留下一個。
bad-json_no-list = 這個 JSON 檔裡沒有卡牌清單。
    .hint = 請寫成清單，每張牌一個物件：[{ "{" }"名稱": "衝刺", "數量": 2{ "}" }]。
bad-json_mixed = 這一項和清單裡其他項目的種類不同。
    .hint = 請全部寫成物件，或全部寫成儲存格的清單。
bad-json_nested = 這個值的層次太深，無法印在牌上。
    .hint = 請改成文字、數字，或由它們組成的清單。
cannot-edit_kind = pnp 能讀取 { $path }，但無法修改這種檔案，所以沒有寫入任何內容。
    .hint = 請用原本的軟體編輯，或另存成 .xlsx 或 .csv 再使用。
