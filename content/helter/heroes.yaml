# The six hero cards. Each value is 1 to 6, and together they make 15.
dverg:
  {definite: dvergen, plural: dverger, weapon: øksa, hearts: 6, attack: 3, defence: 5, mana: 1}
kriger:
  {definite: krigeren, plural: krigere, weapon: sverdet, hearts: 5, attack: 6, defence: 3, mana: 1,
   also: [ridder, ridderen]}
tyv:
  {definite: tyven, plural: tyver, weapon: dolken, hearts: 4, attack: 5, defence: 4, mana: 2,
   also: [tjuv, tjuven]}
alv:
  {definite: alven, plural: alver, weapon: buen, hearts: 4, attack: 4, defence: 4, mana: 3}
prest:
  {definite: presten, plural: prester, weapon: hammeren, hearts: 4, attack: 3, defence: 4, mana: 4}
magiker:
  {definite: magikeren, plural: magikere, weapon: staven, hearts: 3, attack: 4, defence: 4, mana: 4,
   also: [trollmann, trollmannen]}
