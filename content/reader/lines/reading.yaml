lines:
  booklet_opened: Heftet har {count:én del|deler}.
  bookmark_at: Sist leste vi «{title}», del {number} av {count}.
  reading_at: Vi er på «{title}», del {number} av {count}.
  coming_sections: Etter dette kommer {titles}.
  at_first_section: Dette er den første delen.
  at_last_section: Dette er den siste delen.
  booklet_ended: Det var hele heftet. Si «les fra begynnelsen» for å høre det igjen.
  no_such_section: Den delen finner jeg ikke. Heftet har {count:én del|deler}.
  only_reading: Nå leser vi bare. Si «neste», «forrige» eller «stopp».
  secrets_left_out: Jeg hopper over det som bare er for spillederen. Si «les alt» hvis du vil høre det.
  secret_section: Denne delen er bare for spillederen. Si «les alt» hvis du vil høre den.
  reading_secrets: Da leser jeg alt.
  hiding_secrets: Da hopper jeg over det som er for spillederen.
  no_such_label: Jeg finner ikke nummer {label} i heftet.
  no_such_choice: Det kan dere ikke velge her.
  way_is_closed: Dit kan dere ikke gå ennå.
  ways_on: Her kan dere si {ways:eller}.
  help_at_a_branch: Dere kan også si «forrige», «om igjen» eller «gå til» og navnet på en del.
  insist_to_leaf: Sier dere «neste» en gang til, blar jeg bare videre i heftet.
  insist_to_go: Sier dere «neste» en gang til, velger jeg for dere.
  chosen_for_you: Da sier vi «{choice}».
  ending_reached: >-
    Her slutter historien. Si «forrige» for å gå tilbake, eller «les fra begynnelsen».
    Sier dere «neste» en gang til, blar jeg videre i heftet.
  story_ended: Her slutter historien. Si «forrige» for å gå tilbake, eller «les fra begynnelsen» for å høre den igjen.
