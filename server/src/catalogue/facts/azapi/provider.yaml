sources: [azure/azapi]
