lines:
  paused:
    - Da tar vi pause. Si fra når vi skal fortsette.
    - Pause! Jeg venter her til {du er klar/dere er klare}.
  still_paused: Vi har pause. Si fra når vi skal fortsette.
  resumed:
    - Da fortsetter vi.
    - Da er vi i gang igjen!
  say_resume: Si fra når vi skal fortsette, så tar jeg det fra der vi slapp.
  nothing_to_repeat: Jeg har ikke sagt noe ennå.
  not_now: Det går ikke akkurat nå.

  undone:
    - Det tar vi tilbake.
    - Da spoler vi tilbake.
    - Greit, vi glemmer det siste.
  nothing_to_undo: Det er ikke noe å angre.

  did_you_mean: Mente du «{phrase}»?
  did_you_mend: Vil {du/dere} endre det siste til «{phrase}»?
  mended:
    - Da retter vi det.
    - Greit, vi tar det om igjen.
  say_again: Kan du si det en gang til?
  never_mind:
    - Greit, da lar vi det være.
    - Da gjør jeg ingenting.
  help:
    - Nå kan du si {phrases:eller}.
    - Prøv å si {phrases:eller}.
  no_help: Du kan alltid si «om igjen», «angre» eller «pause».

  faster: Nå snakker jeg litt fortere.
  slower: Nå snakker jeg litt saktere.
  louder: Nå snakker jeg litt høyere.
  softer: Nå snakker jeg litt lavere.
  no_faster: Fortere klarer jeg ikke å snakke.
  no_slower: Saktere klarer jeg ikke å snakke.
  no_louder: Høyere klarer jeg ikke å snakke. Skru opp lyden på maskinen.
  no_softer: Snakker jeg lavere, hører {du/dere} meg ikke.

  listening_open: Nå lytter jeg hele tiden.
  listening_wake: Nå svarer jeg bare når {du/dere} sier «{wake_word}» først.
  listening_button: Nå lytter jeg bare når {du/dere} bruker mellomromstasten.
  new_wake_word: Fra nå av heter jeg {wake_word}.
  poor_wake_word: Det navnet er vanskelig å høre. Velg ett ord på minst fire bokstaver.
  wake_word_in_use: Det ordet bruker vi i spillet. Velg et annet navn.
  showing_screen: Jeg åpner skjermen.

  # Shown on the device whose tap changed nothing, and never spoken.
  tap_too_late: Spillet hadde allerede gått videre, så det trykket telte ikke.
  tap_repeated: Noen andre svarte akkurat, så det trykket telte ikke.
  not_yours: Dette kan bare {owners:eller} gjøre, fra sin egen skjerm.
  not_yours_to_undo: Det siste som skjedde, kan bare {owners:eller} angre, fra sin egen skjerm.
  the_leader: spillederen
  leaders_alone: Dette kan bare spillederen gjøre.
  leaders_settings: Bare spillederen kan endre innstillingene.

  confirm_new_game: Vil {du/dere} begynne helt på nytt? Da må en voksen si «slett spillet og start på nytt».
  new_game_needs_the_words: Et ja er ikke nok. Si «slett spillet og start på nytt», eller si «nei».
  new_game: Da begynner vi på nytt.

  save_was_damaged: Det lagrede spillet var skadet. Jeg har berget det som kunne leses, så sjekk {kortet ditt/kortene deres}.
  disk_full: Disken er full, så jeg får ikke lagret. Ingenting er endret. Hent en voksen som kan rydde litt plass, og prøv igjen.
  cannot_save: Jeg får ikke lagret spillet, så ingenting er endret. Hent en voksen som kan hjelpe meg.
