text:
  cs:
    packs:
      court:
        setup: >-
          Hrajete-li s originálními komponentami, vyřaďte destičky vyobrazené v pravidlech rozšíření a v každém experimentu
          vyměňte počáteční destičku za tu s akcí Dvůr.

          Položte desku dvora vedle mapy a překryvy na vedlejší desku. Každému hráči přidejte nové dělníky.

    procedures:
      court_action:
        brief: >-
          Umístěte dělníka do strany a vezměte si její přínos. Zkontrolujte lídra a dominantní stranu.
