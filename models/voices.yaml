# Piper voices that can be fetched by name. Each is `file` and `file`.json in the repository.
repository: rhasspy/piper-voices
default: no_NO-talesyntese-medium
voices:
  no_NO-talesyntese-medium:
    file: no/no_NO/talesyntese/medium/no_NO-talesyntese-medium.onnx
    megabytes: 63
    about: norsk, én stemme
    cast: no_NO-nvcc-medium
    licence: se MODEL_CARD ved siden av filen
  no_NO-nvcc-medium:
    file: no/no_NO/nvcc/medium/no_NO-nvcc-medium.onnx
    megabytes: 77
    about: norsk, ti stemmer (velg med :0 til :9 etter navnet)
    licence: se MODEL_CARD ved siden av filen
  en_US-ljspeech-medium:
    file: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
    megabytes: 64
    about: engelsk, bare til utprøving
    licence: se MODEL_CARD ved siden av filen
