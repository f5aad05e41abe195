text:
  cs:
    phrases:
      page: s.
      see_reference: >-
        § odkazuje na oddíl přehledu pravidel.
      flow_test: "{title}: platí toto všechno?"
      preferences: Preference
      preferences_note: >-
        Každý seznam čtěte shora. Ponechte jen možnosti, které danému bodu vyhovují; pokud mu nevyhovuje žádná,
        přeskočte ho. Skončete, jakmile zbude jediná.
      box:
        title: Před přípravou hry
        then: Příprava
        take_out: "Vyřazené komponenty:"
        put_in: "Nové komponenty:"
        changed: "Komponenty v nové verzi:"
        for_each_player: >-
          {things} pro každého hráče
