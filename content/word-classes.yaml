# Words that language/morphology.py cannot learn from its dictionary.

# They are never one half of a compound: "forsiktig" is no kind of "siktig".
function_words: >-
  en et ei ett den det de dem denne dette disse han hun ham henne seg meg deg oss jeg vi du dere sin sitt sine si min mitt mine
  mi din ditt dine di hans hennes vår vårt våre deres i på til av med fra for ved mot om at som å og eller men der her dit hit så
  da nå jo også bare litt helt mye mer mest selv alle alt noe noen man hen etter hos er var har ene ikke kan skal vil
