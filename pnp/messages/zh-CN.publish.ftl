## Publishing

help_publish =
    生成网站，包含游戏的套件、卡牌和规则。

    { help_without-game }
help_publish_output = 网站所在的文件夹。默认：output/site。
result_published = { NUMBER($kits) } 份套件，共 { NUMBER($files) } 个文件、{ $size } MB。请打开 { $index }，或上传整个文件夹。
cannot-write_site = 这是一个文件，而网站需要文件夹。
    .hint = 请用 -o 指定文件夹。
paper-left-out = 网站跳过了一份 { $paper } 纸张的套件。{ $reason }
site-too-large = itch.io 最多接受 { NUMBER($files) } 个文件、{ NUMBER($megabytes) } MB，此网站超出了上限。
    .hint = 请换一个托管平台，或复制一份游戏，减少语言或变体规则后再发布。
untranslated-site = 网站自身的部分文字没有 { $language } 译文。
    .hint = 先在游戏的 labels 下翻译 site_print，pnp translate 就会列出其余的 site_ 标签。
