# Our own finales, for tables that would rather start than write.
finales:
  - id: waiting-room
    text: >-
      Morens indre er et venterom. Bak en luke sitter den gamle mannen og later som han aldri har sett dere.
      Tavla viser nummer fire. Den har vist nummer fire i elleve tusen år.
    challenges:
      10: Nå opp til kølappene
      15: Fyll ut skjemaet uten å kunne skrive
      20: Få saken behandlet før luken stenger
  - id: engine-room
    text: >-
      Dere triller ut i et maskinrom. Midt på gulvet står Morens hjerte, stort som en låve og helt stille.
      En vaktmester har hengt jakka si på det, og han har pause.
    challenges:
      10: Få vaktmesteren til å avbryte pausen
      15: Finn sikringen som har gått
      20: Sveiv hjertet i gang for hånd
  - id: fifth-baby
    text: >-
      Innerst står en sprinkelseng, og i den sitter enda en beibi. Den har hatt Moren for seg selv hele tiden.
      Den har alle smokkene, og den har ventet på dere.
    challenges:
      10: Kom dere over sprinklene
      15: Forhandle fram en rettferdig deling av smokkene
      20: Få den fremmede beibien til å sovne
  - id: alarm-clock
    text: >-
      Moren er ikke død. Hun har bare lagt seg nedpå litt. I en hall av dyner står en vekkerklokke på størrelse
      med en domkirke, og på slumreknappen ligger en katt.
    challenges:
      10: Kryss dynehavet uten å duppe av
      15: Flytt katten
      20: Forklar Moren hvorfor det er verdt å stå opp
