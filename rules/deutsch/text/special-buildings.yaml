# Model-translated.
with:
  special-buildings:
    text:
      de:
        nouns.special_building.one:
          english: Special Urban Building
          translation: [Spezialgebäude, Spezialgebäude, Spezialgebäude, Spezialgebäudes]
        nouns.special_building.gender: neuter
        nouns.special_building.many:
          english: Special Urban Buildings
          translation: [Spezialgebäude, Spezialgebäude, Spezialgebäuden, Spezialgebäude]
        adjectives.high_level:
          english: "{noun} of level 3 or 4"
          translation: "{noun} der Stufe 3 oder 4"
        adjectives.compound:
          english: Compound
          translation: Kombi{noun}
        fields.compound:
          english: Compound
          translation: Kombigebäude
        fields.special_only:
          english: special
          translation: nur Spezialgebäude
        tile_sets.reward.name:
          english: set aside
          translation: beiseitegelegt
        places.special_stacks.one:
          english: the stacks of Special Urban Buildings
          translation: [die Spezialgebäudestapel, die Spezialgebäudestapel, den Spezialgebäudestapeln, der Spezialgebäudestapel]
        places.urbanize_offer.one:
          english: the Urbanize Offer
          translation: [die Gebäudeauslage, die Gebäudeauslage, der Gebäudeauslage, der Gebäudeauslage]
        milestones.M_special.name:
          english: Special buildings
          translation: Spezialgebäude
        milestones.M_special.log.one:
          english: the Milestone tile “Special buildings”
          translation:
            - das Meilensteinplättchen „Spezialgebäude“
            - das Meilensteinplättchen „Spezialgebäude“
            - dem Meilensteinplättchen „Spezialgebäude“
            - des Meilensteinplättchens „Spezialgebäude“
        rules.special_building_rules.name:
          english: Special Urban Buildings
          translation: Spezialgebäude
        chapters.special_buildings.one: [Spezialgebäude, Spezialgebäude, Spezialgebäuden, Spezialgebäude]
        chapters.special_buildings.name:
          english: Special Urban Buildings
          translation: Spezialgebäude
        kinds.special_buildings.name:
          english: The sixteen tiles
          translation: Die sechzehn Plättchen
        kinds.special_buildings.about:
          english: A tile's reward, effect and score all wait until it is energized. One that counts buildings in its network counts those of any owner, itself included.
          translation: Ein Plättchen bringt Belohnung, Effekt und Punkte erst, wenn es elektrisiert ist. Bringt es Punkte für Gebäude in seinem Netzwerk, zählen eigene, fremde und neutrale Gebäude, es selbst eingeschlossen.
        special_buildings.SB11.about:
          english: Whenever you Energize at a plant that fuel can reach from this building, 1 Coal is free. Only with Court of Progress, it also counts as a Mine for Contracts and Agendas; it never does for Milestones or Uranium.
          translation: Beim Elektrisieren ist 1 Kohle kostenlos, wenn Brennstoff von diesem Gebäude zum Kraftwerk gelangen kann. Nur mit „Hof des Fortschritts“ zählt das Gebäude für Aufträge und Agenden auch als Mine, für Meilensteine oder Uran nie.
        special_buildings.SB13.about:
          english: "From then on it is a Uranium Mine: it holds Uranium, adds 1 to the Uranium that each new Mine brings you, and counts for Contracts, Agendas and Milestones."
          translation: "Fortan ist es eine Uranmine: Es lagert Uran, bringt bei jeder neuen Mine 1 Uran mehr und zählt für Aufträge, Agenden und Meilensteine."
        verbs.swap_for.about:
          english: "When you Urbanize, you may build a tile from the Urbanize Offer in place of one of your own buildings of the same level and type. You pay the special tile's price, and your own tile leaves the game. Discounts and red borders apply as usual.\nMark the building with one of your Urbanize markers; you have {urbanize_markers}, and with none left you can build no more. It is yours alone, and you energize it as any other. A special site takes nothing but special tiles.\nA Compound tile replaces a building of any type, and fits a site of any type. It is an Urban Building, but counts as a given type only if it shows that type."
          translation: "Beim Urbanisieren darfst du statt eines eigenen Gebäudes ein Plättchen derselben Stufe und Art aus der Gebäudeauslage bauen. Du zahlst den Preis des Spezialgebäudes, und dein eigenes Plättchen kommt aus dem Spiel. Rabatte und rote Ränder gelten wie üblich.\nKennzeichne das Gebäude mit einem deiner Urbanisierungsmarker. Du hast {urbanize_markers} davon; sind alle verbraucht, kannst du kein Spezialgebäude mehr bauen. Das Gebäude gehört allein dir, und du elektrisierst es wie jedes andere. Auf einen Spezialbauplatz dürfen nur Spezialgebäude.\nEin Kombigebäude ersetzt ein Gebäude beliebiger Art und passt auf einen Bauplatz beliebiger Art. Es ist ein Stadtgebäude, gehört aber nur dann zu einer bestimmten Art, wenn es diese zeigt."
        verbs.swap_for.asks.given:
          english: Which of your buildings leaves the game?
          translation: Welches deiner Gebäude kommt aus dem Spiel?
        verbs.swap_for.name:
          english: Building a special tile
          translation: Ein Spezialgebäude bauen
        verbs.earn_extra_turn.says:
          english: take an extra turn, in which you play a tile to your player board and may fulfill another Contract
          translation: mache einen Zusatzzug, in dem du ein Plättchen auf dein Bureautableau spielst und einen weiteren Auftrag erfüllen darfst,
        verbs.take_extra_turns.asks.option:
          english: Will you take the extra turn that you have earned?
          translation: Machst du den Zusatzzug, der dir zusteht?
        verbs.take_extra_turns.labels.yes:
          english: Take your extra turn
          translation: Deinen Zusatzzug machen
        verbs.take_reward_tiles.says:
          english: take the Action tiles that were set aside
          translation: nimm die beiseitegelegten Aktionsplättchen
        verbs.open_as_mine.says:
          english: count energizing {building} as building a Mine, so gain 1 Uranium for each of your Uranium Mines and use any ability that follows building one
          translation: behandle das Elektrisieren {building:gen} als Minenbau (1 Uran pro eigener Uranmine; Fähigkeiten für Minenbau wirken)
        procedures.setup.steps.urbanize_offer:
          english: Shuffle the Special Urban Buildings of each level into a stack; the top tiles are the Urbanize Offer. Set aside the two Action tiles that one of them gives.
          translation: Mischt die Spezialgebäude jeder Stufe zu einem Stapel; die obersten Plättchen bilden die Gebäudeauslage. Legt die beiden Aktionsplättchen beiseite, die eines der Gebäude bringt.
        procedures.urbanize.steps.swap:
          english: If you chose a Special Urban Building from the offer instead, give up one of your own for it.
          translation: Hast du stattdessen ein Spezialgebäude aus der Auslage gewählt, gib dafür ein eigenes Gebäude ab.
        panels.urbanize_offer.name:
          english: Urbanize Offer
          translation: Gebäudeauslage
        packs.special-buildings.setup:
          english: Lay the Urbanize Offer board by the map, and give each player their Urbanize markers ({urbanize_markers}).
          translation: Legt das Tableau der Gebäudeauslage neben den Spielplan und gebt jedem Spieler seine Urbanisierungsmarker ({urbanize_markers}).
        scenarios.the_laboratory_example.about:
          english: Red wants SB8, a level 3 Laboratory that costs 5 Thaler, but has only 2 Thaler and a Worker. Subsidize brings 2 more, and the Worker is turned into the fifth. Red's own Laboratory III leaves the game, so energizing will bring SB8's two level 2 Technologies instead of one of level 3.
          translation: "Rot möchte SB8 bauen, ein Laboratorium der Stufe 3 für 5 Thaler, hat aber nur 2 Thaler und eine Arbeitskraft. Das Subventionieren bringt 2 weitere Thaler; den fünften erhält Rot durch Umwandeln der Arbeitskraft. Rot nimmt das eigene Laboratorium III aus dem Spiel. Beim Elektrisieren gibt es daher die Belohnung von SB8: zwei Technologien der Stufe 2 statt einer der Stufe 3."
        verbs.put_special.says:
          english: put {building} in {city}
          translation: platziere {building:acc} in {city:dat}
        places.special_stacks.log.to:
          english: to {name}
          translation: auf {name:acc}
        places.special_stacks.log.from: vom Stapel
        kinds.special_buildings.log.state.stock.up:
          english: "{player} puts {amount uranium} on {thing}."
          translation: "{player} legt {amount uranium:acc} auf {thing:acc}."
        kinds.special_buildings.log.state.stock.down:
          english: "{player} takes {amount uranium} off {thing}."
          translation: "{player} nimmt {amount uranium:acc} von {thing:dat}."
        kinds.players.log.state.extra_turns.up:
          english: "{player} earns an extra turn."
          translation: "{player} erhält einen Zusatzzug."
        kinds.special_buildings.log.reward: Belohnung für {thing:acc}
        verbs.swap_for.log.name:
          english: swapping for a special tile
          translation: Gebäudetausch
        verbs.refill_urbanize_offer.log.name:
          english: refilling the Urbanize Offer
          translation: zum Auffüllen
        fields.extra_turns:
          english: number of extra turns due
          translation: Anzahl der ausstehenden Zusatzzüge
        functions.tiles_to_swap_for.says:
          english: "{noun} that you could give up for {special}"
          translation: "{noun}, {-relative:acc} du für {special:acc} abgeben könntest,"
        values.coal_mines_count.says:
          english: Coal Mines count as Mines
          translation: Kohleminen ^zählen als Minen
        verbs.refill_urbanize_offer.says:
          english: refill the Urbanize Offer
          translation: fülle die Gebäudeauslage auf
        verbs.take_extra_turns.says:
          english: take any extra turns that are due
          translation: mache alle ausstehenden Zusatzzüge
        packs.special-buildings.one: [Spezialgebäude, Spezialgebäude, Spezialgebäuden, Spezialgebäude]
        packs.special-buildings.name:
          english: Special Urban Buildings
          translation: Spezialgebäude
        verbs.swap_for.ruling:
          english: The top tile of each stack is on offer. A special site takes a special tile of any type.
          translation: Das oberste Plättchen jedes Stapels liegt aus. Auf einen Spezialbauplatz darf ein Spezialgebäude beliebiger Art.
        special_buildings.SB2.ruling:
          english: The extra turn comes as soon as the Energize action is over, before your tile's other action. It needs a free slot.
          translation: Der Zusatzzug folgt, sobald das Elektrisieren abgeschlossen ist, noch vor der anderen Aktion deines Plättchens. Du brauchst dafür einen freien Platz an deinem Bureautableau.
        special_buildings.SB4.ruling:
          english: A free Develop action still takes two tiles at most.
          translation: Auch beim kostenlosen Entwickeln nimmst du höchstens zwei Plättchen.
        special_buildings.SB10.ruling:
          english: SB10, SB14 and SB16 count buildings of any owner, as Government Buildings do.
          translation: Wie bei Regierungsgebäuden spielt es bei SB10, SB14 und SB16 keine Rolle, wem die gezählten Gebäude gehören.
        special_buildings.SB11.ruling:
          english: The free Coal starts in this building's city, and cannot be saved up.
          translation: Die kostenlose Kohle kommt aus der Stadt dieses Gebäudes und lässt sich nicht aufsparen.
        special_buildings.SB13.ruling:
          english: It counts itself among your Uranium Mines for that Uranium, and stays an Urban Building.
          translation: Das Gebäude zählt dabei bereits selbst zu deinen Uranminen und bleibt zugleich ein Stadtgebäude.
        places.special_stacks.name:
          english: special stacks
          translation: Spezialgebäudestapel
        places.urbanize_offer.name:
          english: urbanize offer
          translation: Gebäudeauslage
        functions.sites_suiting.says:
          english: "{noun} suitable for {building}"
          translation: für {building:acc} geeignet{-e} {noun}
        verbs.try_special.says:
          english: put {building} at a Power Plant that has Coal, and {+energize} a building with 12 extra electricity
          translation: platziere {building:acc} bei einem Kraftwerk mit Kohle (zum Elektrisieren mit 12 Strom zusätzlich)
    with:
      solo:
        text:
          de:
            procedures.baron_urbanize.companion.ask.top:
              english: How many of the buildings on top of his stacks have a free site in his network? If a tile of the Urbanize Offer can replace the one that he picks, he builds that, given a free Urbanize marker and {baron_special_price thaler} more.
              translation: Für wie viele der obersten Gebäude seiner Stapel gibt es in seinem Netzwerk einen freien Bauplatz? Kann ein Plättchen der Gebäudeauslage das gewählte ersetzen, baut er stattdessen das Spezialgebäude, sofern er einen freien Urbanisierungsmarker hat und {baron_special_price thaler} mehr zahlen kann.
            procedures.baron_urbanize.steps.type:
              english: "He needs {baron_action_price thaler}. He picks the top tile of one of his stacks, among those with a site in his network. If the Urbanize Offer has a tile that can replace his, he builds that instead for {baron_special_price thaler} more, and his own leaves the game. Without the Thaler or a free Urbanize marker, he builds his own."
              translation: "Er braucht {baron_action_price thaler}. Von den obersten Plättchen seiner Stapel wählt er eines, für das sein Netzwerk einen Bauplatz bietet. Kann ein Plättchen der Gebäudeauslage sein Gebäude ersetzen, baut er das Spezialgebäude für {baron_special_price thaler} mehr, und sein eigenes kommt aus dem Spiel. Fehlt ihm das Geld oder ein freier Urbanisierungsmarker, baut er sein eigenes."
            procedures.baron_energize.steps.special:
              english: For a Special Urban Building, he gains VP equal to the electricity that it needs.
              translation: Für ein Spezialgebäude erhält er SP in Höhe von dessen Strombedarf.
            priorities.baron_urbanize_site.prefer.special_site:
              english: A special site, for a special tile.
              translation: "Für ein Spezialgebäude: ein Spezialbauplatz."
            priorities.baron_energize_building.prefer.special:
              english: A Special Urban Building of his own.
              translation: Ein eigenes Spezialgebäude.
            procedures.baron_urbanize.companion.unless.swap.if:
              english: He builds a Special Urban Building, and his own leaves the game
              translation: Er baut ein Spezialgebäude, und sein eigenes Gebäude kommt aus dem Spiel
            procedures.baron_energize.companion.unless.special.if:
              english: He energizes a Special Urban Building
              translation: Er elektrisiert ein Spezialgebäude
            settings.baron_special_price.log:
              english: a special tile
              translation: ein Spezialgebäude
            settings.baron_special_price.log.for: "{deed} für das Spezialgebäude."
            procedures.baron_energize.log.steps.special:
              english: a special tile
              translation: ein Spezialgebäude
            procedures.baron_energize.log.steps.special.for: "{deed} für das Spezialgebäude."
            functions.baron_specials.ruling:
              english: For the Baron a Compound tile matches any type, and a free Urbanize waives the extra Thaler too. A special tile's lasting effect does not work for him, so neither SB11 nor SB13 is a Mine of his.
              translation: Für den Baron passt ein Kombigebäude zu jeder Art, und beim kostenlosen Urbanisieren entfällt auch der Aufpreis. Der dauerhafte Effekt eines Spezialgebäudes wirkt für ihn nicht, daher sind weder SB11 noch SB13 für ihn Minen.
            functions.baron_tile_for.says:
              english: "{noun} that the Baron builds when {top} is next"
              translation: "{noun}, {-relative:acc} der Baron baut, wenn {top} an der Reihe ist,"
            functions.baron_specials.says:
              english: "{noun} in the Urbanize Offer that the Baron can build in place of {top}"
              translation: "{noun} der Gebäudeauslage, {-relative:acc} der Baron anstelle {top:gen} bauen kann,"
