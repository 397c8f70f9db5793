"""The tables that the engine is handed: prices, Companions, missions and the rest."""
