# Model-translated.
with:
  gibraltar:
    text:
      de:
        fields.capital:
          english: Imperial City
          translation: Königsstadt
        procedures.fulfill_contract.steps.contract:
          english: "Choose a Contract whose requirement you meet: one of your own, a Purple one on the side board, or a Military one on the map."
          translation: "Wähle einen Auftrag, dessen Anforderung du erfüllst: einen eigenen, einen violetten auf dem Nebenplan oder einen Militärauftrag auf dem Spielplan."
        procedures.score_player.steps.buildings:
          english: Score the VP of each of your energized Urban Buildings, and {imperial_vp vp} more for each in an Imperial City.
          translation: Du erhältst die SP jedes deiner elektrisierten Stadtgebäude, in einer Königsstadt jeweils {imperial_vp vp} mehr.
        scenarios.the_laboratory_example.about:
          english: Red wants SB8, a level 3 Laboratory that costs 5 Thaler, but has only 2 Thaler and a Worker. Subsidize brings 2 more, and the Worker is turned into the fifth. Red's own Laboratory III leaves the game, so energizing will bring SB8's two level 2 Technologies instead of one of level 3.
          translation: "Rot möchte SB8 bauen, ein Laboratorium der Stufe 3 für 5 Thaler, hat aber nur 2 Thaler und eine Arbeitskraft. Das Subventionieren bringt 2 weitere Thaler; den fünften erhält Rot durch Umwandeln der Arbeitskraft. Rot nimmt das eigene Laboratorium III aus dem Spiel. Beim Elektrisieren gibt es daher die Belohnung von SB8: zwei Technologien der Stufe 2 statt einer der Stufe 3."
        nouns.boat.one:
          english: Boat
          translation: [Schiff, Schiff, Schiff, Schiffs]
        nouns.boat.gender: neuter
        nouns.boat.many:
          english: Boats
          translation: [Schiffe, Schiffe, Schiffen, Schiffe]
        nouns.neutral_boat.one:
          english: Neutral Boat
          translation: ["neutral{-e} Schiff", "neutral{-e} Schiff", "neutral{-e} Schiff", "neutral{-e} Schiffs"]
        nouns.neutral_boat.gender: neuter
        nouns.neutral_boat.many:
          english: Neutral Boats
          translation: ["neutral{-e} Schiffe", "neutral{-e} Schiffe", "neutral{-e} Schiffen", "neutral{-e} Schiffe"]
        nouns.shipping_lane.one:
          english: Shipping lane
          translation: [Seeweg, Seeweg, Seeweg, Seewegs]
        nouns.shipping_lane.gender: masculine
        nouns.shipping_lane.many:
          english: Shipping lanes
          translation: [Seewege, Seewege, Seewegen, Seewege]
        nouns.shipping_lane.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.my_sea_lane.name:
          english: Shipping lanes
          translation: Seewege
        nouns.my_sea_lane.about:
          english: A lane between two cities that holds your Boat extends your network, as a completed line does, and carries your Coal and Uranium. It never carries electricity, and other players' Boats are of no use to you. Boats are not Railway tiles.
          translation: Ein Seeweg zwischen zwei Städten, auf dem dein Schiff liegt, erweitert dein Netzwerk wie eine fertige Strecke und transportiert deine Kohle und dein Uran. Strom transportiert er nie, und die Schiffe anderer Spieler nützen dir nichts. Schiffe sind keine Schienen.
        nouns.shipping_tile.one:
          english: Shipping tile
          translation: [Schifffahrtsplättchen, Schifffahrtsplättchen, Schifffahrtsplättchen, Schifffahrtsplättchens]
        nouns.shipping_tile.gender: neuter
        nouns.shipping_tile.many:
          english: Shipping tiles
          translation: Schifffahrtsplättchen
        nouns.coal_country.one:
          english: Coal country
          translation: [Kohleland, Kohleland, Kohleland, Kohlelands]
        nouns.coal_country.gender: neuter
        nouns.coal_country.many:
          english: Coal countries
          translation: [Kohleländer, Kohleländer, Kohleländern, Kohleländer]
        nouns.military_slot.one:
          english: military space
          translation: [Militärfeld, Militärfeld, Militärfeld, Militärfelds]
        nouns.military_slot.gender: neuter
        nouns.military_slot.many:
          english: military spaces
          translation: [Militärfelder, Militärfelder, Militärfeldern, Militärfelder]
        nouns.military_slot.in:
          english: on {other}
          translation: auf {other:dat}
        nouns.military_technology.one:
          english: Military Technology
          translation: Militärtechnologie
        nouns.military_technology.gender: feminine
        nouns.military_technology.many:
          english: Military Technologies
          translation: Militärtechnologien
        adjectives.imperial:
          english: Imperial
          translation: Königs{noun}
        adjectives.military:
          english: Military
          translation: Militär{noun}
        adjectives.scoring:
          english: "{noun} with the marker on one of the last three spaces"
          translation: "{noun} mit dem Marker auf einem der letzten drei Felder"
        fields.lanes:
          english: Shipping lanes
          translation: Seewege
        fields.coal_from:
          english: Coal from
          translation: Kohle aus
        fields.permanent:
          english: permanent
          translation: dauerhaft
        fields.minor_deal:
          english: minor deal
          translation: Nebengeschäft
        fields.special_rubble:
          english: Rubble on the special site
          translation: Schutt auf dem Spezialbauplatz
        fields.uranium:
          english: cost
          translation: Preis
        kinds.shipping_lanes.called:
          english: "{coal_from} – {joins}"
          translation: "{coal_from} – {joins}"
        kinds.shipping_lanes.fields.number:
          english: lane
          translation: Seeweg
        kinds.boats.called:
          english: Boat
          translation: Schiff
        kinds.boats.log.called: "{-ein} {noun}"
        kinds.neutral_boats.called:
          english: Neutral Boat
          translation: Neutrales Schiff
        kinds.neutral_boats.log.called: "{-ein} {noun:mixed}"
        kinds.military_slots.called:
          english: Military space {position}
          translation: Militärfeld {position}
        tiers.military.name:
          english: Military
          translation: Militär
        coal_countries.england.one:
          english: England
          translation: [England, England, England, Englands]
        coal_countries.tuerkiye.one:
          english: Türkiye
          translation: [Türkei, die Türkei, der Türkei, der Türkei]
        places.contract_draft.one: [die Startauftragsauslage, die Startauftragsauslage, der Startauftragsauslage, der Startauftragsauslage]
        places.contract_draft.name:
          english: the Initial Contracts on show
          translation: die Startauftragsauslage
        rules.shipping.name:
          english: Shipping
          translation: Schifffahrt
        rules.military_contracts.name:
          english: Military Contracts
          translation: Militäraufträge
        rules.expert_draft.name:
          english: The draft of Initial Contracts
          translation: Die Wahl der Startaufträge
        military_technologies.T3A.about:
          english: At the end of the game, either all your Milestone multipliers are 1 higher, or those of your markers on space {high_marker_space} and above are 2 higher.
          translation: Bei Spielende steigen entweder alle deine Meilenstein-Multiplikatoren um 1 oder die deiner Marker ab Feld {high_marker_space} um 2.
        military_technologies.T2A.about:
          english: As the last step of each Recharge, either gain 2 Uranium or unlock a level 2 Technology. Any King's Day comes first.
          translation: Ganz am Ende jedes Nachladens, nach einem etwaigen Königstag, erhältst du entweder 2 Uran oder schaltest eine Technologie der Stufe 2 frei.
        chapters.gibraltar.name:
          english: Gibraltar
          translation: Gibraltar
        chapters.gibraltar.about:
          english: "This map spans Portugal, Spain and Morocco, and only Boats can cross the strait. Its capitals are the four Imperial Cities.\nThe city of Gibraltar has no colour. No tile matches it, not even with a wild end."
          translation: "Dieser Spielplan umfasst Portugal, Spanien und Marokko, und nur Schiffe können die Meerenge überqueren. Seine Hauptstädte sind die vier Königsstädte.\nDie Stadt Gibraltar hat keine Farbe. Kein Plättchen passt zu ihr, nicht einmal mit einem Joker."
        options.even_more_expert.name:
          english: The Even More Expert variant
          translation: Die verschärfte Expertenvariante
        options.even_more_expert.about:
          english: Hold the auction, and deal no Initial Contracts. Instead, show one for each player. Once the Experiments are picked, each player in reverse turn order takes one and puts it on any Contract space, without its reward.
          translation: Führt die Auktion durch, aber teilt keine Startaufträge aus. Legt stattdessen einen pro Spieler offen aus. Sind die Experimente gewählt, nimmt jeder Spieler in umgekehrter Zugreihenfolge einen davon und legt ihn auf ein beliebiges Auftragsfeld, ohne dessen Belohnung zu erhalten.
        functions.gibraltar_network.says:
          english: same {noun} as Gibraltar
          translation: "{noun} von Gibraltar"
        functions.lanes_to_gibraltar.says:
          english: "{noun} in the same network as Gibraltar"
          translation: "{noun} im selben Netzwerk wie Gibraltar"
        functions.english_coal.name:
          english: Coal from overseas
          translation: Kohle aus Übersee
        functions.english_coal.about:
          english: "Coal comes from England and Türkiye. Your Boat on a Coal lane lets you import to that lane's city. The lanes England – Bilbao and Türkiye – Melilla are permanent: they serve everyone, with no Boat. Coal lanes belong to no network, and nothing can be traced through them.\nTürkiye has wagons, as usual. England's Coal always costs {english_coal_price thaler}, and you may buy {english_coal_limit} at most in one action. You may buy it even when Türkiye's is cheaper."
          translation: "Kohle kommt aus England und der Türkei. Hast du ein Schiff auf einem Kohleseeweg, darfst du Kohle in die Stadt importieren, zu der er führt. Die Seewege England – Bilbao und Türkei – Melilla sind dauerhaft: Alle dürfen sie ohne Schiff nutzen. Kohleseewege gehören zu keinem Netzwerk, und keine Verbindung führt durch sie hindurch.\nFür türkische Kohle gelten die üblichen Regeln für Waggons. Kohle aus England kostet immer {english_coal_price thaler}, und pro Aktion darfst du davon höchstens {english_coal_limit} kaufen. Du darfst sie auch dann kaufen, wenn die türkische billiger ist."
        events.place_boat.after:
          english: after placing a Boat
          translation: nachdem du ein Schiff eingesetzt hast
        verbs._take_last_step.asks.option:
          english: Take which reward at the end of your Recharge?
          translation: Welche Belohnung nimmst du am Ende deines Nachladens?
        verbs.import_coal.asks.english:
          english: Buy how much of the Coal from England? If that costs more, you pay the difference.
          translation: Wie viel Kohle kaufst du aus England? Ist sie teurer, zahlst du die Differenz.
        verbs.take_minor_deal.name:
          english: Minor deals
          translation: Nebengeschäfte
        verbs.take_minor_deal.about:
          english: Some railway spaces show a bonus, as the map's table lists. It goes once, to whoever lays a tile there.
          translation: Manche Schienenfelder zeigen einen Bonus (siehe die Tabelle des Spielplans). Wer dort ein Plättchen legt, erhält ihn einmalig.
        verbs.gain_military_technology.name:
          english: Military Contracts
          translation: Militäraufträge
        verbs.gain_military_technology.says:
          english: gain the Military Technology paired with {contract}
          translation: erhalte die zu {contract:dat} gehörende Militärtechnologie
        verbs.gain_military_technology.about:
          english: A Military Contract is fulfilled where it lies, as a Purple one is, and is never taken or replaced. Its space may cost Uranium, from any of your Mines. It earns the Military Technology that lies with it, which is unlocked at once and replaces none of your own. It does not count towards the end condition for Technologies.
          translation: Ein Militärauftrag wird wie ein violetter dort erfüllt, wo er liegt, und nie genommen oder ersetzt. Je nach Feld musst du dafür Uran zahlen, das von beliebigen deiner Minen stammen darf. Du erhältst die Militärtechnologie, die bei dem Auftrag liegt; sie wird sofort freigeschaltet und ersetzt keine deiner eigenen. Für die Endbedingung „Technologien“ zählt sie nicht.
        verbs.draft_contracts.asks.drafted:
          english: Take which Initial Contract?
          translation: Welchen Startauftrag nimmst du?
        verbs.draft_contracts.asks.slot:
          english: Put {drafted} on which space?
          translation: Auf welches Feld legst du {drafted}?
        procedures.setup.steps.special_rubble:
          english: Cover the special site of any city that it lists for that, too.
          translation: Deckt außerdem die Spezialbauplätze ab, die dieselbe Karte nennt.
        procedures.setup.steps.neutral_boats:
          english: Put Neutral Boats on the lanes that the same card lists ({neutral_boat_count}).
          translation: Setzt neutrale Schiffe auf die Seewege, die dieselbe Karte nennt ({neutral_boat_count}).
        procedures.setup.steps.military:
          english: On each military space put a random Military Contract, and a random Military Technology of the space's level. Give each player their Boats and a Special Shipping tile.
          translation: Legt auf jedes Militärfeld einen zufälligen Militärauftrag und eine zufällige Militärtechnologie der Stufe dieses Felds. Jeder Spieler erhält seine Schiffe und ein Spezial-Schifffahrtsplättchen.
        procedures.lay_railway.steps.minor_deal:
          english: If the space shows a minor deal, take it now.
          translation: Zeigt das Feld ein Nebengeschäft, nimm es jetzt.
        procedures.fulfill_contract.steps.uranium:
          english: For a Military Contract, pay the Uranium that its space shows.
          translation: Zahle bei einem Militärauftrag das Uran, das sein Feld zeigt.
        procedures.place_boat.name:
          english: Place a Boat
          translation: Schiff einsetzen
        procedures.place_boat.says:
          english: place a Boat
          translation: setze ein Schiff ein
        procedures.place_boat.about:
          english: The Special Directive cannot take this action.
          translation: Mit der Sonderdirektive ist diese Aktion nicht möglich.
        procedures.place_boat.steps.lane:
          english: Choose a Shipping lane where you have no Boat. It need not touch your network.
          translation: Wähle einen Seeweg, auf dem du kein Schiff hast. Er muss nicht an dein Netzwerk grenzen.
        procedures.place_boat.steps.price:
          english: Pay {boat_price thaler}, plus {price_per_boat thaler} for each Boat already there.
          translation: Zahle {boat_price thaler} plus {price_per_boat thaler} für jedes Schiff, das schon dort liegt.
        procedures.place_boat.steps.place:
          english: Put one of your Boats there.
          translation: Setze eines deiner Schiffe dorthin.
        procedures.place_boat.asks.lane:
          english: Place the Boat on which lane?
          translation: Auf welchen Seeweg setzt du das Schiff?
        panels.lanes.one: [Seewege, Seewege, Seewegen, Seewege]
        panels.lanes.name:
          english: Shipping lanes
          translation: Seewege
        panels.lanes.columns.boats:
          english: Boats
          translation: Schiffe
        panels.military.name:
          english: Military
          translation: Militär{noun}
        panels.military.columns.uranium:
          english: Uranium
          translation: Uran
        settings.neutral_boat_count.name:
          english: Neutral Boats
          translation: Neutrale Schiffe
        aids.gibraltar_card.name:
          english: Gibraltar
          translation: Gibraltar
        packs.gibraltar.setup:
          english: "Lay the two overlays on the side board: one on the end conditions, and one on the second Nucleum space, in place of its Nucleum.\nOnce the map is laid out, stand the coal-only Power Plant in Melilla."
          translation: "Legt die beiden Auflagen auf den Nebenplan: eine auf die Endbedingungen und eine auf das zweite Nukleumfeld, wo sie das Nukleum ersetzt.\nSobald der Spielplan ausliegt, stellt ihr das reine Kohlekraftwerk in Melilla auf."
        procedures.place_boat.brief:
          english: On any lane where you have none; {price_per_boat thaler} more for each Boat there. Never by the Special Directive.
          translation: Auf einen Seeweg ohne eigenes Schiff; {price_per_boat thaler} mehr für jedes Schiff dort. Nie mit der Sonderdirektive.
        kinds.cities.companion.ask.imperial:
          english: It is in an Imperial City
          translation: Es steht in einer Königsstadt
        verbs.put_boat.says:
          english: put a Boat on lane {lane}
          translation: setze ein Schiff auf Seeweg {lane}
        verbs.put_mission.says:
          english: pair {contract} with {prize}
          translation: lege {contract:acc} zu {prize:dat}
        places.contract_draft.log.one:
          english: the Initial Contracts on show
          translation: [die Startauftragsauslage, die Startauftragsauslage, der Startauftragsauslage, der Startauftragsauslage]
        shipping_tiles.special_shipping.log.one:
          english: the Special Shipping tile
          translation: [das Spezial-Schifffahrtsplättchen, das Spezial-Schifffahrtsplättchen, dem Spezial-Schifffahrtsplättchen, des Spezial-Schifffahrtsplättchens]
        kinds.military_slots.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.shipping_lanes.log.to:
          english: to {name}
          translation: auf {name:acc}
        kinds.shipping_lanes.log.called:
          english: the {noun} {name}
          translation: "{-der} {noun:nom} {name}"
        events.place_boat.log:
          english: "{player} places a Boat on {lane}."
          translation: "{player} setzt ein Schiff auf {lane:acc}."
        procedures.recharge.log.steps.military_reward:
          english: Military Technology
          translation: Militärtechnologie
        verbs.take_minor_deal.log.name:
          english: minor deal
          translation: Nebengeschäft
        verbs.take_minor_deal.log.for: "{deed} aus einem Nebengeschäft."
        fields.prize:
          english: paired Military Technology
          translation: zugehörige Militärtechnologie
        functions.english_coal.says:
          english: the Coal that England can send to {plant}
          translation: die Kohlemenge, die England an {plant:acc} liefern kann,
        functions.lane_numbered.says:
          english: "{noun} numbered {number}"
          translation: "{noun} Nummer {number}"
        functions.ships_coal.says:
          english: Coal from {country} can reach {plant}
          translation: Kohle aus {country:dat} ^kann {plant:acc} erreichen
        events.place_boat.does:
          english: place a Boat
          translation: platziere ein Schiff
        events.place_boat.with.lane:
          english: on {lane}
          translation: auf {lane:dat}
        maps.gibraltar_large.name:
          english: Gibraltar (3–4 players)
          translation: Gibraltar (3–4 Spieler)
        maps.gibraltar_small.name:
          english: Gibraltar (1–2 players)
          translation: Gibraltar (1–2 Spieler)
        packs.gibraltar.name:
          english: Gibraltar
          translation: Gibraltar
        segments.segment_2.ruling:
          english: A Baron who gets here first neither takes this reward nor removes it.
          translation: Kommt ein Baron zuerst hierher, nimmt er diese Belohnung nicht und entfernt sie auch nicht.
        procedures.place_boat.ruling:
          english: Neutral Boats raise the price too. A Boat never moves, and none is placed on a permanent lane.
          translation: Auch neutrale Schiffe erhöhen den Preis. Ein Schiff wird nie bewegt, und auf einen dauerhaften Seeweg wird keines gesetzt.
        shipping_tiles.special_shipping.name:
          english: Special Shipping tile
          translation: Spezial-Schifffahrtsplättchen
        functions.english_coal.ruling:
          english: Coal from England and from Türkiye may be mixed in one action. Free Coal does not count against England's limit.
          translation: Du darfst in derselben Aktion Kohle aus England und aus der Türkei nutzen. Kostenlose Kohle wird nicht auf das Limit für englische Kohle angerechnet.
        verbs.gain_military_technology.ruling:
          english: A Military Contract counts as a fulfilled Contract, and its Technology counts for a Contract or an Agenda that asks for unlocked Technologies.
          translation: Ein Militärauftrag zählt als erfüllter Auftrag, und seine Technologie zählt für Aufträge und Agenden, die freigeschaltete Technologien verlangen.
        military_technologies.T1C.ruling:
          english: This works at the Coal Power Plant too, and lets Turbines work at a plant with no Nucleum.
          translation: Das gilt auch im Kohlekraftwerk. Außerdem arbeiten Turbinen dadurch auch in einem Kraftwerk ohne Nukleum.
        military_technologies.T1A.about: >-
          Sofort: Erhöhe für jedes deiner Schiffe ein beliebiges Einkommen um 1 Schritt. Nachdem du ein Schiff
          eingesetzt hast, erhöhe ein beliebiges Einkommen um 1 Schritt.
        military_technologies.T3A.ruling:
          english: The better of the two is taken. It does not affect the Milestone Agenda.
          translation: Es gilt die bessere der beiden Möglichkeiten. Die Meilenstein-Agenda ist davon nicht betroffen.
        cities.madrid.name:
          english: Madrid
          translation: Madrid
        cities.lisboa.name:
          english: Lisboa
          translation: Lissabon
        cities.valencia.name:
          english: Valencia
          translation: Valencia
        cities.bilbao.name:
          english: Bilbao
          translation: Bilbao
        cities.malaga.name:
          english: Malaga
          translation: Málaga
        cities.braga.name:
          english: Braga
          translation: Braga
        cities.gibraltar.name:
          english: Gibraltar
          translation: Gibraltar
        cities.zaragoza.name:
          english: Zaragoza
          translation: Saragossa
        cities.porto.name:
          english: Porto
          translation: Porto
        contracts.C73.ruling:
          english: A space's reward gained in this way brings no Contract, so nothing that follows taking one happens.
          translation: Erhältst du die Belohnung eines Felds auf diese Weise, nimmst du dabei keinen Auftrag; Effekte, die auf das Nehmen eines Auftrags folgen, werden daher nicht ausgelöst.
        contracts.MC3.ruling:
          english: Military Contracts count your own pieces only, and ask for energized ones only where they say so.
          translation: Für Militäraufträge zählen nur deine eigenen Bauwerke. Elektrisiert müssen sie nur sein, wenn der Auftrag es verlangt.
        contracts.MC8.ruling:
          english: Boats on Coal lanes do not count here, though they do for T1A and T1B.
          translation: Schiffe auf Kohleseewegen zählen hier nicht, wohl aber für T1A und T1B.
        cities.casablanca.name:
          english: Casablanca
          translation: Casablanca
        cities.melilla.name:
          english: Melilla
          translation: Melilla
        cities.sevilla.name:
          english: Sevilla
          translation: Sevilla
        cities.salamanca.name:
          english: Salamanca
          translation: Salamanca
        cities.cordoba.name:
          english: Córdoba
          translation: Córdoba
        cities.tanger.name:
          english: Tanger
          translation: Tanger
        cities.fez.name:
          english: Fez
          translation: Fès
        cities.meknes.name:
          english: Meknes
          translation: Meknes
        cities.rabat.name:
          english: Rabat
          translation: Rabat
        cities.marrakesh.name:
          english: Marrakesh
          translation: Marrakesch
        coal_countries.england.name:
          english: england
          translation: England
        coal_countries.tuerkiye.name:
          english: tuerkiye
          translation: Türkei
        maps.gibraltar_large.coal_areas.tuerkiye.name:
          english: Türkiye
          translation: Kohlerevier Türkei
        maps.gibraltar_small.coal_areas.tuerkiye.name:
          english: Türkiye
          translation: Kohlerevier Türkei
        values.building_points.ruling:
          english: The VP for Imperial Cities go to each energized Urban Building's owner, special tiles included.
          translation: Die SP für Königsstädte gibt es für jedes elektrisierte Stadtgebäude dort, auch für Spezialgebäude. Sie gehen an den jeweiligen Besitzer.
        maps.gibraltar_large.cities.braga.name:
          english: braga
          translation: Braga
        maps.gibraltar_large.cities.bilbao.name:
          english: bilbao
          translation: Bilbao
        maps.gibraltar_large.cities.porto.name:
          english: porto
          translation: Porto
        maps.gibraltar_large.cities.zaragoza.name:
          english: zaragoza
          translation: Saragossa
        maps.gibraltar_large.cities.salamanca.name:
          english: salamanca
          translation: Salamanca
        maps.gibraltar_large.cities.madrid.name:
          english: madrid
          translation: Madrid
        maps.gibraltar_large.cities.valencia.name:
          english: valencia
          translation: Valencia
        maps.gibraltar_large.cities.lisboa.name:
          english: lisboa
          translation: Lissabon
        maps.gibraltar_large.cities.cordoba.name:
          english: cordoba
          translation: Córdoba
        maps.gibraltar_large.cities.sevilla.name:
          english: sevilla
          translation: Sevilla
        maps.gibraltar_large.cities.malaga.name:
          english: malaga
          translation: Málaga
        maps.gibraltar_large.cities.gibraltar.name:
          english: gibraltar
          translation: Gibraltar
        maps.gibraltar_large.cities.tanger.name:
          english: tanger
          translation: Tanger
        maps.gibraltar_large.cities.melilla.name:
          english: melilla
          translation: Melilla
        maps.gibraltar_large.cities.fez.name:
          english: fez
          translation: Fès
        maps.gibraltar_large.cities.meknes.name:
          english: meknes
          translation: Meknes
        maps.gibraltar_large.cities.rabat.name:
          english: rabat
          translation: Rabat
        maps.gibraltar_large.cities.casablanca.name:
          english: casablanca
          translation: Casablanca
        maps.gibraltar_large.cities.marrakesh.name:
          english: marrakesh
          translation: Marrakesch
        maps.gibraltar_small.cities.braga.name:
          english: braga
          translation: Braga
        maps.gibraltar_small.cities.bilbao.name:
          english: bilbao
          translation: Bilbao
        maps.gibraltar_small.cities.porto.name:
          english: porto
          translation: Porto
        maps.gibraltar_small.cities.zaragoza.name:
          english: zaragoza
          translation: Saragossa
        maps.gibraltar_small.cities.salamanca.name:
          english: salamanca
          translation: Salamanca
        maps.gibraltar_small.cities.madrid.name:
          english: madrid
          translation: Madrid
        maps.gibraltar_small.cities.valencia.name:
          english: valencia
          translation: Valencia
        maps.gibraltar_small.cities.lisboa.name:
          english: lisboa
          translation: Lissabon
        maps.gibraltar_small.cities.sevilla.name:
          english: sevilla
          translation: Sevilla
        maps.gibraltar_small.cities.malaga.name:
          english: malaga
          translation: Málaga
        maps.gibraltar_small.cities.gibraltar.name:
          english: gibraltar
          translation: Gibraltar
        maps.gibraltar_small.cities.melilla.name:
          english: melilla
          translation: Melilla
        maps.gibraltar_small.cities.fez.name:
          english: fez
          translation: Fès
        maps.gibraltar_small.cities.meknes.name:
          english: meknes
          translation: Meknes
        maps.gibraltar_small.cities.rabat.name:
          english: rabat
          translation: Rabat
        maps.gibraltar_small.cities.casablanca.name:
          english: casablanca
          translation: Casablanca
        maps.gibraltar_small.cities.marrakesh.name:
          english: marrakesh
          translation: Marrakesch
        values.building_points.says:
          english: the VP that {building} scores
          translation: der Punktwert {building:gen}
        functions.milestone_bonus.says:
          english: the total count of the Milestone tiles at your markers on space {least_space} or higher
          translation: der Gesamtwert der Meilensteinplättchen bei deinen Markern ab Feld {least_space}
        verbs.draft_contracts.says:
          english: let each player, in reverse turn order, take an Initial Contract on show onto any Contract space
          translation: lass jeden Spieler in umgekehrter Zugreihenfolge einen ausliegenden Startauftrag nehmen
        verbs.fill_military_slot.says:
          english: put a random Military Contract on {slot}, with a random Military Technology of its level
          translation: lege einen zufälligen Militärauftrag und eine zufällige Militärtechnologie passender Stufe auf {slot:acc}
        verbs.income_deal.says:
          english: advance {income} by 1 step
          translation: erhöhe {income:acc} um 1 Schritt
        verbs.thaler_deal.says:
          english: gain 2 Thaler
          translation: erhalte 2 Thaler
        verbs.uranium_deal.says:
          english: gain 1 Uranium
          translation: erhalte 1 Uran
        nouns.my_sea_lane.one:
          english: intercity lane with your Boat
          translation: [Seeweg zwischen Städten mit deinem Schiff, Seeweg zwischen Städten mit deinem Schiff, Seeweg zwischen Städten mit deinem Schiff, Seewegs zwischen Städten mit deinem Schiff]
        nouns.my_sea_lane.gender: masculine
        nouns.my_sea_lane.many:
          english: intercity lanes with your Boats
          translation: [Seewege zwischen Städten mit deinen Schiffen, Seewege zwischen Städten mit deinen Schiffen, Seewegen zwischen Städten mit deinen Schiffen, Seewege zwischen Städten mit deinen Schiffen]
        nouns.my_sea_lane.in:
          english: on {other}
          translation: auf {other:dat}
    with:
      solo:
        text:
          de:
            priorities.baron_urbanize_city.prefer.capital:
              english: An Imperial City.
              translation: Eine Königsstadt.
            fields.baron_reward:
              english: the Baron's reward
              translation: Belohnung des Barons
            action_types.sailing.name:
              english: Place a Boat
              translation: Schiff einsetzen
            baron_rules.baron_at_sea.name:
              english: The Baron in Gibraltar
              translation: Der Baron in Gibraltar
            chapters.solo_gibraltar.name:
              english: The Baron in Gibraltar
              translation: Der Baron in Gibraltar
            chapters.solo_gibraltar.about:
              english: His Special Shipping tile, a Chaining tile, is shuffled into his row, and his Boats extend his network as yours do. For him, the city of Gibraltar matches every colour.
              translation: Sein Spezial-Schifffahrtsplättchen, ein Kettenplättchen, wird in seine Reihe gemischt, und seine Schiffe erweitern sein Netzwerk so wie deine. Für ihn passt die Stadt Gibraltar zu jeder Farbe.
            procedures.baron_railway.steps.minor_deal:
              english: "Of minor deals he takes the Thaler, and Workers in place of Uranium: 2 of either. He ignores the others."
              translation: Bei Nebengeschäften nimmt er 2 Thaler, wenn das Feld Thaler zeigt, und 2 Arbeitskräfte, wenn es Uran zeigt. Andere ignoriert er.
            procedures.baron_recharge.steps.military:
              english: If Gibraltar is in one of his networks, he claims a Military Contract.
              translation: Gehört Gibraltar zu einem seiner Netzwerke, nimmt er sich einen Militärauftrag.
            procedures.baron_place_boat.name:
              english: The Baron places a Boat
              translation: Der Baron setzt ein Schiff ein
            procedures.baron_place_boat.steps.lane:
              english: He looks at the lanes with the fewest Boats, among those where he has none. If he cannot pay, he leaves out those with a Boat of yours. With no lane or no Boat left, he skips the action.
              translation: Von den Seewegen, auf denen er kein Schiff hat, kommen die mit den wenigsten Schiffen infrage. Kann er nicht zahlen, entfallen die, auf denen du ein Schiff hast. Bleibt kein Seeweg oder hat er kein Schiff mehr, lässt er die Aktion aus.
            procedures.baron_place_boat.steps.place:
              english: He places a Boat there, paying {baron_lane_toll thaler} only if you have one there too.
              translation: Er setzt dort ein Schiff ein und zahlt nur dann {baron_lane_toll thaler}, wenn auch du dort eines hast.
            verbs.baron_mission.name:
              english: The Baron's Military Contracts
              translation: Die Militäraufträge des Barons
            verbs.baron_mission.about:
              english: He claims one whose level is no higher than the number of this Recharge. He never uses its Technology, and takes the Baron's reward of its space instead. It does not count towards his limit of Contracts.
              translation: Beim ersten Nachladen nimmt er sich einen Militärauftrag der Stufe 1, beim zweiten einen bis Stufe 2 usw. Die zugehörige Technologie nutzt er nie; stattdessen nimmt er die Belohnung, die das Feld dem Baron bietet. Auf sein Auftragslimit wird der Militärauftrag nicht angerechnet.
            priorities.baron_action_order.prefer.boat:
              english: Place a Boat.
              translation: Schiff einsetzen.
            priorities.baron_lane.name:
              english: Which lane
              translation: Wahl des Seewegs
            priorities.baron_lane.prefer.logic_card:
              english: The highest or lowest lane number, as the Logic card shows.
              translation: Der Seeweg mit der höchsten oder niedrigsten Nummer, je nach Logikkarte.
            priorities.baron_military_slot.name:
              english: Which Military Contract
              translation: Wahl des Militärauftrags
            priorities.baron_military_slot.prefer.logic_card:
              english: The highest or lowest level, as the Logic card shows.
              translation: Der Auftrag der höchsten oder niedrigsten Stufe, je nach Logikkarte.
            verbs.take_minor_deal.companion.unless.resolve:
              english: His railway space shows a minor deal
              translation: Sein Schienenfeld zeigt ein Nebengeschäft
            verbs.take_minor_deal.companion.ask.resolve:
              english: What does the space show?
              translation: Was zeigt das Feld?
            procedures.baron_recharge.companion.ask.military.if:
              english: Is Gibraltar in one of his networks?
              translation: Gehört Gibraltar zu einem seiner Netzwerke?
            verbs.baron_mission.companion.ask.resolve:
              english: Which space is it on?
              translation: Auf welchem Feld liegt er?
            verbs.baron_mission.companion.tell:
              english: Remove that Contract and its Technology from the map.
              translation: Entferne diesen Auftrag und seine Technologie vom Spielplan.
            procedures.baron_place_boat.companion.unless.lane.require:
              english: He has no Boat left
              translation: Er hat kein Schiff mehr
            functions.baron_toll.companion.ask.any:
              english: You have a Boat on that lane
              translation: Du hast auf diesem Seeweg ein Schiff
            scenarios.the_bilbao_to_salamanca_example.about:
              english: The die has picked the Baron's tile with Industrialize and Energize. He has Workers and Thaler, and other tiles in his row show both actions, so he looks for a railway space. Red has begun the line of two spaces from Bilbao to Salamanca. The tile would complete it with both ends matching, which meets condition I. He has no building to energize.
              translation: Der Würfel hat das Plättchen mit „Industrialisieren“ und „Elektrisieren“ bestimmt. Der Baron hat Arbeitskräfte und Thaler, und andere Plättchen seiner Reihe zeigen beide Aktionen, also sucht er ein Schienenfeld. Rot hat die zwei Felder lange Strecke von Bilbao nach Salamanca begonnen. Das Plättchen würde sie fertigstellen, wobei beide Enden passen; das erfüllt Bedingung I. Der Baron hat kein Gebäude, das er elektrisieren könnte.
            scenarios.the_zaragoza_factory_example.about:
              english: The Logic card puts Factories first. Of the cities in the Baron's networks, only Zaragoza has a free site for one.
              translation: Auf der Logikkarte stehen Fabriken an erster Stelle. Von den Städten in den Netzwerken des Barons hat nur Saragossa einen freien Bauplatz dafür.
            scenarios.the_salamanca_mine_example.about:
              english: The Logic card shows “fewest built”, and the Baron has no Mine and no Turbine, so he wants a Turbine. No Power Plant is in his network, but Salamanca is, with a Mine site.
              translation: Die Logikkarte verlangt das seltener gebaute Bauwerk, und der Baron hat weder Mine noch Turbine, also will er eine Turbine bauen. In seinem Netzwerk liegt kein Kraftwerk, wohl aber Salamanca mit einem Minenplatz.
            scenarios.the_imperial_contract_example.about:
              english: The Baron has not Recharged yet, so he passes over the Gold Contract on offer. Of the Silver ones, C71 is worth 1 VP to him, for its Technology, and C09 is worth 4.
              translation: Der Baron hat noch nicht nachgeladen und übergeht daher den ausliegenden Goldauftrag. Von den Silberaufträgen brächte ihm C71 dank der Technologie 1 SP, C09 dagegen 4.
            scenarios.the_rabat_energize_example.about:
              english: The Baron's lines link a Neutral Building in Rabat to the plant in Casablanca, which has a Nucleum. No Coal reaches that plant, but his Mine in Meknes is in the same network.
              translation: Die Strecken des Barons verbinden ein neutrales Gebäude in Rabat mit dem Kraftwerk in Casablanca, das ein Nukleum hat. Zu diesem Kraftwerk gelangt keine Kohle, aber die Mine des Barons in Meknes liegt im selben Netzwerk.
            scenarios.the_176_points_in_morocco_example.about:
              english: The Baron has 85 VP, 8 Thaler and 3 Workers. He has energized 1 Laboratory, 3 Factories and 2 Residences. From the bottom, the Milestone tiles count Laboratories (1 × 2), pairs of Urban Buildings (3 × 4), Factories (3 × 6) and Residences (2 × 8). He ends with 176 VP.
              translation: Der Baron hat 85 SP, 8 Thaler und 3 Arbeitskräfte. Er hat 1 Laboratorium, 3 Fabriken und 2 Wohnhäuser elektrisiert. Die Meilensteinplättchen bringen, von unten nach oben, Punkte für Laboratorien (1 × 2), Paare von Stadtgebäuden (3 × 4), Fabriken (3 × 6) und Wohnhäuser (2 × 8). Er kommt am Ende auf 176 SP.
            procedures.baron_place_boat.log.name:
              english: Place a Boat
              translation: Schiff einsetzen
            procedures.baron_place_boat.log.unmet.boat:
              english: "{player} places no Boat, since he has none left."
              translation: "{player} setzt kein Schiff ein, da er keines mehr hat."
            procedures.baron_place_boat.log.unmet.lane:
              english: "{player} places no Boat, since he cannot pay for any of the emptiest lanes."
              translation: "{player} setzt kein Schiff ein, da er für keinen der leersten Seewege zahlen kann."
            verbs.baron_mission.log.name:
              english: Military Contract
              translation: Militärauftrag
            verbs.baron_mission.log.unmet.slot:
              english: "{player} fulfills no Military Contract, since none that is left has a low enough level."
              translation: "{player} erfüllt keinen Militärauftrag, da die Stufe aller übrigen zu hoch ist."
            procedures.baron_place_boat.ruling:
              english: He finds the emptiest lanes first, and only then leaves out those that he cannot pay for.
              translation: Er bestimmt zuerst die Seewege mit den wenigsten Schiffen und schließt erst danach diejenigen aus, für die er nicht zahlen kann.
            verbs.baron_mission.ruling:
              english: He neither meets nor pays for a Military Contract, and takes one at most for each Recharge.
              translation: Er muss weder die Anforderung eines Militärauftrags erfüllen noch dafür zahlen. Bei jedem Nachladen nimmt er höchstens einen.
            baron_rules.baron_at_sea.ruling:
              english: The rulebook's icon is lost in our copy; we take the deal that gives him Workers to be the Uranium one.
              translation: In unserem Exemplar der Anleitung fehlt das Symbol; wir nehmen an, dass er die Arbeitskräfte für das Nebengeschäft mit Uran erhält.
            functions.city_color.says:
              english: "{noun} of {city} (for the Baron, Gibraltar matches every colour)"
              translation: "{noun} {city:gen} (für den Baron passt Gibraltar zu jeder Farbe)"
            functions.baron_toll.says:
              english: the Baron's toll for {lane} (due only if a human's Boat is on it)
              translation: die Gebühr des Barons für {lane:acc} (nur wenn dort das Schiff eines Menschen liegt)
      court:
        text:
          de:
            verbs.politician_deal.says:
              english: put a Politician from your reserve in {party}
              translation: setze einen Politiker aus deiner Reserve zu {party:dat}
            verbs.politician_deal.ruling:
              english: The Politician of a minor deal comes from the reserve; if that is empty, take 1 Thaler, as for any Worker. It is no Court action, so it earns no benefit.
              translation: Der Politiker eines Nebengeschäfts kommt aus der Reserve; ist sie leer, nimm 1 Thaler, wie bei jeder fehlenden Arbeitskraft. Da dies keine Hofaktion ist, erhältst du den Vorteil der Partei nicht.
