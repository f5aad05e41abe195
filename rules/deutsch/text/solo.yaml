# Model-translated.
with:
  solo:
    text:
      de:
        phrases.automatic:
          english: "{player} Baron"
          translation: Baron {player}
        phrases.companion.automatic:
          english: Baron
          translation: Baron
        nouns.baron.one:
          english: Baron
          translation: [Baron, Baron, Baron, Barons]
        nouns.baron.gender: masculine
        nouns.baron.many:
          english: Barons
          translation: [Barone, Barone, Baronen, Barone]
        nouns.human.one:
          english: human player
          translation: ["menschlich{-e} Spieler", "menschlich{-e} Spieler", "menschlich{-e} Spieler", "menschlich{-e} Spielers"]
        nouns.human.gender: masculine
        nouns.human.many:
          english: human players
          translation: ["menschlich{-e} Spieler", "menschlich{-e} Spieler", "menschlich{-e} Spielern", "menschlich{-e} Spieler"]
        nouns.baron_rule.one:
          english: rule for the Baron
          translation: Regel für den Baron
        nouns.baron_rule.gender: feminine
        nouns.baron_rule.many:
          english: rules for the Baron
          translation: Regeln für den Baron
        nouns.logic_card.one:
          english: Logic card
          translation: Logikkarte
        nouns.logic_card.gender: feminine
        nouns.logic_card.many:
          english: Logic cards
          translation: Logikkarten
        nouns.action_type.one:
          english: main action
          translation: Hauptaktion
        nouns.action_type.gender: feminine
        nouns.action_type.many:
          english: main actions
          translation: Hauptaktionen
        nouns.industry_symbol.one:
          english: symbol
          translation: [Symbol, Symbol, Symbol, Symbols]
        nouns.industry_symbol.gender: neuter
        nouns.industry_symbol.many:
          english: symbols
          translation: [Symbole, Symbole, Symbolen, Symbole]
        nouns.number_symbol.one:
          english: tiebreaker
          translation: [Auswahlkriterium, Auswahlkriterium, Auswahlkriterium, Auswahlkriteriums]
        nouns.number_symbol.gender: neuter
        nouns.number_symbol.many:
          english: tiebreakers
          translation: Auswahlkriterien
        fields.baron:
          english: for the Baron too
          translation: gilt auch für den Baron
        fields.numbers:
          english: tiebreaker
          translation: Auswahlkriterium
        fields.building_order:
          english: buildings
          translation: Gebäude
        fields.industry:
          english: industry
          translation: Industrie
        fields.row_place:
          english: place
          translation: Platz
        number_symbols.highest_number.name:
          english: highest number
          translation: höchste Nummer
        number_symbols.lowest_number.name:
          english: lowest number
          translation: niedrigste Nummer
        industry_symbols.mine_symbol.name:
          english: Mine
          translation: Mine
        industry_symbols.turbine_symbol.name:
          english: Turbine
          translation: Turbine
        industry_symbols.fewer_symbol.name:
          english: fewest built
          translation: das seltener gebaute Bauwerk
        action_types.urbanizing.name:
          english: Urbanize
          translation: Urbanisieren
        action_types.industrializing.name:
          english: Industrialize
          translation: Industrialisieren
        action_types.developing.name:
          english: Develop
          translation: Entwickeln
        action_types.contracting.one: [Auftrag, Auftrag, Auftrag, Auftrags]
        action_types.contracting.name:
          english: Contract
          translation: Auftrag
        action_types.energizing.name:
          english: Energize
          translation: Elektrisieren
        places.logic_deck.one: [der Logikstapel, den Logikstapel, dem Logikstapel, des Logikstapels]
        places.logic_deck.name:
          english: the Logic deck
          translation: der Logikstapel
        places.logic_deck.log.to: auf {name:acc}
        places.logic_deck.in: auf {other:dat}
        places.logic_discards.one: [der Logik-Ablagestapel, den Logik-Ablagestapel, dem Logik-Ablagestapel, des Logik-Ablagestapels]
        places.logic_discards.name:
          english: the used Logic cards
          translation: der Logik-Ablagestapel
        places.logic_discards.log.to: auf {name:acc}
        places.logic_discards.in: auf {other:dat}
        rules.solo_ending.name:
          english: The end of a solo game
          translation: Das Ende einer Solopartie
        rules.solo_nucleum.name:
          english: Placing a Nucleum against the Baron
          translation: Nukleum im Solospiel
        baron_rules.baron_setup.name:
          english: The Baron's setup
          translation: Der Aufbau des Barons
        baron_rules.baron_turns.name:
          english: The Baron's turns
          translation: Die Züge des Barons
        baron_rules.baron_building.name:
          english: The Baron's building
          translation: Wie der Baron baut
        baron_rules.baron_market.name:
          english: The Baron's tiles and Contracts
          translation: Plättchen und Aufträge des Barons
        baron_rules.baron_energizing.name:
          english: The Baron's Energize
          translation: Wie der Baron elektrisiert
        baron_rules.baron_subsidies.name:
          english: The Baron's Subsidize
          translation: Wie der Baron subventioniert
        baron_rules.baron_ending.name:
          english: The Baron's ending
          translation: Das Spielende des Barons
        panels.row.name:
          english: The Baron's row
          translation: Die Reihe des Barons
        panels.row.columns.row_place:
          english: place
          translation: Platz
        panels.row.columns.stopblock:
          english: stopblock
          translation: Prellbock
        chapters.solo.name:
          english: "Solo: Baron von Automat"
          translation: "Solo: Baron von Automat"
        chapters.solo.about:
          english: "You play by the usual rules, and go first.\nHe ignores the discounts and bonuses printed with a main action, never pays for a red border, and never converts resources. When you match one of his Railway tiles, he takes that action if he can. For each step of VP income outside a Subsidize, as from an inaugurated line, he gains 1 VP. When you use one of his Turbines you pay the bank, and he gains {baron_turbine_vp vp}."
          translation: "Du spielst nach den gewohnten Regeln und beginnst.\nDer Baron ignoriert Rabatte und Boni, die bei einer Hauptaktion stehen, zahlt nie für einen roten Rand und wandelt nie Ressourcen um. Legst du passend an eine seiner Schienen an, führt er deren passende Aktion aus, wenn er kann. Außer beim Subventionieren erhält er für jeden Schritt beim SP-Einkommen 1 SP, etwa bei einer Einweihung. Nutzt du eine seiner Turbinen, zahlst du an die Bank, und er erhält {baron_turbine_vp vp}."
        chapters.challenges.name:
          english: King Frederik's challenges
          translation: König Friedrichs Herausforderungen
        chapters.challenges.about:
          english: Each makes a solo game harder. Use as many as you dare.
          translation: Jede Herausforderung macht eine Solopartie schwerer. Nimm so viele, wie du dir zutraust.
        options.barons.name:
          english: One Baron or two
          translation: Ein Baron oder zwei
        options.barons.about:
          english: Set up as for two players against one Baron, and as for three against two. Two Barons share the Logic deck.
          translation: Spielst du gegen einen Baron, baue das Spiel wie für zwei Spieler auf, bei zwei Baronen wie für drei. Zwei Barone teilen sich den Logikstapel.
        options.challenge_1.about:
          english: After his Develop action, the rightmost tile of the market is discarded, and the market refilled.
          translation: Nach seiner Aktion „Entwickeln“ wird das Plättchen ganz rechts im Markt abgeworfen und der Markt aufgefüllt.
        options.challenge_1.name:
          english: Challenge 1
          translation: Herausforderung 1
        options.challenge_2.about:
          english: After his Contract action, the Silver Contract on offer with the fewest VP is discarded, and the offer refilled. Nothing is discarded when he takes the Thaler instead.
          translation: Nach seiner Aktion „Auftrag“ wird der ausliegende Silberauftrag mit den wenigsten SP abgeworfen und die Auslage aufgefüllt. Nimmt er stattdessen das Geld, wird nichts abgeworfen.
        options.challenge_2.name:
          english: Challenge 2
          translation: Herausforderung 2
        options.challenge_3.about:
          english: When he lays a railway he takes both its actions, whatever matches.
          translation: Wenn er eine Schiene legt, führt er beide Aktionen aus, auch wenn die Farben nicht passen.
        options.challenge_3.name:
          english: Challenge 3
          translation: Herausforderung 3
        options.challenge_4.about:
          english: He starts with a second building, placed as the first is.
          translation: Er beginnt mit einem zweiten Gebäude, das wie das erste platziert wird.
        options.challenge_4.name:
          english: Challenge 4
          translation: Herausforderung 4
        options.challenge_5.about:
          english: When he energizes, his Turbines and Mines score if anyone's lines link them to the plant.
          translation: Wenn er elektrisiert, bringen seine Turbinen und Minen Punkte, sofern Strecken beliebiger Spieler sie mit dem Kraftwerk verbinden.
        options.challenge_5.name:
          english: Challenge 5
          translation: Herausforderung 5
        options.challenge_6.about:
          english: After a Recharge he takes another turn at once.
          translation: Nach dem Nachladen macht er sofort einen weiteren Zug.
        options.challenge_6.name:
          english: Challenge 6
          translation: Herausforderung 6
        options.challenge_7.about:
          english: When you would place a Nucleum, a Logic card picks the plant, and you get no reward.
          translation: Wenn du ein Nukleum platzieren würdest, bestimmt eine Logikkarte das Kraftwerk, und du erhältst keine Belohnung.
        options.challenge_7.name:
          english: Challenge 7
          translation: Herausforderung 7
        options.challenge_8.about:
          english: He gains {baron_pair_vp vp} for each pair of a Mine and a Turbine that he builds.
          translation: Er erhält {baron_pair_vp vp} für jedes Paar aus Mine und Turbine, das er baut.
        options.challenge_8.name:
          english: Challenge 8
          translation: Herausforderung 8
        options.challenge_9.about:
          english: When he energizes a building, he also gains VP equal to the electricity that it needs.
          translation: Wenn er ein Gebäude elektrisiert, erhält er zusätzlich SP in Höhe von dessen Strombedarf.
        options.challenge_9.name:
          english: Challenge 9
          translation: Herausforderung 9
        options.challenge_10.about:
          english: "He starts with a railway: a random unused tile, with a Worker from his reserve, beside the city of another Setup card. It completes a line of one space if it can, and sets nothing off."
          translation: "Er beginnt mit einer Schiene: Lege ein zufälliges ungenutztes Plättchen mit einer Arbeitskraft aus seiner Reserve neben die Stadt, die eine weitere Aufbaukarte nennt. Wenn möglich, stellt die Schiene eine Strecke mit nur einem Feld fertig. Sie löst nichts aus."
        options.challenge_10.name:
          english: Challenge 10
          translation: Herausforderung 10
        events.draw_logic_card.after:
          english: after drawing a Logic card
          translation: nachdem du eine Logikkarte gezogen hast
        events.roll_die.after:
          english: after rolling the die
          translation: nachdem du gewürfelt hast
        events.stopblock_first.log:
          english: "{player} must Recharge: the stopblock is first in his row."
          translation: "{player} muss nachladen: Der Prellbock liegt in seiner Reihe vorn."
        events.out_of_supplies.log:
          english: "{player} must Recharge: he has neither Thaler nor Workers."
          translation: "{player} muss nachladen: Er hat weder Thaler noch Arbeitskräfte."
        events.no_action_possible.log:
          english: "{player} can take neither action, and tries again."
          translation: "{player} kann keine der beiden Aktionen ausführen und versucht es erneut."
        verbs.place_starting_building.name:
          english: His first building
          translation: Sein erstes Gebäude
        verbs.place_starting_building.about:
          english: Draw a Setup card for its Neutral Building's city. Of the top tiles of his stacks that fit a site there with no red border, place the one that needs least electricity; settle a tie at random. If the card names no city on the map, or none fits, draw again.
          translation: Ziehe eine Aufbaukarte und sieh nach, welche Stadt sie für das neutrale Gebäude nennt. Prüfe, welche der obersten Plättchen seiner Stapel dort auf einen Bauplatz ohne roten Rand passen. Platziere davon das mit dem geringsten Strombedarf; bei Gleichstand entscheidet der Zufall. Nennt die Karte keine Stadt auf dem Spielplan oder passt kein Plättchen, ziehe erneut.
        verbs.need_logic_card.name:
          english: The Logic deck
          translation: Der Logikstapel
        verbs.need_logic_card.about:
          english: "He draws a Logic card when he first needs one. It serves for the whole turn, and is then discarded. When the deck runs out, shuffle it anew.\nIf his preferences still leave a tie, choose for him. The program takes the first in its list."
          translation: "Er zieht eine Logikkarte, sobald er eine braucht. Sie gilt für den ganzen Zug und wird danach abgeworfen. Ist der Stapel aufgebraucht, mische ihn neu.\nLassen seine Prioritäten einen Gleichstand offen, wähle für ihn. Das Programm nimmt die erste Möglichkeit der Liste."
        verbs.baron_regular_turn.name:
          english: A regular turn
          translation: Ein normaler Zug
        verbs.baron_regular_turn.about:
          english: "He takes both actions of the tile, in the order below, skipping any that he cannot take. The tile then goes to the right end of his row. If he has no Thaler when Urbanize, Industrialize or Energize comes up, he skips it: he never changes the order to afford an action."
          translation: "Er führt beide Aktionen des Plättchens in der unten genannten Reihenfolge aus und lässt aus, was er nicht ausführen kann. Danach kommt das Plättchen ans rechte Ende seiner Reihe. Hat er keine Thaler, wenn Urbanisieren, Industrialisieren oder Elektrisieren an der Reihe ist, lässt er die Aktion aus: Er ändert die Reihenfolge nie, um sich eine Aktion leisten zu können."
        verbs.baron_supplies.name:
          english: The Baron subsidizes
          translation: Der Baron subventioniert
        verbs.baron_supplies.about:
          english: "An end that gives Workers, Thaler, income or Achievements is a Subsidize.\nFor the plain “Subsidize”, a Worker or Thaler: 1 of whichever he has fewer of. On a tie it is a Worker, and with an empty reserve a Thaler.\nFor each step of Thaler income: 1 Thaler and 1 VP.\nFor each step of Worker income: 1 Worker, or {baron_missing_worker_vp vp} if his reserve is empty.\nFor each step of VP income, or of any income: {baron_step_vp vp}, with nothing to pay.\nFor each Achievement: 1 VP."
          translation: "Jedes Ende, das Arbeitskräfte, Thaler, Einkommen oder Erfolge bringt, gilt als Subventionieren.\nFür das einfache „Subventionieren“ (Arbeitskraft oder Thaler): 1 Stück der Ressource, von der er weniger hat. Bei Gleichstand erhält er eine Arbeitskraft, bei leerer Reserve einen Thaler.\nFür jeden Schritt beim Thaler-Einkommen: 1 Thaler und 1 SP.\nFür jeden Schritt beim Arbeitskraft-Einkommen: 1 Arbeitskraft oder, bei leerer Reserve, {baron_missing_worker_vp vp}.\nFür jeden Schritt beim SP-Einkommen oder bei einem beliebigen Einkommen: {baron_step_vp vp}, ohne dass er etwas zahlt.\nFür jeden Erfolg: 1 SP."
        verbs.baron_recruits.says:
          english: gain {number worker}, as far as the reserve goes
          translation: erhalte {number worker:acc} (soweit die Reserve reicht)
        verbs.baron_hires.says:
          english: gain {number worker}, with {vp_each vp} for each that the reserve lacks
          translation: erhalte {number worker:acc} (bei leerer Reserve {vp_each vp:acc} für jede fehlende Arbeitskraft)
        verbs.drop_cheapest_tile.says:
          english: discard the rightmost tile of the market
          translation: wirf das Plättchen ganz rechts im Markt ab
        verbs.baron_last_turn.name:
          english: The end of a solo game
          translation: Das Ende einer Solopartie
        verbs.baron_last_turn.about:
          english: "The end comes once {solo_conditions_to_end} end conditions other than Recharges are met, or once every Baron has made {recharges_to_end} Recharges. A Baron can meet only those for Action tiles and Contracts, and gains {end_condition_vp vp} when he does. Finish the round and play one more, as usual. In his last turn a Baron does nothing but Energize, {baron_last_energizes time}, for free.\nYou win only with more VP than he has."
          translation: "Das Ende wird ausgelöst, sobald {solo_conditions_to_end} Endbedingungen erfüllt sind (das Nachladen zählt nicht dazu) oder jeder Baron {recharges_to_end}-mal nachgeladen hat. Ein Baron kann nur die Bedingungen für Aktionsplättchen und Aufträge erfüllen und erhält dafür {end_condition_vp vp}. Spiele wie üblich die Runde zu Ende und danach eine weitere. In seinem letzten Zug elektrisiert ein Baron {baron_last_energizes time} kostenlos und tut sonst nichts.\nDu gewinnst nur, wenn du mehr SP hast als er."
        procedures.setup.steps.barons:
          english: In a solo game, set up each Baron.
          translation: Bereite im Solospiel jeden Baron vor.
        procedures.set_up_baron.name:
          english: Setting up a Baron
          translation: Einen Baron aufbauen
        procedures.set_up_baron.log.name: Aufbau des Barons
        procedures.set_up_baron.about:
          english: He starts with {baron_starting_thaler thaler} and {baron_starting_workers worker}. He has no Initial Contract, no Technologies and no income. Stack his buildings by type, with the levels from the top in the order {baron_stack_order}.
          translation: Er beginnt mit {baron_starting_thaler thaler:dat} und {baron_starting_workers worker:dat}. Er hat keinen Startauftrag, keine Technologien und kein Einkommen. Staple seine Gebäude nach Arten getrennt, von oben nach unten in der Stufenfolge {baron_stack_order:and}.
        procedures.set_up_baron.steps.experiment:
          english: After you have picked yours, give him the starting Action tiles of a random Experiment.
          translation: Nachdem du dein Experiment gewählt hast, gib ihm die Startaktionsplättchen eines zufälligen Experiments.
        procedures.set_up_baron.steps.row:
          english: Add {baron_extra_tiles action_tile} from the unused advanced ones, shuffle, and lay them face up in a row. His Special Directive goes at its right end, as the stopblock.
          translation: Nimm {baron_extra_tiles action_tile} aus dem Rest des fortgeschrittenen Sets hinzu, mische alle und lege sie offen in eine Reihe. Seine Sonderdirektive kommt als Prellbock an deren rechtes Ende.
        procedures.set_up_baron.steps.marker:
          english: Put one of his Milestone markers on space {baron_first_marker}. It places no Nucleum.
          translation: Setze einen seiner Meilensteinmarker auf Feld {baron_first_marker}. Dadurch wird kein Nukleum platziert.
        procedures.set_up_baron.steps.building:
          english: Place his first building.
          translation: Platziere sein erstes Gebäude.
        procedures.baron_turn.name:
          english: The Baron's turn
          translation: Der Zug des Barons
        procedures.baron_turn.steps.recharge:
          english: If the stopblock is first in his row, or he has neither Thaler nor Workers, he Recharges.
          translation: Liegt der Prellbock in seiner Reihe vorn oder hat er weder Thaler noch Arbeitskräfte, lädt er nach.
        procedures.baron_turn.steps.roll:
          english: "Otherwise roll his die ({baron_die}) and count that many tiles from the left. If the count reaches the stopblock, use the tile just before it. He lays that tile as a railway if he can, and otherwise takes a regular turn with it."
          translation: "Andernfalls wirf seinen Würfel ({baron_die}) und zähle entsprechend viele Plättchen von links ab. Erreichst du den Prellbock, gilt das Plättchen direkt davor. Wenn er kann, legt er dieses Plättchen als Schiene; sonst macht er damit einen normalen Zug."
        procedures.baron_turn.steps.again:
          english: "If he could take neither action of a regular turn, the tile still goes to the end of his row. Start again, with a new roll and the same Logic card."
          translation: "Konnte er in einem normalen Zug keine Aktion ausführen, kommt das Plättchen trotzdem ans Ende seiner Reihe. Beginne von vorn, mit neuem Wurf und derselben Logikkarte."
        procedures.baron_recharge.name:
          english: The Baron Recharges
          translation: Der Baron lädt nach
        procedures.baron_recharge.steps.supplies:
          english: He gains {baron_recharge_thaler thaler} and {baron_recharge_workers worker}, with nothing for those that his reserve lacks.
          translation: Er erhält {baron_recharge_thaler thaler} und {baron_recharge_workers worker}; für Arbeitskräfte, die seiner Reserve fehlen, gibt es keinen Ersatz.
        procedures.baron_recharge.steps.marker:
          english: His next Milestone marker goes {baron_marker_step} spaces higher than his last. Count the spaces, since the track skips some numbers. It counts for King's Day alone.
          translation: Sein nächster Meilensteinmarker kommt {baron_marker_step} Felder höher als sein letzter. Zähle die Felder ab, denn die Leiste überspringt manche Zahlen. Der Marker zählt nur für den Königstag.
        procedures.baron_recharge.steps.contracts:
          english: He discards his Contracts.
          translation: Er wirft seine Aufträge ab.
        procedures.baron_recharge.steps.stopblock:
          english: The stopblock goes to the right end of his row.
          translation: Der Prellbock kommt ans rechte Ende seiner Reihe.
        procedures.baron_recharge.steps.kings_day:
          english: "If every other player has Recharged at least as often, hold a King's Day. A game has {kings_days} at most."
          translation: "Hat jeder andere Spieler mindestens ebenso oft nachgeladen, halte einen Königstag ab (höchstens {kings_days} pro Partie)."
        procedures.baron_railway.name:
          english: The Baron lays a railway
          translation: Der Baron legt eine Schiene
        procedures.baron_railway.steps.conditions:
          english: He needs {railway_workers worker}, and each main action on the tile (any but Subsidize) must also be on another tile in his row, on either side of the stopblock, which shows none.
          translation: Er braucht {railway_workers worker}, und jede Hauptaktion des Plättchens (jede außer Subventionieren) muss auch auf einem anderen Plättchen seiner Reihe stehen, ob vor oder hinter dem Prellbock. Dieser zeigt keine Aktion.
        procedures.baron_railway.steps.space:
          english: "He needs a space where an end matches, and where the tile would do one of these:\n(I) complete a line of two or more spaces;\n(II) complete a line of one space, with both ends matching;\n(III) continue a line of three spaces on which he has a tile;\n(IV) extend a network that holds a piece of his, along an empty line to a city outside that network, even one in another network of his."
          translation: "Er braucht ein Feld, auf dem ein Ende passt und eine dieser Bedingungen gilt:\n(I) Das Plättchen stellt eine Strecke mit mindestens zwei Feldern fertig;\n(II) es stellt eine Strecke mit einem Feld fertig, und beide Enden passen;\n(III) es setzt eine Strecke mit drei Feldern fort, auf der er ein Plättchen hat;\n(IV) es erweitert ein Netzwerk, in dem er ein Bauwerk hat, über eine leere Strecke zu einer Stadt außerhalb davon (auch in einem anderen seiner Netzwerke)."
        procedures.baron_railway.steps.facing:
          english: "He decides which way to turn the tile."
          translation: "Er wählt, wie herum das Plättchen liegt."
        procedures.baron_railway.steps.place:
          english: "He lays it, and spends {railway_workers worker}, which goes on the tile. A city that it touches joins his network at once, though the line links nothing yet."
          translation: "Er legt das Plättchen und stellt {railway_workers worker:acc} aus seinem Vorrat darauf. Eine angrenzende Stadt gehört sofort zu seinem Netzwerk, doch die Strecke verbindet noch nichts."
        procedures.baron_railway.steps.matches:
          english: "He takes the matched actions in his order, those of his own older tiles among them. He skips any that he cannot take; the turn counts even if he takes none."
          translation: "Er führt die Aktionen der passenden Enden in seiner Reihenfolge aus, auch die seiner eigenen älteren Plättchen. Was er nicht kann, lässt er aus; der Zug zählt auch ohne Aktion."
        procedures.baron_railway.steps.neighbours:
          english: The other owners of matched tiles take theirs.
          translation: Danach führen die anderen Besitzer passender Plättchen ihre Aktionen aus.
        procedures.baron_railway.steps.completion:
          english: Only now is a full line completed, and inaugurated as usual.
          translation: Erst jetzt gilt eine volle Strecke als fertig und wird wie üblich eingeweiht.
        procedures.baron_urbanize.name:
          english: The Baron urbanizes
          translation: Der Baron urbanisiert
        procedures.baron_urbanize.says:
          english: Urbanize
          translation: urbanisiere
        procedures.baron_urbanize.with.free:
          english: for free
          translation: kostenlos
        procedures.baron_urbanize.steps.type:
          english: He needs {baron_action_price thaler}. He picks the top tile of one of his stacks, among those with a site in his network.
          translation: Er braucht {baron_action_price thaler}. Von den obersten Plättchen seiner Stapel wählt er eines, für das sein Netzwerk einen Bauplatz bietet.
        procedures.baron_urbanize.steps.city:
          english: He picks a city in his network that has such a site.
          translation: Er wählt in seinem Netzwerk eine Stadt mit einem solchen Bauplatz.
        procedures.baron_urbanize.steps.site:
          english: He picks the site.
          translation: Er wählt den Bauplatz.
        procedures.baron_urbanize.steps.place:
          english: He builds there, and pays {baron_action_price thaler}.
          translation: Er baut dort und zahlt {baron_action_price thaler}.
        procedures.baron_industrialize.name:
          english: The Baron industrializes
          translation: Der Baron industrialisiert
        procedures.baron_industrialize.steps.type:
          english: "He needs {baron_action_price thaler}. He picks his lowest-numbered Mine or Turbine; if he cannot build one, he builds the other."
          translation: "Er braucht {baron_action_price thaler}. Er wählt seine Mine oder Turbine mit der niedrigsten Nummer; kann er die eine nicht bauen, baut er die andere."
        procedures.baron_industrialize.steps.site:
          english: He picks a site in his network.
          translation: Er wählt einen Bauplatz in seinem Netzwerk.
        procedures.baron_industrialize.steps.place:
          english: He builds there, and pays {baron_action_price thaler}. His Mines hold no Uranium.
          translation: Er baut dort und zahlt {baron_action_price thaler}. Auf seinen Minen liegt kein Uran.
        procedures.baron_develop.name:
          english: The Baron develops
          translation: Der Baron entwickelt
        procedures.baron_develop.steps.rare_in_row:
          english: He takes a tile from the market with a main action that is on just one tile in his row, if there is one. The tile in use counts, unless he has laid it.
          translation: Wenn möglich, nimmt er vom Markt ein Plättchen mit einer Hauptaktion, die auf nur einem Plättchen seiner Reihe steht. Das gerade genutzte Plättchen zählt mit, außer er hat es als Schiene gelegt.
        procedures.baron_develop.steps.rare_in_market:
          english: He takes a tile with a main action that is on just one of the tiles left in the market, if there is one.
          translation: Wenn möglich, nimmt er ein Plättchen mit einer Hauptaktion, die auf nur einem der übrigen Plättchen im Markt steht.
        procedures.baron_develop.steps.cheapest:
          english: Unless he has two by now, he takes any one tile.
          translation: Hat er noch keine zwei Plättchen genommen, nimmt er ein beliebiges.
        procedures.baron_develop.steps.refill:
          english: They are free, and go to the left end of his row, the first one leftmost. Refill the market.
          translation: Die Plättchen sind kostenlos und kommen ans linke Ende seiner Reihe, das erste ganz nach links. Fülle den Markt auf.
        procedures.baron_contract.name:
          english: The Baron takes a Contract
          translation: Der Baron nimmt einen Auftrag
        procedures.baron_contract.steps.take:
          english: "If he holds {baron_contract_limit contract}, he gains {baron_contract_thaler thaler} and no more. Otherwise he takes one from the offer, and gains its VP plus the level of any Technology that it shows. He keeps it face down. Refill the offer."
          translation: "Hat er schon {baron_contract_limit contract:acc}, erhält er nur {baron_contract_thaler thaler}. Sonst nimmt er einen Auftrag aus der Auslage und erhält dessen SP plus die Stufe einer darauf gezeigten Technologie. Er behält ihn verdeckt. Fülle die Auslage auf."
        procedures.baron_energize.name:
          english: The Baron energizes
          translation: Der Baron elektrisiert
        procedures.baron_energize.says:
          english: Energize
          translation: elektrisiere
        procedures.baron_energize.with.free:
          english: for free
          translation: kostenlos
        procedures.baron_energize.steps.building:
          english: "He needs {baron_action_price thaler}. He picks a building of his own, or a neutral one, in the city of a Power Plant or linked to it by anyone's completed lines. The plant needs fuel, as in the next step."
          translation: "Er braucht {baron_action_price thaler}. Er wählt ein eigenes oder neutrales Gebäude, das in der Stadt eines Kraftwerks steht oder über fertige Strecken beliebiger Spieler damit verbunden ist. Das Kraftwerk braucht Brennstoff, wie im nächsten Schritt beschrieben."
        procedures.baron_energize.steps.plant:
          english: He picks the plant, which must be linked to Coal or to one of his Mines. A Mine will do even if the plant has no Nucleum.
          translation: Er wählt das Kraftwerk; es muss mit Kohle oder mit einer seiner Minen verbunden sein. Eine Mine genügt auch dann, wenn das Kraftwerk kein Nukleum hat.
        procedures.baron_energize.steps.coal:
          english: "He pays {baron_action_price thaler}. If wagons are linked, he imports as much Coal as the building's level, or 1 for a neutral one, for free. Flip or remove wagons as usual."
          translation: "Er zahlt {baron_action_price thaler}. Ist das Kraftwerk mit Waggons verbunden, importiert er kostenlos so viel Kohle, wie die Gebäudestufe angibt (bei einem neutralen Gebäude 1). Waggons werden wie üblich umgedreht oder entfernt."
        procedures.baron_energize.steps.points:
          english: He gains 1 VP for each of his Turbines in the same network of his as the plant. If the plant has a Nucleum, each of his Mines there gives 1 VP too. He never uses your Turbines.
          translation: Er erhält 1 SP für jede seiner Turbinen, die sein Netzwerk mit dem Kraftwerk verbindet. Hat das Kraftwerk ein Nukleum, bringt auch jede seiner Minen in diesem Netzwerk 1 SP. Deine Turbinen nutzt er nie.
        procedures.baron_energize.steps.flip:
          english: He flips the building, and takes no reward.
          translation: Er dreht das Gebäude um und nimmt keine Belohnung.
        procedures.score_baron.name:
          english: The Baron's final score
          translation: Die Schlusswertung des Barons
        procedures.score_baron.steps.buildings:
          english: His energized buildings score as yours do.
          translation: Seine elektrisierten Gebäude werden wie deine gewertet.
        procedures.score_baron.steps.milestones:
          english: He scores every Milestone tile, wherever his markers are. From the bottom, the multipliers are {baron_multipliers}.
          translation: "Er wertet jedes Meilensteinplättchen, egal wo seine Marker stehen. Multiplikatoren von unten nach oben: {baron_multipliers:and}."
        procedures.score_baron.steps.leftovers:
          english: Each Thaler and each Worker that he has left gives 1 VP.
          translation: Übrige Thaler und Arbeitskräfte bringen ihm je 1 SP.
        priorities.baron_action_order.name:
          english: The order of his actions
          translation: Wahl der nächsten Aktion
        priorities.baron_action_order.about:
          english: "An end with no main action, such as a Subsidize, comes after all of these."
          translation: "Ein Ende ohne Hauptaktion, etwa mit Subventionieren, kommt immer zuletzt."
        priorities.baron_action_order.log.prefer.affordable:
          english: "An action that he can pay for."
          translation: "Eine Aktion, die er bezahlen kann."
        priorities.baron_action_order.prefer.urbanize:
          english: Urbanize.
          translation: Urbanisieren.
        priorities.baron_action_order.prefer.industrialize:
          english: Industrialize.
          translation: Industrialisieren.
        priorities.baron_action_order.prefer.develop:
          english: Develop.
          translation: Entwickeln.
        priorities.baron_action_order.prefer.contract:
          english: Contract.
          translation: Auftrag.
        priorities.baron_action_order.prefer.energize:
          english: Energize.
          translation: Elektrisieren.
        priorities.baron_railway_space.name:
          english: Which railway space
          translation: Wahl des Schienenfelds
        kinds.rules.about:
          english: "A Baron follows only those that are marked as being for him, or for automatic players."
          translation: "Ein Baron befolgt nur die Regeln, die ausdrücklich auch für ihn oder für automatische Spieler gelten."
        priorities.baron_railway_space.prefer.completes_long_line:
          english: "Condition I: it completes a line of two or more spaces."
          translation: "Bedingung I: Das Plättchen stellt eine Strecke mit mindestens zwei Feldern fertig."
        priorities.baron_railway_space.prefer.completes_short_line:
          english: "Condition II: it completes a line of one space, with two matches."
          translation: "Bedingung II: Das Plättchen stellt eine Strecke mit einem Feld fertig, und beide Enden passen."
        priorities.baron_railway_space.prefer.continues_line:
          english: "Condition III: it continues a line of three spaces. Failing that, condition IV."
          translation: "Bedingung III: Das Plättchen setzt eine Strecke mit drei Feldern fort. Sonst Bedingung IV."
        priorities.baron_railway_space.prefer.double_match:
          english: Both ends match.
          translation: Beide Enden passen.
        priorities.baron_railway_space.prefer.logic_card:
          english: "A line to the highest or lowest city number, as the Logic card shows. Look at both cities of each line, in his network or not."
          translation: "Eine Strecke zur Stadt mit der höchsten oder niedrigsten Nummer, je nach Logikkarte. Beide Städte jeder Strecke zählen, auch außerhalb seines Netzwerks."
        priorities.baron_railway_space.prefer.clockwise:
          english: The first line round that city, clockwise from twelve.
          translation: Die erste Strecke dieser Stadt, von oben im Uhrzeigersinn gezählt.
        priorities.baron_railway_space.prefer.nearest:
          english: The space next to that city.
          translation: Das Feld neben dieser Stadt.
        priorities.baron_railway_facing.name:
          english: Which way round
          translation: Wahl der Aktion, die zur ersten Stadt zeigt
        priorities.baron_railway_facing.prefer.both_ends:
          english: Both ends match.
          translation: Beide Enden passen.
        priorities.baron_railway_facing.prefer.first_action:
          english: "The end whose action comes first in his order matches. One that he cannot pay for comes last."
          translation: "Es passt das Ende, dessen Aktion in seiner Reihenfolge früher kommt. Eine, die er nicht bezahlen kann, kommt zuletzt."
        priorities.baron_railway_facing.prefer.own_tile:
          english: It matches a tile of his own.
          translation: Das Ende passt zu einem seiner eigenen Plättchen.
        priorities.baron_railway_facing.prefer.city:
          english: It matches a city.
          translation: Das Ende passt zu einer Stadt.
        priorities.baron_railway_facing.prefer.other_baron:
          english: It matches the other Baron's tile, rather than yours.
          translation: Das Ende passt zum Plättchen des anderen Barons statt zu deinem.
        priorities.baron_urbanize_type.name:
          english: Which building
          translation: Wahl des Gebäudes
        priorities.baron_urbanize_type.prefer.logic_card:
          english: The type that comes first on the Logic card.
          translation: Die Gebäudeart, die auf der Logikkarte zuerst genannt ist.
        priorities.baron_urbanize_city.name:
          english: Which city
          translation: Wahl der Stadt
        priorities.baron_urbanize_city.prefer.power_plant:
          english: "A city with a Power Plant, or linked to one by anyone's completed lines."
          translation: "Eine Stadt, die ein Kraftwerk hat oder über fertige Strecken beliebiger Spieler mit einem verbunden ist."
        priorities.baron_urbanize_city.prefer.nucleum:
          english: "A city that has, or is linked to, a plant with a Nucleum."
          translation: "Eine Stadt, die ein Kraftwerk mit Nukleum hat oder mit einem verbunden ist."
        priorities.baron_urbanize_city.prefer.capital:
          english: A capital, which in Saxony is Praha.
          translation: Eine Hauptstadt, in Sachsen also Prag.
        priorities.baron_urbanize_city.prefer.new_city:
          english: A city where he has no Urban Building.
          translation: Eine Stadt, in der er kein Stadtgebäude hat.
        priorities.baron_urbanize_city.prefer.logic_card:
          english: The highest or lowest city number, as the Logic card shows.
          translation: Die Stadt mit der höchsten oder niedrigsten Nummer, je nach Logikkarte.
        priorities.baron_urbanize_site.name:
          english: Which urban site
          translation: Wahl des Stadtbauplatzes
        priorities.baron_urbanize_site.prefer.not_red:
          english: A site with no red border.
          translation: Ein Bauplatz ohne roten Rand.
        priorities.baron_urbanize_site.prefer.one_icon:
          english: A site with one icon.
          translation: Ein Bauplatz mit nur einem Symbol.
        priorities.baron_industrialize_type.name:
          english: Mine or Turbine
          translation: Wahl zwischen Mine und Turbine
        priorities.baron_industrialize_type.prefer.logic_card:
          english: What the Logic card shows. “Fewest built” means a Turbine on a tie.
          translation: Das Bauwerk, das die Logikkarte zeigt. Verlangt sie das seltener gebaute und hat er gleich viele Minen wie Turbinen, wählt er eine Turbine.
        priorities.baron_industrialize_site.name:
          english: Which site for it
          translation: Wahl des Bauplatzes
        priorities.baron_industrialize_site.prefer.your_network:
          english: A city that is in your network too.
          translation: Eine Stadt, die auch zu deinem Netzwerk gehört.
        priorities.baron_industrialize_site.prefer.nucleum:
          english: For a Turbine, a plant with a Nucleum.
          translation: "Für eine Turbine: ein Kraftwerk mit Nukleum."
        priorities.baron_industrialize_site.prefer.uranium:
          english: For a Mine, the site with most extra Uranium.
          translation: "Für eine Mine: der Bauplatz mit dem meisten Zusatzuran."
        priorities.baron_industrialize_site.prefer.logic_card:
          english: The highest or lowest city number, as the Logic card shows.
          translation: Die Stadt mit der höchsten oder niedrigsten Nummer, je nach Logikkarte.
        priorities.baron_industrialize_site.prefer.not_red:
          english: A site with no red border.
          translation: Ein Bauplatz ohne roten Rand.
        priorities.baron_develop_tile.name:
          english: Which tile
          translation: Wahl des Plättchens
        priorities.baron_develop_tile.prefer.rightmost:
          english: The cheapest, which is furthest right.
          translation: Das billigste Plättchen, also das am weitesten rechts.
        priorities.baron_contract_choice.name:
          english: Which Contract
          translation: Wahl des Auftrags
        priorities.baron_contract_choice.prefer.color:
          english: Silver before his first Recharge, and Gold after it.
          translation: Vor seinem ersten Nachladen ein Silberauftrag, danach ein Goldauftrag.
        priorities.baron_contract_choice.prefer.vp:
          english: The most VP.
          translation: Der Auftrag mit den meisten SP.
        priorities.baron_contract_choice.prefer.technology:
          english: The highest level of Technology.
          translation: Der Auftrag mit der höchsten Technologiestufe.
        priorities.baron_contract_choice.prefer.topmost:
          english: "The topmost in the offer (lowest space number)."
          translation: "Der oberste Auftrag der Auslage (niedrigste Feldnummer)."
        priorities.baron_energize_building.name:
          english: Which building to energize
          translation: Wahl des zu elektrisierenden Gebäudes
        priorities.baron_energize_building.prefer.own_government:
          english: A Government Building of his own.
          translation: Ein eigenes Regierungsgebäude.
        priorities.baron_energize_building.prefer.own:
          english: One of his own, rather than a neutral one.
          translation: Ein eigenes statt eines neutralen Gebäudes.
        priorities.baron_energize_building.prefer.lowest_need:
          english: Of his own, the one that needs least electricity.
          translation: Das eigene Gebäude mit dem geringsten Strombedarf.
        priorities.baron_energize_building.prefer.logic_card:
          english: The highest or lowest city number, as the Logic card shows.
          translation: Die Stadt mit der höchsten oder niedrigsten Nummer, je nach Logikkarte.
        priorities.baron_energize_plant.name:
          english: Which Power Plant
          translation: Wahl des Kraftwerks
        priorities.baron_energize_plant.prefer.own_network:
          english: One in his network.
          translation: Ein Kraftwerk in seinem Netzwerk.
        priorities.baron_energize_plant.prefer.nucleum:
          english: One with a Nucleum.
          translation: Ein Kraftwerk mit Nukleum.
        priorities.baron_energize_plant.prefer.logic_card:
          english: The highest or lowest city number, as the Logic card shows.
          translation: Die Stadt mit der höchsten oder niedrigsten Nummer, je nach Logikkarte.
        priorities.baron_coal_area.name:
          english: Which Coal area
          translation: Wahl des Kohlereviers
        priorities.baron_coal_area.prefer.cheapest:
          english: The one with the cheapest Coal.
          translation: Das Revier mit der billigsten Kohle.
        priorities.baron_coal_area.prefer.most_wagons:
          english: The one with more wagons at that price.
          translation: Das Revier mit mehr Waggons zu diesem Preis.
        priorities.baron_coal_area.prefer.chance:
          english: One at random.
          translation: Ein zufälliges Revier.
        priorities.baron_dropped_contract.name:
          english: Which Contract is discarded
          translation: Wahl des abzuwerfenden Auftrags
        priorities.baron_dropped_contract.prefer.fewest_vp:
          english: The fewest VP.
          translation: Der Auftrag mit den wenigsten SP.
        priorities.baron_dropped_contract.prefer.lowest_technology:
          english: The lowest level of Technology.
          translation: Der Auftrag mit der niedrigsten Technologiestufe.
        priorities.nucleum_by_card.name:
          english: Where the Nucleum goes
          translation: Wahl des Kraftwerks für das Nukleum
        priorities.nucleum_by_card.prefer.logic_card:
          english: The highest or lowest city number, as the Logic card shows.
          translation: Die Stadt mit der höchsten oder niedrigsten Nummer, je nach Logikkarte.
        priorities.baron_starting_railway.name:
          english: Where his first railway goes
          translation: Wahl des Felds für seine erste Schiene
        priorities.baron_starting_railway.prefer.short_line:
          english: A line of one space.
          translation: Eine Strecke mit nur einem Feld.
        aids.baron_sheet.name:
          english: The Baron's turn
          translation: Der Zug des Barons
        companion.baron.one: [Baron, Baron, Baron, Barons]
        companion.baron.name:
          english: Baron
          translation: Baron
        companion.baron.about:
          english: This page rolls the Baron's die, keeps his counters, and asks what it cannot see. You move his pieces. Tap his counters to correct them, or the die to enter your own roll.
          translation: Diese Seite würfelt für den Baron, verwaltet seine Zähler und fragt ab, was sie nicht sehen kann. Sein Spielmaterial bewegst du selbst. Tippe seine Zähler an, um sie zu korrigieren, oder den Würfel, um deinen eigenen Wurf einzugeben.
        companion.baron.columns.recharges:
          english: Recharges
          translation: Nachladezüge
        companion.baron.columns.reserve:
          english: Workers in his reserve
          translation: Arbeitskräfte in seiner Reserve
        companion.baron.labels.turn:
          english: His turn
          translation: Sein Zug
        companion.baron.labels.matched:
          english: You match his Railway tile
          translation: Du legst passend an seine Schiene an
        companion.baron.labels.turbine:
          english: You use one of his Turbines
          translation: Du nutzt eine seiner Turbinen
        companion.baron.labels.line:
          english: You complete a line
          translation: Du stellst eine Strecke fertig
        companion.baron.labels.kings_day:
          english: Your Recharge brings a King's Day
          translation: Dein Nachladen löst einen Königstag aus
        companion.baron.labels.end_condition:
          english: "You meet an end condition in your turn"
          translation: "Du erfüllst in deinem Zug eine Endbedingung"
        companion.baron.labels.end_in_his_turn:
          english: "You meet an end condition in his turn"
          translation: "Du erfüllst in seinem Zug eine Endbedingung"
        companion.baron.notices.ending:
          english: "The end has been triggered. Finish this round as usual; one more follows."
          translation: "Das Spielende ist ausgelöst. Spiele diese Runde wie üblich zu Ende; danach folgt noch eine."
        companion.baron.notices.last_round:
          english: "The last round has come. Take your last turn, and then he takes his."
          translation: "Die letzte Runde läuft. Mach deinen letzten Zug, danach macht er seinen."
        companion.baron.companion.unless.end_condition.if:
          english: "You are first to meet an end condition: {goal}"
          translation: "Du erfüllst zuerst eine Endbedingung: {goal}"
        companion.baron.companion.unless.end_in_his_turn.if:
          english: "You are first to meet an end condition: {goal}"
          translation: "Du erfüllst zuerst eine Endbedingung: {goal}"
        companion.baron.labels.last_turn:
          english: His last turn of the game
          translation: Sein letzter Zug der Partie
        procedures.setup.companion.tell.human_first:
          english: Against the Baron, you are the first player whatever was picked.
          translation: Gegen den Baron bist du immer Startspieler, gleich wer ausgelost wurde.
        procedures.baron_turn.companion.ask.blocked:
          english: Is the stopblock first in his row?
          translation: Liegt der Prellbock in seiner Reihe vorn?
        procedures.baron_turn.companion.tell.roll:
          english: He uses that tile, counting from the left of his row. If the count reaches the stopblock, he uses the tile just before it.
          translation: Zähle in seiner Reihe so viele Plättchen von links ab; das letzte davon nutzt er. Erreichst du beim Zählen den Prellbock, nutzt er das Plättchen direkt davor.
        procedures.baron_railway.companion.ask.conditions.require_2:
          english: Is each main action of this tile (any but Subsidize) also on another tile in his row?
          translation: Steht jede Hauptaktion dieses Plättchens (jede außer Subventionieren) auch auf einem anderen Plättchen seiner Reihe?
        procedures.baron_railway.companion.tell.facing:
          english: "He turns the tile so that both ends match. If only one can, it is the end whose action comes first in his order; one that he cannot pay for comes last."
          translation: "Er dreht das Plättchen so, dass beide Enden passen. Kann nur eines passen, wählt er das, dessen Aktion in seiner Reihenfolge zuerst kommt; eine, die er nicht bezahlen kann, kommt zuletzt."
        verbs.baron_actions.companion.ask.next:
          english: Which actions does he get? Tap each.
          translation: Welche Aktionen bekommt er? Tippe jede an.
        verbs.baron_regular_turn.companion.about:
          english: He gets both actions of the tile.
          translation: Er bekommt beide Aktionen des Plättchens.
        verbs.baron_regular_turn.companion.tell:
          english: Move the tile that he used to the right end of his row.
          translation: Lege das genutzte Plättchen ans rechte Ende seiner Reihe.
        verbs.need_logic_card.companion.tell:
          english: Draw a Logic card for this turn. If the deck is empty, shuffle it anew.
          translation: Ziehe eine Logikkarte für diesen Zug. Ist der Stapel leer, mische ihn neu.
        procedures.baron_urbanize.companion.ask.top:
          english: How many of the buildings on top of his stacks have a free site in his network?
          translation: Für wie viele der obersten Gebäude seiner Stapel gibt es in seinem Netzwerk einen freien Bauplatz?
        procedures.baron_industrialize.companion.ask.piece:
          english: "A Mine and a Turbine: for how many of the two has he both a piece and a free site in his network?"
          translation: "Mine und Turbine: Wie viele dieser beiden Arten kann er bauen? Er muss jeweils noch ein Exemplar und einen freien Bauplatz in seinem Netzwerk haben."
        procedures.baron_industrialize.companion.ask.challenge_8.if:
          english: Does it complete a pair of a Mine and a Turbine?
          translation: Vervollständigt er damit ein Paar aus Mine und Turbine?
        procedures.baron_develop.companion.unless.begin.require:
          english: The market is empty, so he cannot Develop
          translation: Der Markt ist leer, daher kann er nicht entwickeln
        verbs.baron_takes.companion.tell:
          english: He takes that tile.
          translation: Er nimmt dieses Plättchen.
        procedures.baron_contract.companion.ask.below_limit:
          english: Does he hold fewer than {baron_contract_limit contract}?
          translation: Hat er weniger als {baron_contract_limit contract:acc}?
        procedures.baron_contract.companion.unless.contract:
          english: No Contract is on offer
          translation: Es liegt kein Auftrag aus
        verbs.baron_signs.companion.tell:
          english: He keeps that Contract face down. Refill the offer.
          translation: Er behält diesen Auftrag verdeckt. Fülle die Auslage auf.
        verbs.baron_signs.companion.ask.vp:
          english: Its VP, plus the level of any Technology on it
          translation: Dessen SP plus die Stufe einer abgebildeten Technologie
        verbs.drop_silver_contract.companion.unless.contract:
          english: No Silver Contract is on offer
          translation: Es liegt kein Silberauftrag aus
        procedures.baron_energize.companion.ask.building:
          english: "How many buildings could he energize? It must be his own or neutral, and linked by anyone's lines to a Power Plant that Coal or one of his Mines can reach. A plant's own city counts."
          translation: "Wie viele Gebäude könnte er elektrisieren? Sie müssen ihm gehören oder neutral sein und über Strecken beliebiger Spieler mit einem Kraftwerk verbunden sein, das Anschluss an Kohle oder eine seiner Minen hat. Auch die Stadt des Kraftwerks selbst zählt."
        procedures.baron_energize.companion.ask.points.vp:
          english: VP for his Turbines and Mines
          translation: SP für seine Turbinen und Minen
        verbs.kings_day_if_due.companion.ask.if:
          english: Is a King's Day due? It is if every other player has Recharged at least as often as he now has.
          translation: Ist ein Königstag fällig? Das ist der Fall, wenn jeder andere Spieler mindestens so oft nachgeladen hat wie er jetzt.
        procedures.kings_day.companion.ask.ranking.if:
          english: Is {player} highest on the Milestone track, alone or tied?
          translation: Steht {player} auf der Meilensteinleiste am höchsten, allein oder gleichauf?
        procedures.kings_day.companion.ask.ranking.if_2:
          english: Is {player} second on it, alone or tied?
          translation: Steht {player} dort an zweiter Stelle, allein oder gleichauf?
        verbs.inaugurate_if_full.companion.ask.if:
          english: Is that line now full?
          translation: Ist diese Strecke nun voll?
        functions.inauguration_shares.companion.ask:
          english: His tiles on the line that pay
          translation: Seine Plättchen auf der Strecke, für die es Punkte gibt
        verbs.claim.companion.unless.if:
          english: "He is first to meet an end condition: {goal}"
          translation: "Er erfüllt als Erster eine Endbedingung: {goal}"
        scenarios.the_recharge_example.about:
          english: The Baron's only marker is on space 1. Red has already Recharged once, to space 5, so the Baron's first Recharge brings on a King's Day.
          translation: Der einzige Marker des Barons steht auf Feld 1. Rot hat schon einmal nachgeladen und steht auf Feld 5. Daher löst das erste Nachladen des Barons einen Königstag aus.
        scenarios.the_praha_to_aussig_example.about:
          english: The die has picked the Baron's tile with Industrialize and Energize. He has Workers and Thaler, and other tiles in his row show both actions, so he looks for a railway space. Red has begun the line of two spaces from Praha to Aussig. The tile would complete it with both ends matching, which meets condition I. He has no building to energize.
          translation: Der Würfel hat das Plättchen mit „Industrialisieren“ und „Elektrisieren“ bestimmt. Der Baron hat Arbeitskräfte und Thaler, und andere Plättchen seiner Reihe zeigen beide Aktionen, also sucht er ein Schienenfeld. Rot hat die zwei Felder lange Strecke von Prag nach Aussig begonnen. Das Plättchen würde sie fertigstellen, wobei beide Enden passen; das erfüllt Bedingung I. Der Baron hat kein Gebäude, das er elektrisieren könnte.
        scenarios.the_dresden_factory_example.about:
          english: The Logic card puts Factories first. Of the cities in the Baron's networks, only Dresden has a free site for one.
          translation: Auf der Logikkarte stehen Fabriken an erster Stelle. Von den Städten in den Netzwerken des Barons hat nur Dresden einen freien Bauplatz dafür.
        scenarios.the_aussig_mine_example.about:
          english: The Logic card shows “fewest built”, and the Baron has no Mine and no Turbine, so he wants a Turbine. No Power Plant is in his network, but Aussig is, with a Mine site.
          translation: Die Logikkarte verlangt das seltener gebaute Bauwerk, und der Baron hat weder Mine noch Turbine, also will er eine Turbine bauen. In seinem Netzwerk liegt kein Kraftwerk, wohl aber Aussig mit einem Minenplatz.
        scenarios.the_develop_example.about:
          english: Only one tile in the Baron's row shows Contract, so he first takes the cheapest tile that shows it. Of the tiles left in the market only one shows Energize, so he takes that too.
          translation: Nur ein Plättchen in der Reihe des Barons zeigt „Auftrag“, also nimmt er zuerst das billigste Plättchen mit dieser Aktion. Von den übrigen Plättchen im Markt zeigt nur eines „Elektrisieren“, also nimmt er auch dieses.
        scenarios.the_contract_example.about:
          english: The Baron has not Recharged yet, so he passes over the Gold Contract on offer. Of the Silver ones, C06 is worth 1 VP to him, for its Technology, and C09 is worth 4.
          translation: Der Baron hat noch nicht nachgeladen und übergeht daher den ausliegenden Goldauftrag. Von den Silberaufträgen brächte ihm C06 dank der Technologie 1 SP, C09 dagegen 4.
        scenarios.the_praha_energize_example.about:
          english: The Baron's lines link a Neutral Building in Praha to the plant in Zittau, which has a Nucleum. No Coal reaches that plant, but his Mine in Aussig is in the same network.
          translation: Die Strecken des Barons verbinden ein neutrales Gebäude in Prag mit dem Kraftwerk in Zittau, das ein Nukleum hat. Zu diesem Kraftwerk gelangt keine Kohle, aber die Mine des Barons in Aussig liegt im selben Netzwerk.
        scenarios.the_176_point_example.about:
          english: The Baron has 85 VP, 8 Thaler and 3 Workers. He has energized 1 Laboratory, 3 Factories and 2 Residences. From the bottom, the Milestone tiles count Laboratories (1 × 2), pairs of Urban Buildings (3 × 4), Factories (3 × 6) and Residences (2 × 8). He ends with 176 VP.
          translation: Der Baron hat 85 SP, 8 Thaler und 3 Arbeitskräfte. Er hat 1 Laboratorium, 3 Fabriken und 2 Wohnhäuser elektrisiert. Die Meilensteinplättchen bringen, von unten nach oben, Punkte für Laboratorien (1 × 2), Paare von Stadtgebäuden (3 × 4), Fabriken (3 × 6) und Wohnhäuser (2 × 8). Er kommt am Ende auf 176 SP.
        verbs.put_row.says:
          english: put {tiles} in the row
          translation: lege {tiles:acc} in die Reihe
        verbs.put_logic.says:
          english: draw {card}
          translation: ziehe {card:acc}
        places.logic_deck.log.one:
          english: the Logic deck
          translation: [der Logikstapel, den Logikstapel, dem Logikstapel, des Logikstapels]
        places.logic_discards.log.one:
          english: the used Logic cards
          translation: [der Logik-Ablagestapel, den Logik-Ablagestapel, dem Logik-Ablagestapel, des Logik-Ablagestapels]
        kinds.action_tiles.log.state.row_place.up:
          english: "{player} puts {thing} in place {after} of his row."
          translation: "{player} legt {thing:acc} auf Platz {after} seiner Reihe."
        events.draw_logic_card.log:
          english: "{player} draws {card:full}."
          translation: "{player} zieht {card:acc} ({card:gist})."
        events.roll_die.log:
          english: "{player} rolls {roll}, which picks {tile:full}."
          translation: "{player} würfelt eine {roll} und nutzt daher {tile:acc}. {tile:gist.sentence}."
        verbs.join_row.log:
          english: "{player} slides {tile} into place {place} of his row."
          translation: "{player} schiebt {tile:acc} auf Platz {place} seiner Reihe."
        verbs.leave_row.log:
          english: "{player} takes {tile} out of his row, and closes the gap."
          translation: "{player} nimmt {tile:acc} aus seiner Reihe und schließt die Lücke."
        verbs.to_end_of_row.log:
          english: "{player} moves {tile} to the end of his row."
          translation: "{player} legt {tile:acc} ans Ende seiner Reihe."
        verbs.baron_signs.log.name:
          english: his new Contract
          translation: sein neuer Auftrag
        verbs.baron_signs.log.for: "{deed} für seinen neuen Auftrag."
        verbs.baron_imports.log.name:
          english: importing Coal
          translation: Kohleimport
        verbs.baron_imports.log.for: "{deed} für importierte Kohle."
        verbs.place_starting_building.log.name:
          english: his first building
          translation: sein erstes Gebäude
        verbs.baron_supplies.log.name:
          english: Subsidize
          translation: Subventionieren
        procedures.baron_recharge.log.name:
          english: Recharge
          translation: Nachladen
        procedures.baron_railway.log.name:
          english: Laying a railway
          translation: Schienenbau
        procedures.baron_railway.log.unmet.worker:
          english: "{player} lays no railway, since he has no Worker."
          translation: "{player} legt keine Schiene, da er keine Arbeitskraft hat."
        procedures.baron_railway.log.unmet.layable:
          english: "{player} lays no railway, since this tile can never be one."
          translation: "{player} legt keine Schiene, da dieses Plättchen nicht als Schiene gelegt werden darf."
        procedures.baron_railway.log.unmet.tiles_showing:
          english: "{player} lays no railway, since the tile shows an action that no other in his row does."
          translation: "{player} legt keine Schiene, da das Plättchen eine Aktion zeigt, die auf keinem anderen seiner Reihe steht."
        procedures.baron_railway.log.unmet.space:
          english: "{player} lays no railway, since no space meets any of his conditions I to IV."
          translation: "{player} legt keine Schiene, da kein Feld eine seiner Bedingungen I bis IV erfüllt."
        procedures.baron_urbanize.log.name:
          english: Urbanize
          translation: Urbanisieren
        procedures.baron_urbanize.log.unmet.thaler:
          english: "{player} skips Urbanize, since he has no Thaler to pay for it."
          translation: "{player} urbanisiert nicht, da ihm das Geld dafür fehlt."
        procedures.baron_urbanize.log.unmet.top:
          english: "{player} skips Urbanize, since no free site in his network suits the top tile of any of his stacks."
          translation: "{player} urbanisiert nicht, da kein freier Bauplatz in seinem Netzwerk zum obersten Plättchen eines seiner Stapel passt."
        procedures.baron_industrialize.log.name:
          english: Industrialize
          translation: Industrialisieren
        procedures.baron_industrialize.log.unmet.thaler:
          english: "{player} skips Industrialize, since he has no Thaler to pay for it."
          translation: "{player} industrialisiert nicht, da ihm das Geld dafür fehlt."
        procedures.baron_industrialize.log.unmet.piece:
          english: "{player} skips Industrialize, since he has no Mine or Turbine left."
          translation: "{player} industrialisiert nicht, da er keine Mine und keine Turbine mehr hat."
        procedures.baron_industrialize.log.unmet.site:
          english: "{player} skips Industrialize, since his network has no free site for a Mine or Turbine of his."
          translation: "{player} industrialisiert nicht, da es in seinem Netzwerk keinen freien Bauplatz für eine seiner Minen oder Turbinen gibt."
        procedures.baron_develop.log.name:
          english: Develop
          translation: Entwickeln
        procedures.baron_develop.log.unmet.market_tile:
          english: "{player} skips Develop, since the market is empty."
          translation: "{player} entwickelt nicht, da der Markt leer ist."
        procedures.baron_contract.log.one: [Auftrag, Auftrag, Auftrag, Auftrags]
        procedures.baron_contract.log.name:
          english: Contract
          translation: Auftrag
        procedures.baron_contract.log.unmet.below_limit:
          english: "{player} takes no Contract, since he holds as many as he may."
          translation: "{player} nimmt keinen Auftrag, da er schon so viele hat, wie er darf."
        procedures.baron_contract.log.unmet.contract:
          english: "{player} takes no Contract, since he can take none of those on offer."
          translation: "{player} nimmt keinen Auftrag, da er keinen der ausliegenden nehmen kann."
        procedures.baron_energize.log.name:
          english: Energize
          translation: Elektrisieren
        procedures.baron_energize.log.steps.points:
          english: his linked Turbines and Mines
          translation: seine verbundenen Turbinen und Minen
        procedures.baron_energize.log.steps.points.for: "{deed} für seine angeschlossenen Turbinen und Minen."
        procedures.baron_energize.log.unmet.thaler:
          english: "{player} skips Energize, since he has no Thaler to pay for it."
          translation: "{player} elektrisiert nicht, da ihm das Geld dafür fehlt."
        procedures.baron_energize.log.unmet.building:
          english: "{player} skips Energize, since his buildings and the neutral ones are all energized."
          translation: "{player} elektrisiert nicht, da seine und die neutralen Gebäude schon alle elektrisiert sind."
        procedures.baron_energize.log.unmet.plant:
          english: "{player} skips Energize, since no building that he may energize is linked to a Power Plant that he can fuel."
          translation: "{player} elektrisiert nicht, da kein infrage kommendes Gebäude mit einem Kraftwerk verbunden ist, das er mit Brennstoff versorgen kann."
        functions.is_baron.says:
          english: the player is a Baron
          translation: der Spieler ^ist ein Baron
        functions.is_baron.denies:
          english: the player is not a Baron
          translation: der Spieler ^ist kein Baron
        functions.is_solo.says:
          english: it is a solo game
          translation: es ^ist eine Solopartie
        functions.is_solo.denies:
          english: it is not a solo game
          translation: es ^ist keine Solopartie
        functions.by_the_card.says:
          english: "{number} (counted downwards if the Logic card shows the lowest number)"
          translation: "{number} (absteigend gezählt, wenn die Logikkarte die niedrigste Nummer zeigt)"
        functions.costs_thaler.says:
          english: the action of {end} costs Thaler
          translation: die Aktion {end:gen} ^kostet Thaler
        functions.completes_a_pair.says:
          english: "{piece} completes a pair of a Mine and a Turbine"
          translation: "{piece} ^vervollständigt ein Paar aus Mine und Turbine"
        functions.row.says:
          english: "{noun} in the Baron's row"
          translation: "{noun} in der Reihe des Barons"
        functions.row_tile.says:
          english: "{noun} at place {place} in the Baron's row"
          translation: "{noun} auf Platz {place} der Reihe des Barons"
        functions.stack_tops.says:
          english: top {noun} of the Baron's stacks
          translation: oberst{-e} {noun} der Stapel des Barons
        functions.spaces_beside.says:
          english: free {noun} next to {city}
          translation: frei{-e} {noun} neben {city:dat}
        functions.baron_sites.says:
          english: free {noun} for {building} in the Baron's networks
          translation: frei{-e} {noun} für {building:acc} in den Netzwerken des Barons
        functions.wants_turbine.says:
          english: the Logic card calls for a Turbine
          translation: die Logikkarte ^verlangt eine Turbine
        adjectives.automated:
          english: automatic
          translation: automatisch{-e}
        variables.current_logic.says:
          english: current {noun}
          translation: aktuell{-e} {noun}
        variables.final_turns.says:
          english: the last turns are being played
          translation: die letzten Züge ^laufen
        variables.tiles_taken.says:
          english: the number of tiles taken in this Develop action
          translation: die Anzahl der bei diesem Entwickeln genommenen Plättchen
        variables.lucky_area.says:
          english: "{noun} that chance picked"
          translation: zufällig bestimmt{-e} {noun}
        values.actions_shown.says:
          english: "{noun} shown on {end}"
          translation: auf {end:dat} abgebildet{-e} {noun}
        values.actions_shown.modified:
          english: a tile end also counts as showing {amount}
          translation: ein Plättchenende ^zählt zusätzlich als {amount}
        events.stopblock_first.after:
          english: when the stopblock forces a Recharge
          translation: wenn der Prellbock zum Nachladen zwingt
        events.out_of_supplies.after:
          english: when a lack of Thaler and Workers forces a Recharge
          translation: wenn fehlende Thaler und Arbeitskräfte zum Nachladen zwingen
        events.no_action_possible.after:
          english: when neither action of a tile is possible
          translation: wenn keine der beiden Aktionen eines Plättchens möglich ist
        events.roll_die.does:
          english: "roll the die that picks a tile"
          translation: "wirf den Würfel für die Plättchenwahl"
        verbs.baron_actions.says:
          english: take the actions of {ends} in the usual order
          translation: führe die Aktionen {ends:gen.the} in der üblichen Reihenfolge aus
        verbs.baron_signs.says:
          english: take {contract}, for its VP
          translation: nimm {contract:acc} und {+erhalte} dessen SP
        verbs.baron_takes.says:
          english: add the rightmost of {tiles} to the row
          translation: füge der Reihe das am weitesten rechts liegende {tiles:gen.the} hinzu
        verbs.baron_use.says:
          english: use {tile} as a railway if possible, or else for a regular turn
          translation: nutze {tile:acc} möglichst als Schiene und sonst für einen normalen Zug
        verbs.discard_logic_card.says:
          english: discard the Logic card
          translation: wirf die Logikkarte ab
        verbs.need_logic_card.says:
          english: draw a Logic card, unless one has been drawn this turn
          translation: ziehe eine Logikkarte, falls in diesem Zug noch keine gezogen wurde,
        verbs.drop_silver_contract.says:
          english: discard the Silver Contract on offer with the fewest VP
          translation: wirf den ausliegenden Silberauftrag mit den wenigsten SP ab
        verbs.join_row.says:
          english: put {tile} in the row at place {place}
          translation: lege {tile:acc} auf Platz {place} der Reihe
        verbs.leave_row.says:
          english: take {tile} out of the row
          translation: nimm {tile:acc} aus der Reihe
        verbs.to_end_of_row.says:
          english: move {tile} to the end of the row
          translation: lege {tile:acc} ans Ende der Reihe
        packs.solo.setup:
          english: "Shuffle the Logic cards into a face-down deck, and put his die beside it.\nCount each Baron as a player for all that follows. You go first."
          translation: "Mische die Logikkarten zu einem verdeckten Stapel und lege den Würfel des Barons daneben.\nZähle im Folgenden jeden Baron als Spieler. Du beginnst."
        packs.solo.name:
          english: Baron von Automat
          translation: Baron von Automat
        verbs.place_starting_building.ruling:
          english: If no unused Setup card will do, the used ones are drawn from again.
          translation: Passt keine ungenutzte Aufbaukarte, ziehst du erneut aus den bereits genutzten.
        verbs.need_logic_card.ruling:
          english: When your match makes him act in your turn, he draws a new card if he needs one.
          translation: Führt er in deinem Zug eine Aktion aus, weil du passend angelegt hast, zieht er bei Bedarf eine neue Karte.
        procedures.baron_turn.ruling:
          english: Taking a Thaler in place of a Contract counts as an action.
          translation: Nimmt er statt eines Auftrags einen Thaler, zählt das als Aktion.
        procedures.baron_recharge.ruling:
          english: A fourth Recharge gives resources, and no marker.
          translation: Beim vierten Nachladen erhält er Ressourcen, setzt aber keinen Marker.
        procedures.baron_railway.ruling:
          english: The other tile with that action may lie on either side of the stopblock, which itself shows no action. The matched ends of his older tiles join the one order of his actions.
          translation: Das andere Plättchen mit dieser Aktion darf vor oder hinter dem Prellbock liegen, der selbst keine Aktion zeigt. Für die passenden Enden des neuen Plättchens und seiner älteren Plättchen gilt eine gemeinsame Aktionsreihenfolge.
        priorities.baron_railway_space.ruling:
          english: On an empty line he takes the matching space that is nearest to the card's city.
          translation: Auf einer leeren Strecke nimmt er das passende Feld, das der von der Logikkarte bestimmten Stadt am nächsten liegt.
        procedures.baron_develop.ruling:
          english: The first tile that he takes ends up leftmost.
          translation: Das zuerst genommene Plättchen liegt danach ganz links.
        procedures.baron_contract.ruling:
          english: If the offer has none of the wanted colour he takes the other, and if it is empty he takes the Thaler.
          translation: Liegt kein Auftrag der gewünschten Farbe aus, nimmt er einen der anderen Farbe; ist die Auslage leer, nimmt er stattdessen das Geld.
        procedures.baron_energize.ruling:
          english: The other Baron's lines serve him too. Among several plants, the Nucleum and then the Logic card decide.
          translation: Er darf auch die Strecken des anderen Barons nutzen. Bei mehreren Kraftwerken entscheidet erst das Nukleum, dann die Logikkarte.
        verbs.baron_supplies.ruling:
          english: The rulebook's table has lost its icons in our copy, so which row is which action is inferred.
          translation: In unserem Exemplar der Anleitung fehlen die Symbole der Tabelle; welche Zeile zu welcher Aktion gehört, haben wir daher erschlossen.
        verbs.baron_last_turn.ruling:
          english: His third Recharge is not one of the end conditions, so it moves no end condition marker and earns none of their VP. Against two Barons you must beat both.
          translation: Sein drittes Nachladen ist keine der Endbedingungen; dafür wird also kein Endbedingungsmarker bewegt, und er erhält auch nicht die SP für eine Endbedingung. Spielst du gegen zwei Barone, musst du beide schlagen.
        procedures.score_baron.ruling:
          english: Neutral Buildings that he energized score nothing.
          translation: Neutrale Gebäude, die er elektrisiert hat, bringen keine Punkte.
        functions.game_is_ending.says:
          english: the end of the game has been triggered
          translation: das Spielende ^ist ausgelöst
        functions.game_is_ending.denies:
          english: the end of the game has not been triggered
          translation: das Spielende ^ist noch nicht ausgelöst
        functions.baron_can_fuel.says:
          english: Coal can reach {plant}, or one of your Mines is linked to it for fuel
          translation: Kohle oder Brennstoff aus einer deiner Minen ^erreicht {plant:acc}
        functions.baron_tile_for.says:
          english: "{noun} that the Baron builds when {top} is next"
          translation: "{noun}, {-relative:acc} der Baron baut, wenn {top} an der Reihe ist,"
        functions.bearing.says:
          english: the direction of {other} from {centre}, clockwise from north
          translation: die Richtung von {centre:dat} zu {other:dat} (im Uhrzeigersinn ab Norden)
        functions.can_match.says:
          english: "{end} matches a colour next to {space}"
          translation: "{end} ^passt zu einer Farbe neben {space:dat}"
        functions.depth.says:
          english: the place of {tile} in a full stack of the Baron's, from the top
          translation: der Platz {tile:gen} in einem vollen Stapel des Barons (von oben)
        functions.favoured_end.says:
          english: "{noun} at the end of {line} that the Logic card favours"
          translation: von der Logikkarte bevorzugt{-e} {noun} am Ende {line:gen}
        functions.main_actions_on.says:
          english: "{noun} shown on {tile}"
          translation: "{noun} auf {tile:dat}"
        functions.matches.says:
          english: the number of colour matches on {space} with {rear} laid first
          translation: die Anzahl der passenden Farben auf {space:dat} (mit {rear:dat} zuerst)
        functions.most_matches.says:
          english: the most colour matches that {tile} can make on {space}
          translation: die größte Anzahl passender Farben {tile:gen} auf {space:dat}
        functions.partner.says:
          english: "{noun} just after {space}"
          translation: "{noun} direkt hinter {space:dat}"
        functions.partner.with.behind:
          english: just before it instead
          translation: stattdessen direkt davor
        functions.place_on_card.says:
          english: the place of the type of {building} in the Logic card's list
          translation: der Platz der Art {building:gen} in der Liste der Logikkarte
        functions.plain_sites.says:
          english: free {noun} with no red border for {building}
          translation: frei{-e} {noun} ohne roten Rand für {building:acc}
        functions.railway_condition.says:
          english: the number of the Baron's first railway condition that {tile} meets on {space} (0 if none)
          translation: die Nummer der ersten Schienenbedingung des Barons, die {tile} auf {space:dat} erfüllt (sonst 0)
        functions.starters_for.says:
          english: top {noun} of the Baron's stacks with a free site in {city} that has no red border
          translation: oberst{-e} {noun} der Stapel des Barons mit freiem Bauplatz ohne roten Rand in {city:dat}
        functions.stopblock.says:
          english: "{noun} that is the Baron's stopblock"
          translation: als Prellbock des Barons dienend{-e} {noun}
        functions.tiles_above.says:
          english: "{noun} above {tile} in the Baron's stack"
          translation: "{noun} über {tile:dat} im Stapel des Barons"
        functions.tiles_showing.says:
          english: the number of {tiles:bare} that show {wanted}
          translation: die Anzahl {tiles:gen.the} mit {wanted:dat}
        verbs.baron_imports.says:
          english: take 1 Coal for {plant} from a linked Coal area, if there is any
          translation: nimm 1 Kohle für {plant:acc} aus einem verbundenen Kohlerevier (falls vorhanden)
        verbs.equip_baron.says:
          english: take the Baron's starting resources
          translation: nimm die Startressourcen des Barons
        verbs.lay_starting_railway.says:
          english: lay a random unused tile as a railway beside the city of another Setup card
          translation: lege ein zufälliges ungenutztes Plättchen als Schiene neben die Stadt einer weiteren Aufbaukarte
        verbs.place_nucleum_by_card.says:
          english: place a Nucleum on the Power Plant that a Logic card picks, with no reward
          translation: platziere ein Nukleum ohne Belohnung auf dem von einer Logikkarte bestimmten Kraftwerk
