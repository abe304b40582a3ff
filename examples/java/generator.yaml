generatorName: java
library: native
apiPackage: rummy.api
modelPackage: rummy.model
invokerPackage: rummy
additionalProperties:
  openApiNullable: false
  hideGenerationTimestamp: true
