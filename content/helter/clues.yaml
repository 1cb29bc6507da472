# Words that a child may pick a hero or a gift by: "den som er sterkest", "den som åpner".
classes:
  dverg: tåler tøff tøffest skjegg hjelm liten
  kriger: sterk sterkest slåss ridder rustning soldat
  tyv: rask raskest lur snike ninja kniv
  alv: bue pil ører skog fe
  prest: snill snillest hjelpe helbrede doktor lege
  magiker: trylle magi tryllestav heks hatt stjerner
gifts:
  open: åpne lås dør nøkkel
  defence: beskytte passe trygg forsvar tåle
  attack: treffe sterk slå slåss våpen angrep
# What a hero can do beside the story's own choices. The first phrase is what it is called.
actions:
  attack: angripe, kjempe, slåss, trille
  fight_on: kjempe, slåss, angripe
  # The first that the story does not offer itself is used. Not "noe snilt", which "er han snill" would pick.
  kindness: gi en klem, bli venner
  arrow: magisk pil
  heal: helbredelse
  open: åpne, trylle
  light: lys, lykten
