rules:
  my: sin | min | mitt | sitt
  # A skill by name, or by its place on the role's card.
  skill: "[ferdigheten [<my>] | <my>] {skill:skill} ~[ferdigheten] ~[<my>] | (<my> | den) {ordinal:nth} (ferdighet | ferdigheten) | ferdighet nummer {number:nth}"
  owned_skill: "{role's:role} ({ordinal:nth} ferdighet | {skill:skill})"
  one_skill: "<skill> ~[og {skill:second_skill}]"
  # How it is done is for the narrator to hear, not for us.
  method: ~((for å | til å | ved å | på | mot | og) (...)* [{paper_card:_} ...] [(for å | til å | ved å) ... {role:about} ...])
  against: (mot | på) [skummelhet | utfordringen på] {number:difficulty} | (mot | på) {challenge:difficulty}
  uses: bruker | prøver | ~(triller | ruller | kaster | velger | prøver å) | prøver med | prøver (seg | meg) med | prøver å bruke | triller for | triller på | slår på | satser på | går for | <will> (bruke | prøve | prøve med)
  helps: hjelper | hjelper til | ~(bidrar | støtter | (blir | er) med og hjelper [til]) | <will> (hjelpe | hjelpe til)
  got: fikk | får | har fått | trillet | triller | slo | slår | kastet | kaster | rullet | ruller
  face: "{number:dice+} | en (ener {dice+=1} | toer {dice+=2} | treer {dice+=3} | firer {dice+=4} | femmer {dice+=5} | sekser {dice+=6})"
  several: >-
    {number:ones} enere | {number:twos} toere | {number:threes} treere
    | {number:fours} firere | {number:fives} femmere | {number:sixes} seksere
    | ~(dobbel (ener {ones=2} | toer {twos=2} | treer {threes=2} | firer {fours=2} | femmer {fives=2} | sekser {sixes=2})
    | trippel (ener {ones=3} | toer {twos=3} | treer {threes=3} | firer {fours=3} | femmer {fives=3} | sekser {sixes=3}))
  bare_face: "ener {dice+=1} | toer {dice+=2} | treer {dice+=3} | firer {dice+=4} | femmer {dice+=5} | sekser {dice+=6}"
  faces: "(<face> | <several>) ([og | ~pluss] (<face> | <several>))* | ~(<bare_face> ([og] <bare_face>)*)"
  in_all: til sammen | totalt | i alt | sammenlagt | i sum
  sum: "{number:total} <in_all> | (<in_all> | summen) {number:total}"
  # A list of dice that is taken back and said anew still belongs to the same role.
  said_anew: "{number:slip} ([og] {number:slip})* (nei | jeg mener) <face> <and_face> (<and_face>)*"
  named_roll: >-
    {role:role} <got> (<faces> | <sum> | ~<said_anew>)
    | ~((terningene til {role:role} (viser | ble | er) | hos {role:role} ble det) <faces>)
    | {role's:role} (terninger (er | ble | viser) <faces> | sum (er | ble) {number:total})
  numbers: "{number:dice+} ([og] {number:dice+})*"
  and_face: "[og] <face>"
  roller: "[({role:role} | jeg) <got>]"
  and_helper: "[og] {role:helper} hjelper [til] med {skill:helper_skill}"
  roll_it: trill | rull | kast | slå | (kan du | du kan) (trille | rulle | kaste | slå)
  keeps: behold | bruk | ta | (vi | jeg | {role:by}) (beholder | tar | velger | bruker | plukker | <will> (beholde | ha))
  keeping: >-
    <keeps> (de [{number:size}] (beste | høyeste) | dem | disse | <faces> | (mine | sine | våre) [egne] {own=1}
    | {number:count} [terning | terninger] (fra {role:role} | av {role's:role}) | [alle] {role's:role} terninger)
  chance: hva er (sjansen | sjansene | oddsen | oddsene | sannsynligheten) | hvor stor er (sjansen | sannsynligheten) | hvor stor sjanse (er det | har vi | har jeg) | ~(hvor sannsynlig er det | har (vi | jeg) [en | noen] (sjanse | sjans))
  chance_detail: >-
    for {role:role} | med {skill:skill} | med {number:keep} (terninger | terning)
    | (mot | for | på | for å (få | klare | slå)) [skummelhet] {number:difficulty}
    | [og] [med] {number:extra} [terninger] (til hjelp | i hjelp | fra hjelperen) | [og] med hjelp (fra | av) {role:helper} | hvis {role:helper} hjelper [til]
    | hvis {role:role} bruker {skill:skill} | for at (vi | jeg | {role:role}) (klarer det | vinner)
    | for å klare (det | den) | med hjelp
intents:
  - intent: use_skill
    about: Prøv deg på utfordringen
    examples: [Størsten bruker slåss, Minsten bruker sin andre ferdighet]
    needs: [skill]
    often: 20
    say:
      - "<someone> <uses> <one_skill> [<against>] [<method> | igjen]"
      - "(bruk | [da] (bruker | prøver) <someone>) <one_skill> [<against>]"
      - "~({role:role} <will> {skill:skill} (seg | meg) (gjennom | inn | forbi | fram | løs))"
      - "[vi | jeg] (bruker | bruk) <owned_skill> [<against>]"
      - "{role:role} bruker <owned_skill>"
      - "<someone> (tar | prøver | prøver (seg | meg) på | går for) {number:difficulty} med <one_skill>"
      - "{role:role} (prøver | prøver seg | tar utfordringen | <will> prøve) [igjen | på nytt]"
  - intent: use_skill
    when: [duel]
    often: 20
    say:
      - "<someone> (svarer med | forsvarer (seg | meg) med | tar | velger | bruker) <one_skill>"
  - intent: assist
    about: Hjelp den som prøver
    examples: [Minsten hjelper med søt og sjarmerende]
    needs: [skill]
    often: 8
    say:
      - "<someone> <helps> [{role:target} | ~(ham | han | henne | deg)] [(med | ved å bruke | og bruker | ~((med | ved) å [være])) <one_skill> [<method>]]"
      - "<someone> bruker <one_skill> (for | til) å hjelpe [til | {role:target}]"
      - "{role:target} får hjelp (av | fra) {role:role} [med <one_skill>]"
      - "{role:role} <helps> med <owned_skill>"
  - intent: use_with_help
    say:
      - "~({role:role} bruker {skill:skill} <and_helper>)"
  - intent: both_assist
    say:
      - "~({role:role} hjelper med {skill:skill} (<and_helper> | og {role:helper} med {skill:helper_skill}))"
  - intent: use_and_roll
    needs: [total]
    say:
      - "~({role:role} bruker {skill:skill} og <got> (<numbers> | <sum>))"
  - intent: veto
    about: Fortelleren underkjenner en ferdighet
    examples: [det er ikke kult nok]
    when: [challenge, duel]
    say:
      - "[det er | det var | det der er] ikke (kult nok | kult | godkjent) [{role:role}]"
      - "[det er] underkjent | (fortelleren | jeg) (underkjenner | avviser) [det | {role's:role} (ferdighet | forslag | hjelp)]"
      - "fortelleren (sier nei [til {role:role}] | godkjenner ikke [det]) | (det | ferdigheten) passer ikke"
      - "~(det (godtar | godkjenner) jeg ikke | jeg (godtar | godkjenner) ikke det)"
      - "{role:role} (hjelper ikke likevel | må prøve noe annet)"
  - intent: approve
    when: [challenge, duel]
    say:
      - "[det er] (godkjent | kult nok) | (fortelleren | jeg) godkjenner [det] | fortelleren sier ja"
  - intent: duel
    about: Utfordre en annen rolle
    examples: [Tvilling to utfordrer Tvilling en, Størsten utfordrer Minsten med slåss]
    often: 4
    say:
      - "<someone> (utfordrer | duellerer (mot | med) | <will> (utfordre | duellere (mot | med))) {role:opponent} [til duell] [(med | og bruker | i) <one_skill>]"
      - "[start] [en] duell [mellom] {role:role} (og | mot) {role:opponent}"
      - "{role:role} og {role:opponent} (duellerer | <will> duellere | (tar | har | <will> (ta | ha)) en duell)"
      - "<someone> [<will>] ~(slåss (med | mot)) {role:opponent}"
      - "<someone> bruker <one_skill> mot {role:opponent} | {role:role} ~(angriper) {role:opponent} med <one_skill>"
  - intent: roll
    about: Si hva terningene viser, hver for seg eller som sum
    examples: [Størsten fikk seks fem og en, Størsten fikk tolv til sammen]
    unless: [roll]
    say:
      - "<named_roll>"
  # People pause between dice. The microphone waits for more, unless it has as many as were asked for.
  - {intent: roll, when: [pool_of_1], never_with: [kom igjen], often: 40, answer: true, say: ["<roller> <face>"]}
  - {intent: roll, when: [pool_of_2], never_with: [kom igjen], often: 40, answer: true, say: ["<roller> <face> <and_face>"]}
  - {intent: roll, when: [pool_of_3], never_with: [kom igjen], often: 40, answer: true, say: ["<roller> <face> <and_face> <and_face>"]}
  - {intent: roll, when: [pool_of_4], never_with: [kom igjen], often: 40, answer: true, say: ["<roller> <face> <and_face> <and_face> <and_face>"]}
  - intent: roll
    when: [pool_of_5]
    never_with: [kom igjen]
    answer: true
    often: 40
    say: ["<roller> <face> <and_face> <and_face> <and_face> <and_face>"]
  - intent: both_roll
    when: [roll]
    needs: [other_total]
    say:
      - >-
        ~({role:role} <got> (<numbers> | <sum>) [og] {role:other} <got>
        ({number:other_dice+} ([og] {number:other_dice+})* | {number:other_total} <in_all>))
  - intent: roll
    when: [roll]
    never_with: [kom igjen]
    needs: [total]
    often: 40
    say:
      - "<named_roll>"
      - "[jeg <got> | ~((han | hun | hen) <got>) | <got> | det ble | terningene viser | ~({role:role} [har])] (<faces> | <sum>)"
      - "summen (er | ble | blir) {number:total}"
      - "~(<roller> <face> <and_face> (<and_face>)* (det (blir | er) | altså) {number:said_sum} [<in_all>])"
  - intent: roll_for
    about: La Bordvenn trille
    examples: [trill for Størsten, trill for alle]
    often: 3
    say:
      - "<roll_it> [terningene | du] for ({role:role} | meg | (alle | oss | begge | resten) {everyone=1})"
      - "(<roll_it> (terningene | du) | du kan (trille | rulle | kaste)) {everyone=1}"
  - intent: keep
    about: Plukk terninger når noen hjelper
    examples: [behold de beste, behold seks fem og fire, behold to fra Minsten, behold mine egne]
    when: [confirm, dice]
    unless: [spelling]
    often: 30
    say:
      - "<keeping>"
  - intent: odds
    about: Hør den nøyaktige sjansen
    examples: [hva er sjansen, hva er sjansen med fire terninger mot tjue]
    harmless: true
    often: 2
    say:
      - "<chance> (<chance_detail>)*"
