speed: 0.8
wake_word: "Blåbær"
volume: 1.4
