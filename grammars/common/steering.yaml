# Commands that any game may take, when it has the context.
rules:
  please: >-
    (kan | kunne | vil) (du | vi | dere | jeg) [få] | (vi | du | jeg) (kan | vil | skal | må) ~[godt]
    | ~(kan (ikke (du | vi) | (du | vi) ikke) | (gidder | orker) du [å] | (da | nå | så) (må | skal | får) (vi | du)
    | (jeg | vi) (har lyst til å | vil at (du | vi) [skal])) | la oss | vi
  part: >-
    ~(bolk | bolken | sida | steg | biten | scenen | rom | stykket | punkt | post | oppslag) | avsnitt | del | side | kapittel | bit | avsnittet | delen
    | siden | kapittelet | scene | stykke
  small_word: er | var | blir | det | sin | som | har | hadde | igjen | på | i | til | hos | for | av | denne gangen | sine | sitt
  going: ~((<please> | {figure:_} vil | gå | går | ta | tar | kjør | kjører | hold fram | fortsett | kom igjen | les | lese | høre | ha | videre | over | på | med | til | den | det)*)
  # In any order around "tilbake" or "videre": "gå tilbake ett hakk", "vi går ett hakk tilbake".
  moving: ~([<please>] [gå | går | hopp | hoppe | hopper | bla | blar | spol | spole | spoler | rykk | rykke | rykker | (ta | flytt | før) oss] [vi])
  one_step: ~((ett | et | en) [lite | liten] (hakk | skritt | trinn | gang | <part>))
  the_story: historien | eventyret | fortellingen | boka | boken | teksten
  # What people say just before a command, without even a comma.
  aside: "[nei | ~men] <remark> [<remark>] [men]"
  remark: >-
    ikke (neste | forrige | videre) | igjen | (jeg | vi) er (ikke (redd | redde) | [veldig | kjempe] (klar | modig | sterk | sint | tøff))
    | (se | hør) [her] {figure:_} | ikke vær redd [{figure:_}] | (dumme | teite) terning | det er (min | hans | hennes | din) tur | min tur | er det min tur
    | (det | dette | den) (ble | var | er) [helt] (feil | galt | gærent) | feil | ikke stopp | jeg (vet | har en plan | har en ide) | se [her | på meg]
    | hør [her] | pass (deg | på) | (mamma | pappa) [se] | det var ikke (meningen | det (jeg | vi) (mente | sa))
    | (først | egentlig) (tenkte | ville) jeg ... [{figure:_}] ... men | (det [der] | dette | sånn) skulle [det] ikke ... | vent [litt] | stopp
    | (han | hun | jeg | vi | {figure:_}) skulle ikke ... | (jeg | vi | {figure:_}) (sa | gjorde | tok | valgte | leste | telte | trykket) feil [...]
    | (jeg | vi) (mente | ville) (det ikke | ikke det) | det ble ikke (riktig | rett) | det (stemmer | gjelder | teller) ikke
    | (jeg | vi) er (ferdige | klare) | ferdig | du (hørte | tok) feil | det (der | her) (ble | var | er) [helt] (feil | galt)
    | (det | du) (gikk | leste | snakket) for (fort | lavt) | (jeg | vi) er (ferdig | ferdige) (her | med [det | den | dette]) | kom igjen
    | (vi | du) hoppet over noe | (vi | du) (gikk | kom | bladde) for langt | vet du hva | (jeg | vi) har bestemt (meg | oss)
    | (jeg | vi | {figure:_}) var på do | (jeg | vi | {figure:_}) (fulgte ikke med | gikk glipp av (det | noe) | bråkte | bråket | snakket | pratet)
    | det (var | ble) for mye (bråk | støy) | det var mye (bråk | støy) | (det | dette) skulle (jeg | vi) ikke ...
    | det var (spennende | gøy | morsomt | bra | fint)
    | (jeg | vi | han | hun | {figure:_}) (hørte | skjønte | forsto | forstod | fikk) [det] ikke [med (meg | oss)] [det]

intents:
  - intent: "yes"
    when: [confirm]
    often: 100
    say:
      - ja | jo | jepp | japp | jada | ja da | ok | greit | gjerne | ja takk | ~(jau | joda | okei | yes | jess | jaa)
      - "[ja] [det] (stemmer | er riktig) | riktig | [ja] det (gjør | vil | mente) (jeg | vi) | ~(nettopp | akkurat | klart det)"
      - ~([ja] (det (kan | skal | må) (vi | jeg | du) [godt | gjøre] | (jeg | vi) vil [det] | (gjør | kjør på med) det | [det er] (greit | fint | lurt) [det] | selvfølgelig | så klart | mhm | javel | ja vel | jaha | oki))
  - intent: "no"
    when: [confirm]
    often: 60
    say:
      - nei | nei takk | niks | ~(neida | nei da | nope | næ | næi | nei nei)
      - "[nei] (det gjør | det vil | det mente) (jeg | vi) ikke | [nei] ikke (ennå | enda | nå)"
      - ~([nei] ([jeg | vi] (vil | gidder | orker | tør) ikke [det] | helst ikke | ikke det | aldri [i livet] | det (er | var) feil | det (sa | skal) (jeg | vi) ikke | ellers takk))

  - intent: next
    about: Gå videre i historien
    examples: [neste, les videre, hva skjer så]
    when: [story]
    often: 60
    say:
      - neste [<part>] ~[(i | av) <the_story>] | videre | ~(og så [da] | og etterpå | (vi er | er vi) klare for (mer | resten) | (så | nå | da) hva skjer | hva så | hva mer | hva er det som skjer [videre] | og hva så | og videre)
      - "[<please>] (les | lese | fortell | fortelle) (videre | ~[enda] mer | neste [<part>] | resten) [(i | av) <the_story>] ~[for (meg | oss | {figure:_})]"
      - "[<please>] (gå | går | bla | blar | hopp | hoppe | kjør | kjører | kjøre) ~[vi] [på] (videre [til neste [<part>]] | til neste [<part>]) ~[i <the_story>]"
      - "[<please>] (ta | tar) [vi] neste [<part>] ~[(i | av) <the_story>] | [<please>] (fortsett | ~(fortsette | fortsetter [vi] | (hold | holde) fram)) [med | ~på] <the_story>"
      - hva (skjer | skjedde | hender | hendte) (så | videre | nå | da | etterpå | ~(etter (det | dette)))
      - (jeg | vi) vil (høre | ha) (mer | resten | neste [<part>]) ~[av <the_story>] | ~(({figure:_} | barna | ungene) vil (høre (mer | resten) | (høre | ha) (neste <part> | mer av <the_story>))) | (jeg | vi) (vil | må | skal) videre
      - ~([<please>] (fortsett | fortsette | fortsetter) (til | med) neste [<part>] | (over | videre) til neste [<part>] | (neste | videre) i <the_story>)
      - ~([<please>] (høre | hører | ha | få | leser | forteller) [vi | du] (neste [<part>] | mer | resten | videre | fortsettelsen) [(i | av) <the_story>])
      - ~((kan | skal | må | vil) (vi | du | jeg) videre | [<please>] (komme | kommer) [vi] (oss | deg) videre | [<please>] (høre | vite) hva som skjer [videre])
      - ~([<please>] (ta | før | føre) oss videre [i <the_story>])
      - ~(<going> (neste <part> | (med | på | til) neste))
      - ~(<moving> (<one_step> (videre | fram | frem | framover) | videre [<one_step>]) [(i | med) <the_story>] | og etter det)
      - ~(((jeg | vi) vil høre | [<please>] (fortell | fortelle)) (mer | resten) om (det | dem | dette))
      - ~(hva (kommer | står det) (så | videre | etterpå | nå) | hvordan (går | gikk) det (videre | så) | hva (skjer | skjedde) (videre | nå) i <the_story>)
      - ~(mer [<the_story> | eventyr | historie] | kjør på | bla om | snu siden | vi er klare for neste [<part>])
      - ~([<please>] (fortsett | fortsette) å (lese | fortelle) (videre | mer) | les på | (kjør | kom igjen) (neste | videre))
      - ~(<please> (dra | drar | reise | reiser | fortsette | fortsetter) videre)
      - ~([<please>] (gå | går | hopp | hoppe | bla | spol) [vi] (fram | frem | framover | fremover) [til neste [<part>] | (ett | et | en) <part>])
      - ~([(jeg | vi) vil (ha | høre)] mer (historie | eventyr | av <the_story>))
      - ~(hva (skjer | skjedde | kommer | står det) ((i | på) neste <part> | med (dem | oss | heltene) (så | videre | etterpå)))
      - ~(skynd deg [å] (les | lese) (videre | mer) | ferdig [her | med (den | det)] neste [<part>])
      - ~([<please>] (les | lese) [enda] litt til | (hold | holde) (fram | frem) med å (lese | fortelle))
      - ~([<please>] (ta | tar | les | lese | leser) [vi] (det | den) neste [<part>])
      - ~(([<please>] (fortell | fortelle | si | les) [oss | meg] | (jeg | vi) (vil | må) (vite | høre) | kan (vi | jeg) få (vite | høre)) (hva som (skjer | skjedde | kommer) | hvordan det (går | gikk)) [videre | etterpå])
      - ~((jeg | vi) (vil | må | skal | kan) (gå | komme oss) videre [i <the_story>])
      - ~((vi er | er vi | jeg er) (klar | klare) for (neste [<part>] | mer | å gå videre) | på tide (med neste [<part>] | å gå videre))
  - intent: previous
    about: Gå tilbake i historien
    examples: [forrige, gå ett avsnitt tilbake]
    when: [story]
    often: 6
    say:
      - forrige [<part>] ~[(i | av) <the_story>] | tilbake ~[i <the_story>]
      - "[<please>] (gå | går | bla | blar | hopp | hoppe | spol | spole) ~[vi] ([(ett | et | en) <part>] tilbake [(ett | et | en) <part>] | [tilbake] til (~[det | den] forrige [<part>] | ~(<part> før)))"
      - "[<please>] (les | lese | ta | tar | få | høre) ~[vi] ~[det | den] (forrige [<part>] | ~(<part> før)) ~[igjen | om igjen | på nytt | en gang til]"
      - ~([<please>] [gå | går | hopp | hoppe | bla] [vi] [ett | et | en] (hakk | steg | skritt | <part>) (tilbake | bakover) [i <the_story>] | <please> tilbake [til forrige [<part>]])
      - ~([<please>] (les | lese | ta | høre | [gå] tilbake til) (det | den | <part> | (det | den) <part>) [som (kom | var | sto | stod) | (du | vi) (leste | hadde | hørte)] [rett] (før | foran) [dette | denne | det | her])
      - ~(<going> forrige <part> [igjen])
      - ~(<moving> (<one_step> (tilbake | bakover) | (tilbake | bakover) [<one_step> | igjen]) [i <the_story>])
      - ~([<please>] (ta | tar) [vi] <one_step> tilbake | tilbake (en gang | ett | et))
      - ~((en | ett) tilbake | hva (sto | stod | var | skjedde) [det] (på | i) forrige <part>)
      - ~([<please>] [gå | går | hopp | hoppe | bla | spol | spole] [vi] [tilbake] til ((det | den) forrige [<part>] | (det | den | <part>) [som (kom | var) | (du | vi) (leste | hadde | hørte)] [rett] (før | foran) [dette | denne] | der vi var))
      - ~((<please> | {figure:_} vil) (høre | ha | ta) [det | den] (forrige [<part>] | <part> før) [igjen | om igjen | en gang til])
      - ~((<part> | det) før (dette | denne) | [det | den] forrige [<part>] [igjen | om igjen | en gang til] | bla bakover)
      - (ett | et | en) (<part> | hakk) tilbake | tilbake til forrige [<part>] | tilbake (ett | et | en) <part>
  - intent: goto
    about: Gå til en del av historien
    when: [story]
    say:
      - "[<please>] (gå | hopp | hoppe | bla) [tilbake | fram | frem] til [<part>] {section:section}"
      - "[<please>] (les | lese) (<part> | fra) [om] {section:section}"
  - intent: where
    about: Hør hvor dere er
    examples: [hvor er vi]
    harmless: true
    when: [story]
    say:
      - hvor (er | var) vi [hen] [i <the_story>] | hvor langt har vi kommet [i <the_story>] | hvor slapp vi
  - intent: choices
    about: Hør valgene en gang til
    examples: [hva kan vi velge]
    harmless: true
    when: [story]
    say:
      - hva kan (vi | jeg) velge [mellom] | [bare] valgene [igjen | en gang til]
      - "[<please>] (les | lese | si | gjenta) [bare] (valgene | alternativene) [igjen | om igjen | en gang til | på nytt]"
      - hva (var | er) (valgene | alternativene) [igjen] | hvilke valg har (vi | jeg)

  - intent: whose_turn
    about: Hør hvem sin tur det er
    examples: [hvem sin tur er det]
    often: 3
    harmless: true
    say:
      - hvem sin tur (er | var) det [nå] ~[igjen] | ~(hvem [sin] tur [(er | var) det | det er] [igjen])
      - (er | var) det ~[ikke] (min | din) tur [nå] ~[igjen | snart] | ~(er det {figure's:_} tur [igjen])
      - hvem (er det som | er det) (skal [...] | har tur | har turen | står for tur) | hvem (har tur | har turen | står for tur | er neste | er nestemann)
      - hvem er det sin tur | hvem skal nå | når (er | blir) det min tur ~[igjen] | ~(er det meg [nå] | hvem er det nå)
      - ~(hvem (er | var) det som (har | hadde) (tur | turen) | (hvem | hva) sin tur ... | hvem er (på tur | i tur | på) | hvem (spiller nå | kommer nå | skal gjøre noe))
      - ~((er | var) det (meg | jeg | {figure:_}) (nå | som skal [...] | sin tur) | (blir | er) det snart min tur | skal jeg nå | har jeg (tur | turen))
      - ~(er det ({figure:_} | min | {figure's:_}) eller ({figure's:_} tur | (min | meg sin) tur | {figure:_}))
      - ~((hvem | hva) (<small_word>)* (tur | turen) (<small_word>)* [å (slå | kaste | trille | spille | angripe) | etter (meg | {figure:_})])
      - ~(hvem skal (spille | kaste | trille | slå | angripe | begynne) | [<please>] si hvem sin tur det er)
      - ~(hvis tur er det | er det (min | {figure's:_}) tur eller ({figure's:_} | min) [tur] | hvem (er det som er | skulle) [nå] | får jeg snart tur)
      - ~((jeg | vi) (har glemt | glemte | vet ikke | husker ikke | lurer på) hvem sin tur det (er | var))
      - ~((er | blir) det snart (meg | jeg) | når ((er | blir) det (meg | jeg) | skal jeg | får jeg (slå | kaste | trille | spille)) [igjen])
      - ~(hvem (kommer | er [det] | skal) etter (meg | {figure:_}) | hvem er (den neste | først) | er det turen (min | til {figure:_}))
