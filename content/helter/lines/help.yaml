# How to answer, for a child with no adult beside her. The question itself follows.
lines:
  help_name: ["Jeg vil gjerne vite hvem som er med."]
  help_class: ["Du skal være en helt i eventyret. Alle er like fine, så ta den du har mest lyst på."]
  help_pick: ["Du får bestemme, og ingenting er feil. Bare fortell meg hva du har lyst til."]
  help_spell: ["Pila treffer en fiende, og helbredelse gir {deg et hjerte tilbake/hjerter til en venn}."]
  help_roll: ["Du skal telle prikkene på terningen, og si tallet til meg."]
  help_turn: ["Fortell meg hva helten din gjør. Du kan finne på noe helt selv også."]
  help_idea: ["Her kan du finne på noe selv. Fortell meg hva helten din gjør."]
  help_riddle: ["Dette er en gåte. Gjett på det du tror, så hjelper jeg deg hvis det er feil."]
  help_guess: ["Bare gjett! Det gjør ingenting om det er feil."]
  help_play_along: ["Jeg forteller, og du svarer akkurat som du vil."]
  help_confirm: ["Du kan svare ja eller nei."]
