generatorName: csharp
library: generichost
packageName: Rummy
