# What the dictionary cannot tell about a word.

# They are never one half of a compound.
function_words: [
  en, et, ei, ett, den, det, de, dem, denne, dette, disse, han, hun, ham, henne, seg, meg, deg, oss, jeg, vi, du, dere,
  sin, sitt, sine, si, min, mitt, mine, mi, din, ditt, dine, di, hans, hennes, vår, vårt, våre, deres, i, på, til, av,
  med, fra, for, ved, mot, om, at, som, å, og, eller, men, der, her, dit, hit, så, da, nå, jo, også, bare, litt, helt,
  mye, mer, mest, selv, alle, alt, noe, noen, man, hen, etter, hos, er, var, har, ene, ikke, kan, skal, vil, over, under, må,
]

# They only look like two words: a "kontroll" is no troll. A hyphen marks an ending: a "fengsel" is no seal.
no_compounds: [
  kontroll, kjerring, vindu, stand, humor, marmor, humus, husky, islam, kollega, reklame, moderne, matrise, reprise,
  -sel, -son, -kong, -kar, -ering,
]
# Their present tense adds an "r", although they do not end in an unstressed "e".
short_verbs: [
  be, bli, bo, dra, fly, få, gi, gro, gå, ha, kle, klø, la, le, nå, ri, ro, se, skje, slå, snu, stå, sy, så, ta, tro,
]
irregular_present: {si: sier, spørre: spør, gjøre: gjør, være: er, vite: vet}
# They hold for compounds too: "snømann", "snømenn".
irregular_plurals: {
  mann: menn, gås: gjess, and: ender, bonde: bønder, bror: brødre, søster: søstre, datter: døtre, mor: mødre, far: fedre,
  tre: trær, fot: føtter, rot: røtter, tann: tenner, hånd: hender, klo: klør, tå: tær, bok: bøker, øye: øyne,
  engel: engler, djevel: djevler, esel: esler, mus: mus, lus: lus, maur: maur, mygg: mygg, møll: møll, sko: sko, ting: ting,
}
