# Enemies. The booklet gives only the goblin's attack and defence; every other number is ours.
# Add or change one in helter/bestiary.yaml under the config folder: see docs/house-rules.md.
goblin:
  definite: goblinen
  plural: gobliner
  hearts: 2
  attack: 3
  defence: 2
  blunders: [snubler i sine egne ører, må plutselig nyse, mister buksa]
troll:
  article: et
  definite: trollet
  plural: troll
  hearts: 4
  attack: 4
  defence: 3
  blunders: [tråkker på halen sin, får nesa i veien, glemmer hele kampen]
rotte:
  definite: rotta
  plural: rotter
  also: [rotten]
  hearts: 1
  attack: 2
  defence: 1
  blunders: [biter seg selv i halen, finner en ostebit]
flaggermus:
  definite: flaggermusa
  plural: flaggermus
  also: [flaggermusen]
  hearts: 1
  attack: 3
  defence: 3
  blunders: [flyr opp ned, blir helt svimmel]
edderkopp:
  definite: edderkoppen
  plural: edderkopper
  hearts: 2
  attack: 3
  defence: 2
  blunders: [får knute på beina, mister alle åtte sokkene]
slimklump:
  definite: slimklumpen
  plural: slimklumper
  also: [slimet]
  hearts: 3
  attack: 2
  defence: 1
  blunders: [sier bare blubb, klistrer seg fast]
skjelett:
  article: et
  definite: skjelettet
  plural: skjeletter
  hearts: 2
  attack: 3
  defence: 3
  blunders: [mister stortåa, begynner å danse]
spøkelse:
  article: et
  definite: spøkelset
  plural: spøkelser
  hearts: 2
  attack: 3
  defence: 3
  blunders: [snubler i lakenet, sier bæ i stedet for bø]
ulv:
  definite: ulven
  plural: ulver
  hearts: 3
  attack: 4
  defence: 2
  blunders: [jager halen sin, må klø seg bak øret]
heks:
  definite: heksa
  plural: hekser
  also: [heksen]
  hearts: 3
  attack: 3
  defence: 2
  mana: 1
  blunders: [får hatten ned i øynene, sitter baklengs på kosten]
drage:
  definite: dragen
  plural: drager
  hearts: 6
  attack: 5
  defence: 3
  blunders: [blåser bare såpebobler, får hikke]
