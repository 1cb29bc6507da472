# For a child who asks, wishes, is frightened or is bored. The open question follows, unless the line asks its own.
lines:
  answer: ["{text}"]
  do_not_know:
    - "Det vet jeg ikke. Hva tror du?"
    - "Det lurer jeg også på! Jeg vet ikke. Hva tror du?"
    - "Hm, det vet jeg faktisk ikke. Hva tror du?"
    - "Det vet jeg ikke, så det kan du få finne på selv."
  unknown_word:
    - "Det ordet vet jeg ikke hvordan jeg skal forklare. Kanskje en voksen vet det?"
    - "Det vet jeg ikke. Det ordet kan du spørre en voksen om."
  which_word: ["Jeg vet ikke hvilket ord du lurer på. Spør meg om akkurat det ordet, så skal jeg prøve."]
  cannot_tell_yet: ["Det kan jeg ikke si ennå, for da røper jeg noe!"]
  nobody_dies: ["Nei, ingen dør i dette spillet."]
  only_resting: ["{who} hviler bare litt, og våkner snart igjen."]
  you_won: ["Ja, {du/dere} vant! Det klarte {du/dere} fint.", "Ja, den kampen vant {du/dere}!"]
  not_won_yet: ["Kampen er ikke ferdig ennå."]
  nothing_to_win: ["Her er {vi/alle} på samme lag, og eventyret går videre uansett."]
  minutes_left: ["Det er omtrent {minutes} minutter igjen."]
  nearly_over: ["Nå er det bare bitte litt igjen."]

  comfort:
    - "Det er lov å være litt redd. Dette er bare på liksom, og alt går bra til slutt."
    - "Det er lov å bli redd. Det er bare på liksom, og ingen i eventyret kan gjøre deg noe."
  comfort_about: ["Det er lov å bli redd. {text} Og alt er bare på liksom.", "Det er godt at du sier fra. {text} Dette er bare på liksom."]
  no_need_to_fight: ["Du trenger ikke å slåss.", "Det er helt greit. Du trenger ikke å slåss."]
  kind_ways: ["Vil du heller {choices:eller}?"]
  offer_kind_way: ["Vil du heller {choice}?"]
  offer_hug: ["Vil du heller gi en klem, og bli venner?"]

  bored: ["Fint at du sier fra.", "Det er helt lov."]
  soon_to_begin: ["Vi begynner så snart {du er klar/alle er klare}."]
  another_adventure: ["Du kan få høre {subject} i stedet."]
  offer_shortcut: ["Vi kan ta en snarvei, så er det bare noen minutter igjen. Skal vi hoppe fram til slutten?"]
  offer_to_switch: ["Skal vi bytte eventyr?"]
  offer_goodnight: ["Skal vi si god natt for i dag?"]
  offer_fight: ["Skal vi ta en liten lekekamp mot en goblin?"]
  adventures_known: ["Jeg kan bare {number:ett eventyr|eventyr}, men jeg forteller gjerne om igjen."]

  request_joke:
    - "Hva sier en snegle som sitter på ryggen til en skilpadde? Hjelp, så fort det går!"
    - "Det var en gang to tomater som skulle over veien. Så ble den ene til ketsjup. Kom igjen, ketsjup!"
    - "Hvorfor har elefanten røde sokker? Fordi de blå er til vask!"
    - "Hva sa den ene veggen til den andre? Vi møtes på hjørnet!"
    - "Hvorfor flyr fuglene til Syden? Fordi det er for langt å gå!"
    - "Hva sa null til åtte? Så fint belte du har!"
    - "Hvorfor kom tusenbeinet for sent i barnehagen? Det måtte knyte skoene!"
    - "Hva sa den ene snømannen til den andre? Synes du også at det lukter gulrot?"
    - "Hva er det kuer liker best å høre på? Møsikk!"
    - "Hvordan vet du at det har vært et troll i kjøleskapet? Det er fotspor i smøret!"
    - "Hva har spøkelser på brødskiva? Blåbø-syltetøy!"
    - "Hvorfor får ikke dragen blåse ut lysene på kaka? Fordi det bare blir flere av dem!"
  request_riddle: ["Nå er vi midt i noe, så gåten må vente til etterpå."]
  request_song: ["Jeg kan ikke synge, dessverre. Det høres ut som en kråke med hikke!"]
  request_other:
    - "Det kan jeg ikke, dessverre. Jeg kan bare eventyr og noen vitser."
    - "Det får jeg ikke til, dessverre. Men eventyr kan jeg!"

  remark: ["Takk for at du forteller.", "Jeg hører på deg, jeg."]
  remark_in_fight: ["Ja, her går det for seg! Men det er bare på liksom.", "Puh, for et styr! Godt det bare er på liksom."]
  remark_hurt: ["Uff da! Men det er bare på liksom, og {who} har {who.hearts:ett hjerte|hjerter} igjen."]
  remark_resting: ["Uff da! Men det er bare på liksom. {who} hviler litt, og våkner snart igjen."]
