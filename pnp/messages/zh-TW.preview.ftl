## Slips that are not where they show

fault_of-many = { $first }用這個範本繪製的另外 { $others } 件也一樣。
    .hint = 這麼多配件不太可能同時寫錯，請先檢查範本的這個地方。
piece-too-large_margin = { $margin } mm 的邊界太大了。{ $what }需要 { $width } x { $height } mm，但 { $paper } 紙只剩 { $page_width } x { $page_height } mm。
    .hint = 請把邊界設在 { $most } mm 以內。家用印表機需要 4 到 6.5 mm。

## The kit that a user of the workbench has

bad-baseline_page = 找不到版次代碼為「{ $code }」的套件：沒有在這裡下載過，output 資料夾裡也沒有。
    .hint = 請核對印在紙邊的代碼，或選擇該套件的 manifest.json。
