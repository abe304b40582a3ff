generatorName: dart
additionalProperties:
  pubName: rummy
