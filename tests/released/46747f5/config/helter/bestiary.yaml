uhyre:
  hearts: 5
  attack: 4
  defence: 2
  # The rest is optional.
  mana: 1
  article: et            # en, ei or et
  definite: uhyret       # only needed when irregular, like plural
  plural: uhyrer
  also: [beist, beistet] # other words for it
  blunders: [snubler i halen sin]   # said when it misses
