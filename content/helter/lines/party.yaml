# The players and their cards: sitting down, asking, correcting, undoing and saying good night.
lines:
  welcome: ["Hei! Jeg heter Bordvenn, og jeg kan eventyr. Hvem er med? Hva heter du?"]
  recap_party: ["Velkommen tilbake, {who}!"]
  recap_gifts: ["Velkommen tilbake, {who}, med dronningens gaver i sekken!"]
  recap_lantern: ["Velkommen tilbake, {who}, med gavene og lykten Morgengløden i sekken!"]
  recap_fight: ["Velkommen tilbake til kampen mot {enemies}!"]
  recap_story: ["Velkommen tilbake til «{title}», der vi var kommet til «{section}»."]
  story_is_away: ["Eventyret vi holdt på med, har gjemt seg."]
  story_has_changed: ["Eventyret har forandret seg litt siden sist, så vi går noen skritt tilbake."]
  how_to_begin_another: ["Si «start eventyret», så finner vi et annet."]

  seated:
    - "{who} er {who.kind}, med {who.hearts:ett hjerte|hjerter} og {who.mana:én stjerne|stjerner}. Velkommen!"
    - "Velkommen, {who.call}! Du er {who.kind}, med {who.hearts:ett hjerte|hjerter} og {who.mana:én stjerne|stjerner}."
  how_to_begin: ["Si «start eventyret» når alle er med."]
  offer_to_lead: ["Si fra hvis du spiller alene, så leder jeg."]
  seated_several: ["{seats}. Velkommen, helter!"]
  seat: ["{who} er {who.kind}"]
  empty_seat: ["{who} er med"]
  party_is: ["{seats}."]
  hero_joins: ["{who} er med!"]
  confirm_new_class: ["En ny helt begynner uten gaver. Vil du bytte helt likevel?"]
  confirm_new_player: ["Er det en ny spiller som skal være med?"]
  confirm_same_player: ["Mener du {who}, som er med fra før?"]
  rejoined: ["Velkommen tilbake, {who.call}!"]
  left: ["Takk for hjelpen, og ha det bra!"]

  status_hero: ["{who} har {who.hearts:ett hjerte|hjerter} og {who.mana:én stjerne|stjerner}."]
  status_enemy: ["{who} har {who.hearts:ett hjerte|hjerter}."]
  status_down: ["{who} har ingen hjerter og {who.mana:én stjerne|stjerner}, og hviler nå."]
  status_card: ["{who} har {who.attack} i angrep og {who.defence} i forsvar."]
  is_hurt: ["{who} mangler {lost:ett hjerte|hjerter}."]
  is_resting: ["{who} har ingen hjerter igjen, og hviler nå."]
  nobody_hurt: ["Ingen er skadet."]
  nobodys_turn: ["Det er ingen kamp nå, så alle kan si hva de vil gjøre."]
  needs_against: ["{who.call}, du må få {odds}."]
  against: ["{needed} mot {who}"]
  owns: ["{who} har {things}."]
  owns_nothing: ["Sekken er tom ennå."]
  light_spell: ["trylleformelen Lys"]
  lantern_is_ready: ["Lykten er klar til bruk."]

  amount_hearts: ["{number:ett hjerte|hjerter}"]
  amount_mana: ["{number:én stjerne|stjerner}"]
  amount_attack: ["{number} i angrep"]
  amount_defence: ["{number} i forsvar"]
  corrected: ["Greit, {who} har {amounts}."]
  refilled: ["Visk ut alle kryssene. Heltene er friske og uthvilte!"]

  undo_rub_out: ["Visk ut krysset på {amount} hos {who}."]
  undo_rub_out_several: ["Visk ut kryssene på {amount} hos {who}."]
  undo_cross_out: ["Kryss ut {amount} hos {who} igjen."]
  undo_value: ["{who} har {amount}, som før."]
  undo_gift: ["{who} leverer tilbake {name}. Visk ut tegningen."]
  undo_spell: ["{who} kan ikke trylle {spell} likevel."]
  undo_joined: ["{who} er ikke med likevel."]
  undo_left: ["{who} er med igjen."]
  undo_move: ["Vi er tilbake ved «{section}»."]

  goodnight_alone: ["Takk for i dag!"]
  goodnight_opening: ["Da setter heltene seg rundt bålet."]
  # Left unsaid when the game is not kept.
  until_next_time: ["Eventyret venter på dere til neste gang."]
  goodnight_closing: ["Takk for i dag, helter!"]
  deed_befriended: ["{who.call}, du ble venn med {other}."]
  deed_healed: ["{who.call}, du hjalp {other} da det trengtes."]
  deed_idea: ["{who.call}, du fant på noe ingen andre hadde tenkt på."]
  deed_light: ["{who.call}, du lyste opp i mørket for de andre."]
  deed_open: ["{who.call}, du tryllet opp låsen."]
  deed_chased: ["{who.call}, du fikk {other} til å gi opp."]
  deed_arrow: ["{who.call}, du traff {other} med en magisk pil."]
  deed_hit: ["{who.call}, du sto modig imot {other}."]
  deed_dared: ["{who.call}, du turte å prøve."]
  deed_came_along:
    - "{who.call}, du var en god venn på turen."
    - "{who.call}, det var trygt å ha deg med."
    - "{who.call}, du gjorde turen morsommere for alle."
    - "{who.call}, du var med hele veien."
    - "{who.call}, heltene er heldige som har deg."
    - "{who.call}, du er en ekte helt."
