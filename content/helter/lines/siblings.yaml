# Several children at one table: who is here, and whose go it is.
lines:
  hello_to_all: ["Så fint at jeg får spille med {players}!", "Velkommen til bordet, {players}!"]
  you_lead: ["Da leder du, og jeg hjelper til."]
  ask_the_childrens_names: ["Hva heter barna?"]
  may_pretend: ["{players} kan godt late som, men trenger et heltekort også."]
  confirm_leave: ["{who.call}, vil du slutte å spille for i dag?"]
  name_mended: ["Unnskyld, jeg hørte feil."]
  yet_to_choose: ["{players} er med, men har ikke valgt helt ennå."]
  ask_class_first: ["Først må {player} få en helt. Vil du være {classes:eller}?"]
  can_join_later: ["{players} kan velge helt underveis."]
  free_play: ["Da dikter en voksen selv, og jeg holder styr på hjerter og terninger. Fortell meg når helt{en/ene} møter noen."]

  ask_all_here: ["Er {players} her i dag?"]
  ask_who_is_missing: ["Hvem er ikke her i dag?"]
  suggest_all_here: ["Skal vi bare begynne?"]
  goodnight_again: ["God natt!"]
  all_are_here: ["Så fint at {du/alle} er her!"]
  sits_out: ["Da spiller vi uten {players} i dag. Jeg passer godt på alt til neste gang."]

  first_letter: ["Her er et hint: Det begynner på {letter}."]

  passed_to: ["Da er det {who:s} tur."]
  chosen_for_you: ["Da velger jeg for {deg/dere}: {choice}."]
