generatorName: swift6
additionalProperties:
  projectName: Rummy
