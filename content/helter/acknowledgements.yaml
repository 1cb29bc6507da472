# What Bordvenn says to the first reply to a section's question, by adventure and section. What the child said is not
# known, so each line must fit any reply, a no included, and must not praise it. A line to call out that was really
# said is praised instead. A section that is not here gets the line `acknowledged`. A line must also fit
# each question that its section can ask. {du/dere} gives the first form to a child who plays alone.
acknowledgements:
  Dronningens krone:
    Slottet: Slottet trenger akkurat {deg/dere}.
    Dronningen: Det er mye rart som får plass på et hode.
    Det store nyset: "{Prosit/Prosit, alle sammen}!"
    Eplet: Nå fikk jeg nesten lyst på eple.
    Tromma: Pass på, så ikke bordet begynner å danse!
    Fjæra: Jeg skal ikke si det til fjæra.
    Ut av porten: Da går vi, i vår egen takt.
    Blåbærlyngen: Det får vi snart se!
    Bakeriet: Jeg spør om kronen, jeg også.
    Smaksprøven: Gummistøvel er ikke for alle.
    Bakedagen: Den kaka kommer Grums til å huske.
    Tomt for boller: Alle blir sinte iblant, både store og små.
    Skogen: Jeg spør om kronen, jeg også.
    Halen peker: Det får vi snart se!
    Sløyfa: Det får vi snart se!
    Plask: Blubb, blubb, hilser fisken.
    Frosken: Jeg spør om kronen, jeg også.
    Brua: Jeg spør om kronen, jeg også.
    Trollsangen: Nå nynner Brumle for seg selv.
    Trollet spiser: Det er ikke lett å være blid med tom mage.
    Trolldansen: Hele brua rister når troll danser.
    Trollet ler: Trollatter høres helt til slottet.
    Trollet puster ut: Alle tær er små for et troll.
    Trollsuppe: Hos troll er det høflig å slurpe.
    Trollheisen: Brumle tar resten av veien.
    Skjæra: Jeg hvisker om kronen, jeg også.
    Det nye redet: Det blir lunt å bo der.
    Forsiktig ned: Egget ligger trygt.
    Pip: Ungen legger hodet på skakke og lytter.
    Hjemover: Nå er det ikke langt igjen.
    Svupp: Grums blir helt rød på de grønne ørene.
    Atsjo: Prosit, dronning Amalia!
    Kronen på plass: Dronningen neier, helt forsiktig.
    Gavene: Dronningen nikker så kronen vipper.
    Bursdagsfesten: Takk for at jeg fikk være med på turen.
    Sneglesporet: Jeg spør om kronen, jeg også.
    Sivert løper: Sivert løper så svetten siler.

  Sola som forsov seg:
    Frokost i mørket: Den pysjen skulle jeg gjerne sett.
    Solverset: Hysj, var det noen som rørte på seg?
    Puta: Gjesp smitter. Nå gjesper Hallvard også.
    Ullsokken: Hallvard holder litt avstand, for sikkerhets skyld.
    Klikk: Sov godt, vakt.
    Vakten: Vakten sover like godt, han.
    Katteluka: Katten synes det er på tide at det blir hennes tur.
    Ut i natta: Dyrene sover videre.
    Rundt og rundt: Brum, brum, bæ, sier Sigrid.
    Stjernefisken: Drømmer er noen rare greier.
    Ekkoet ler: Ekkoet fniser ennå.
    Ekkoet hikker: Ekkoet takker. Hikk!
    Matpakka: Det er ikke mange som har tøffel i matpakka.
    Flaggermusdansen: Flaggermusene vinker med begge vingene.
    Ikke et bær: Hallvard retter litt på kammen.
    Mølla: Nå ble det stille der inne.
    Lille Bø: Lille Bø har øvd på det bø-et hele uka.
    Gjemsel: Jeg skal ikke røpe noe.
    Klemmen: Lille Bø har mange klemmer igjen.
    Dunet daler: Sigrid tror i hvert fall ikke på ham.
    Lysredd: Lille Bø hører nøye etter.
    Feil tann: Sigrid smiler så det blinker.
    Nattasangen: Lille Bø smiler i søvne.
    Ryggen: Sov godt, Lille Bø.
    Nøkkelen: Denne låsen har ikke fått olje på hundre år.
    Sigrid stanger: Sigrid bukker, helt stille.
    Fanget: Hallvard holder ennå, han.
    Kykelibæ: Det er nok best at kua ikke fikk det.
    Stigen: Stjernen blunker til deg.
    Skyhopp: Hold fast i ulla!
    Flyturen: Nå suser det i ørene!
    Soverommet: Nå rører dyna på seg.
    Soloppgangen: God morgen, {store helt/alle sammen}!
    Lykten: Lykten er lett å bære, og lun å holde i.
    Solas hemmelighet: Sola smiler lurt.
    Hallvard leter: Det er mye rart som havner under en seng.
    Bare én sokk: Sokker er noen ordentlige rømlinger.
    Hjem til frokost: Takk for at jeg fikk være med på turen.

  Den store sokkejakten:
    Kalde tær: Pass godt på tærne i dag!
    Huttetu: Dronningen hutrer så kronen klirrer.
    Sporene: Det må vi finne ut av!
    Melet: Det må vi finne ut av!
    Tåfisen: Puh, den lukta river i nesa!
    Hengelåsen: Ingen gaper som en trøtt hengelås.
    Rotta åpner: Rotta nikker, og slipper {deg/dere} inn.
    Brumle åpner: Det er i hvert fall plass til en grevling.
    Kjellertrappa: Ett trinn om gangen, så kommer {du trygt/alle} ned.
    Hyllene: Det får vi snart se!
    Blubb: Blubb, blubb, svarer det fra balja.
    Syltetøyet: Det får vi snart se!
    Badet: Det er mye rart som kan gjemme seg bak et øre.
    Boblene: Plopp, der sprakk det en!
    Skummet: Såpeskjegg kiler under nesa.
    Sokkeprøven: Det er slitsomt å være sokk.
    Tåviften: Tær gjør som de vil, de.
    Spretten: Godt at lo er mykt å lande i!
    Babysokken: Babysokken snufser litt mindre nå.
    Dragenyset: Prosit, Dagny!
    Dragen puster: Dragepust varmer bedre enn votter.
    Kakao hos Edda: Edda slurper litt kakao, hun også.
    Floken: Nøstet triller av gårde.
    Hoppetauet: Tenk så mange sko å knyte!
    Innsurret: Det er godt å ha det lunt.
    Oppå maskinen: Jeg er jo en slags maskin, og jeg forteller eventyr.
    Under maskinen: Klonk, svarer Sokkeslukeren.
    Strikkepinnen: Låsen fniser ennå.
    Dørmatta: Jeg skal ikke si det til noen.
    Alle drar: Store og små, alle trengs når det er tungt.
    Sokkeregnet: Her er det nok av sokker å ta av!
    Snille ord: Det rasler forsiktig i kroken.
    Lokkesokken: Det får vi snart se!
    Tusnelda: Brr, tenk å fryse på så mange tær.
    Tusen kalde føtter: Stakkars kalde tær.
    Strikkeklubben: Edda kan strikke alt, hun.
    Trollsokken: Det er lunt å ligge tett.
    Dragevarmen: Dagny fniser så det ryker.
    Varme tær: Tusnelda takker med alle føttene.
    Hjem med sokkene: Tusnelda tramper for tusen, hun.
    Hver sin sokk: Det får bli dronningens hemmelighet.
    Kakelanding: Det er lov å spare litt krem til senere.
    Riddere av sokken: Hurra for {ridderen/ridderne}!
    God natt: Alle vennene hilser, og sier takk for i dag.

  Helteskolen:
    Heltekortet: Hjertene skal vi passe godt på.
    Sølepytten: Litt søle tåler en helt.
    Ekte helter: Hurra for {den nye helten/de nye heltene}!
