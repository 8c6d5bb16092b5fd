## Slips that are not where they show

fault_of-many = { $first }用这个模板绘制的另外 { $others } 件也是如此。
    .hint = 这么多配件不太可能同时写错，请先检查模板的这一处。
piece-too-large_margin = { $margin } mm 的页边距过大。{ $what }需要 { $width } x { $height } mm，而 { $paper } 纸只剩 { $page_width } x { $page_height } mm。
    .hint = 请把页边距设为不超过 { $most } mm。家用打印机需要 4 到 6.5 mm。

## The kit that a user of the workbench has

bad-baseline_page = 找不到版次代码为“{ $code }”的套件：没有在这里下载过，output 文件夹中也没有。
    .hint = 请核对纸边印的代码，或选择该套件的 manifest.json。
