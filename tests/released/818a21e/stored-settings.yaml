speed: 0.8
wake_word: "Blåbær"
cast: nei
roll_for_enemies: ja
microphone: "USB: Bord"
