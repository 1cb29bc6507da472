listening: wake
wake_word: Trollmor
speed: 0.9
