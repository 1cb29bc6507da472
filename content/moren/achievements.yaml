# The four open achievements. The ids tie them to the rules, which decide what they pay.
achievements:
  - id: hope
    title: Et nytt håp
    deed: Få liv i Moren før noen andre gjør det. Det går bare i siste runde.
    reward: Den svakeste ferdigheten din øker med tre.
  - id: loser
    title: Taperen
    deed: Gå på to nederlag i duell. Det haster ikke.
    reward: Øk en ferdighet du velger, med to.
  - id: helper
    title: Hjelperen
    deed: Still opp for andre i tre utfordringer, uansett hvordan det går.
    reward: Øk tre ulike ferdigheter med ett poeng hver.
  - id: supporter
    title: En viktig støttespiller
    aliases: [støttespilleren, viktig støttespiller]
    deed: Meld deg klar for siste runde, men la noen andre gjøre det først.
    reward: Øk en ferdighet du velger, med to.
