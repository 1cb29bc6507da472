# Who says each quote in six public folk tales and picture books, which are not kept here (model-labelled).
# The quotes are those between straight double marks, in order. A slash joins words for one speaker, and "-" is nobody.
askeladden_kappaat.md: [
  trollet, trollet, brødrene, brødrene, trollet, Askeladden/gutten, Askeladden/gutten, trollet, trollet, trollet,
  Askeladden/gutten, trollet, trollet, Askeladden/gutten, Askeladden/gutten, trollet, trollet, Askeladden/gutten,
  Askeladden/gutten, trollet, Askeladden/gutten
]
bukkene_bruse.md: [
  trollet, den minste bukken, trollet, den minste bukken, trollet, trollet, den mellomste bukken, trollet,
  den mellomste bukken, trollet, trollet, den store bukken, trollet, den store bukken
]
pannekaken.md: [
  den ene ungen, den andre ungen, den tredje ungen, den fjerde ungen, den femte ungen, den sjette ungen,
  den syvende ungen, kona/kjerringa, kona/kjerringa, kona/kjerringa, alle, mannen, pannekaken, mannen, pannekaken,
  høna, pannekaken, høna, pannekaken, hanen, pannekaken, hanen, pannekaken, anda, pannekaken, anda, pannekaken,
  gåsa, pannekaken, gåsa, pannekaken, gassen, pannekaken, gassen, pannekaken, grisen, pannekaken, grisen, grisen,
  grisen, grisen, grisen
]
prinsessen_maalbinde.md: [
  Askeladden/gutten, brødrene, Askeladden/gutten, brødrene, Askeladden/gutten, Askeladden/gutten, brødrene,
  Askeladden/gutten, brødrene, Askeladden/gutten, Askeladden/gutten, brødrene, Askeladden/gutten, brødrene,
  Askeladden/gutten, Askeladden/gutten, brødrene, Askeladden/gutten, brødrene, Askeladden/gutten, Askeladden/gutten,
  brødrene, Askeladden/gutten, brødrene, Askeladden/gutten, Askeladden/gutten, brødrene, brødrene,
  Askeladden/gutten, brødrene, Askeladden/gutten, brødrene, den eldste broren, prinsessen/kongsdatteren,
  den eldste broren, prinsessen/kongsdatteren, den mellomste broren, prinsessen/kongsdatteren, den mellomste broren,
  prinsessen/kongsdatteren, Askeladden/gutten, prinsessen/kongsdatteren, Askeladden/gutten,
  prinsessen/kongsdatteren, Askeladden/gutten, prinsessen/kongsdatteren, Askeladden/gutten,
  prinsessen/kongsdatteren, Askeladden/gutten, prinsessen/kongsdatteren, Askeladden/gutten,
  prinsessen/kongsdatteren, Askeladden/gutten, prinsessen/kongsdatteren, Askeladden/gutten,
  prinsessen/kongsdatteren, Askeladden/gutten, Askeladden/gutten
]
sbno-nn-0201_eselbarnet.md: [
  følgjet, følgjet, folk, folk, folk, folk, folk, nokon, andre, Esel, ekkoet
]
tyrihans.md: [
  kongen, kongen, kongen, kongen, Tyrihans, Tyrihans, "-", Tyrihans, Tyrihans, Tyrihans, Tyrihans, Tyrihans,
  Tyrihans, smeden, smeden, Tyrihans, Tyrihans, kokka, kokka, smeden, Tyrihans, kokka, Tyrihans
]
