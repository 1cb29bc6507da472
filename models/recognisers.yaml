# Whisper models that can be fetched by name. Any other repository or folder with config.json,
# tokenizer.json and model.safetensors works too.

# Tried in this order at set-up. The first that can be fetched and passes the self-check is kept.
defaults: [nb-whisper-base, whisper-small]
models:
  nb-whisper-base:
    repository: NbAiLab/nb-whisper-base
    megabytes: 290
    about: Nasjonalbibliotekets modell for norsk, rask
    licence: Apache-2.0
  nb-whisper-small:
    repository: NbAiLab/nb-whisper-small
    megabytes: 970
    about: Nasjonalbibliotekets modell for norsk, større og tregere
    licence: Apache-2.0
  whisper-small:
    repository: openai/whisper-small
    megabytes: 970
    about: OpenAIs modell for mange språk
    licence: Apache-2.0
  whisper-base:
    repository: openai/whisper-base
    megabytes: 290
    about: OpenAIs modell for mange språk, raskere og dårligere
    licence: Apache-2.0
  whisper-tiny:
    repository: openai/whisper-tiny
    megabytes: 150
    about: OpenAIs minste modell, bare til utprøving
    licence: Apache-2.0
