format: 1
labels:
  proof_title:
    en: "Proof: {name}"
    zh-TW: 校樣：{name}
    zh-CN: 校样：{name}
  proof_back: {en: back, zh-TW: 牌背, zh-CN: 牌背}
  proof_missing: {en: missing, zh-TW: 未翻譯, zh-CN: 未翻译}
  proof_stale: {en: stale, zh-TW: 待更新, zh-CN: 待更新}
  proof_draft: {en: draft, zh-TW: 草稿, zh-CN: 草稿}
  proof_failed:
    en: This cannot be drawn. pnp check says why.
    zh-TW: 無法排版，原因請見pnp check。
    zh-CN: 无法排版，原因请见pnp check。
