# Weights that turn what the search found into probabilities, for all models and languages.
# docs/recognition.md has the formula. Fit them with `python -m benchmarks.recognition.fit`.

# Summed over the words of a hypothesis. Hypotheses compete by this.
score: {word: -1.01, heard: 0.94, prior: -0.62, expected: 0.54, sounds: 0.52, wrong_sounds: -0.66}
# The log-odds that one word was really said.
borne_out: {word: 4.18, heard: 1.37, prior: -1.07, sounds: -0.14, wrong_sounds: -0.4, expected: 0.26, log_words: 1.02}
# The score of the free transcript, which competes as "none of these".
free_score: {always: -3.92, heard: 0.47}
# The log-odds that the free transcript is right, if none of these is.
free_borne_out: {always: 0.67, heard_a_token: 1.68}
