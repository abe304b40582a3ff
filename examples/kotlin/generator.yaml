generatorName: kotlin
packageName: rummy
additionalProperties:
  serializationLibrary: kotlinx_serialization
# A message's `params` may hold any JSON.
typeMappings:
  AnyType: JsonElement
importMappings:
  JsonElement: kotlinx.serialization.json.JsonElement
