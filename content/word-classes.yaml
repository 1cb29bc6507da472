# What the dictionary cannot tell about a word.

# They are never one half of a compound.
function_words: [
  en, et, ei, ett, den, det, de, dem, denne, dette, disse, han, hun, ham, henne, seg, meg, deg, oss, jeg, vi, du, dere,
  sin, sitt, sine, si, min, mitt, mine, mi, din, ditt, dine, di, hans, hennes, vår, vårt, våre, deres, i, på, til, av,
  med, fra, for, ved, mot, om, at, som, å, og, eller, men, der, her, dit, hit, så, da, nå, jo, også, bare, litt, helt,
  mye, mer, mest, selv, alle, alt, noe, noen, man, hen, etter, hos, er, var, har, ene, ikke, kan, skal, vil, over, under, må,
]

# A word that ends in one of these only looks like two: a "kontroll" is no troll, and a "fengsel" is no seal.
no_compounds: [
  kontroll, sel, son, stand, kong, kar, vindu, humor, marmor, humus, husky, islam, kollega, reklame, moderne,
  matrise, reprise,
]

# Their present tense adds an "r", although they do not end in an unstressed "e".
short_verbs: [
  be, bli, bo, dra, fly, få, gi, gro, gå, ha, kle, klø, la, le, nå, ri, ro, se, skje, slå, snu, stå, sy, så, ta, tro,
]
irregular_present: {si: sier, spørre: spør, gjøre: gjør, være: er, vite: vet}
