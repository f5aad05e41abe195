# Model-translated.
with:
  court:
    text:
      de:
        nouns.party.one:
          english: Party
          translation: Partei
        nouns.party.gender: feminine
        nouns.party.many:
          english: Parties
          translation: Parteien
        nouns.politician.one:
          english: Politician
          translation: [Politiker, Politiker, Politiker, Politikers]
        nouns.politician.gender: masculine
        nouns.politician.many:
          english: Politicians
          translation: [Politiker, Politiker, Politikern, Politiker]
        nouns.neutral_politician.one:
          english: Neutral Politician
          translation: ["neutral{-e} Politiker", "neutral{-e} Politiker", "neutral{-e} Politiker", "neutral{-e} Politikers"]
        nouns.neutral_politician.gender: masculine
        nouns.neutral_politician.many:
          english: Neutral Politicians
          translation: ["neutral{-e} Politiker", "neutral{-e} Politiker", "neutral{-e} Politikern", "neutral{-e} Politiker"]
        nouns.agenda.one:
          english: Agenda
          translation: Agenda
        nouns.agenda.gender: feminine
        nouns.agenda.many:
          english: Agendas
          translation: Agenden
        fields.benefit:
          english: benefit
          translation: Vorteil
        fields.party:
          english: Party
          translation: Partei
        fields.leader:
          english: Leader
          translation: Parteichef
        kinds.parties.name:
          english: The Parties, from top to bottom
          translation: Die Parteien, von oben nach unten
        kinds.parties.about:
          english: With a Politician in a Party you are a Member of it, and with one on its Leader space you are its Leader. You may be in any number of Parties. The one with the King marker is the Dominant Party.
          translation: Hast du einen Politiker in einer Partei, bist du dort Mitglied; steht er auf dem Cheffeld, bist du Parteichef. Du darfst beliebig vielen Parteien angehören. Die Partei mit dem Königsmarker ist die dominierende Partei.
        kinds.agendas.fields.scores:
          english: score
          translation: Wertung
        kinds.politicians.called:
          english: Politician
          translation: Politiker
        parties.capitalists.one:
          english: the Capitalists
          translation: [die Kapitalisten, die Kapitalisten, den Kapitalisten, der Kapitalisten]
        parties.free_thinkers.one:
          english: the Free Thinkers
          translation: [die Freidenker, die Freidenker, den Freidenkern, der Freidenker]
        parties.communists.one:
          english: the Communists
          translation: [die Kommunisten, die Kommunisten, den Kommunisten, der Kommunisten]
        parties.royalists.one:
          english: the Royalists
          translation: [die Royalisten, die Royalisten, den Royalisten, der Royalisten]
        neutral_politicians.arrow_neutral.one: [der neutrale Politiker mit dem Pfeil, den neutralen Politiker mit dem Pfeil, dem neutralen Politiker mit dem Pfeil, des neutralen Politikers mit dem Pfeil]
        neutral_politicians.arrow_neutral.name:
          english: the Neutral Politician with the arrow
          translation: der neutrale Politiker mit dem Pfeil
        neutral_politicians.neutral_2.one: [der neutrale Politiker 2, den neutralen Politiker 2, dem neutralen Politiker 2, des neutralen Politikers 2]
        neutral_politicians.neutral_2.name:
          english: Neutral Politician 2
          translation: der neutrale Politiker 2
        neutral_politicians.neutral_3.one: [der neutrale Politiker 3, den neutralen Politiker 3, dem neutralen Politiker 3, des neutralen Politikers 3]
        neutral_politicians.neutral_3.name:
          english: Neutral Politician 3
          translation: der neutrale Politiker 3
        neutral_politicians.neutral_4.one: [der neutrale Politiker 4, den neutralen Politiker 4, dem neutralen Politiker 4, des neutralen Politikers 4]
        neutral_politicians.neutral_4.name:
          english: Neutral Politician 4
          translation: der neutrale Politiker 4
        places.court_board.tab:
          english: Court
          translation: Hof
        places.court_board.one:
          english: the Court board
          translation: [das Hoftableau, das Hoftableau, dem Hoftableau, des Hoftableaus]
        places.court_board.in:
          english: on {other}
          translation: auf {other:dat}
        score_categories.agenda_score.name:
          english: Party Agendas
          translation: Agenden der Parteien
        rules.court_flag.name:
          english: Court of Progress
          translation: Hof des Fortschritts
        chapters.court.name:
          english: The Court
          translation: Der Hof
        chapters.court.about:
          english: Send your Workers to Court as Politicians. Each earns a Party's benefit at once, and the Parties' Agendas pay VP on every King's Day and at the end.
          translation: Schicke deine Arbeitskräfte als Politiker an den Hof. Jeder von ihnen bringt dir sofort den Vorteil einer Partei, und die Agenden der Parteien bringen an jedem Königstag und bei Spielende SP.
        variables.dominant_party.says:
          english: Dominant {noun}
          translation: dominierend{-e} {noun}
        functions.leads_dominant_party.says:
          english: you are the Leader of the Dominant Party
          translation: du ^bist Chef der dominierenden Partei
        functions.top_milestone.says:
          english: the count of the highest Milestone tile that you have reached
          translation: der Wert des höchsten von dir erreichten Meilensteinplättchens
        functions.greatest_need.says:
          english: the most electricity needed by one of your energized Urban Buildings, Government Buildings aside
          translation: der höchste Strombedarf eines deiner elektrisierten Stadtgebäude (ohne Regierungsgebäude)
        events.join_party.after:
          english: after placing a Politician
          translation: nachdem du einen Politiker eingesetzt hast
        events.leave_party.after:
          english: after taking back a Politician
          translation: nachdem du einen Politiker zurückgenommen hast
        events.court_action.after:
          english: whenever you take a Court action
          translation: immer wenn du eine Hofaktion ausführst
        events.lead_party.after:
          english: after becoming a Leader
          translation: nachdem du Parteichef geworden bist
        events.move_king.after:
          english: after moving the King marker
          translation: nachdem du den Königsmarker versetzt hast
        verbs.party_benefit.says:
          english: take the benefit of {party} once more
          translation: nimm noch einmal den Vorteil {party:gen}
        decisions.main_action.options.court:
          english: "Court: place a Politician."
          translation: "Hof: Setze einen Politiker ein."
        procedures.setup.steps.court:
          english: Set up the Court.
          translation: Baut den Hof auf.
        procedures.kings_day.steps.court:
          english: "Then hold Court: score the Agendas, and send Politicians home."
          translation: "Haltet dann Hof: Wertet die Agenden; anschließend verlassen einige Politiker den Hof."
        procedures.score_player.steps.agendas:
          english: Score the Agendas once more, as on a King's Day, but remove no Politicians. They are not leftover Workers.
          translation: Werte die Agenden noch einmal wie an einem Königstag, aber entferne keine Politiker. Diese zählen nicht als übrige Arbeitskräfte.
        procedures.set_up_court.name:
          english: Setting up the Court
          translation: Den Hof aufbauen
        procedures.set_up_court.log.name: Aufbau des Hofs
        procedures.set_up_court.steps.agendas:
          english: Give each Party one of its Agendas, at random.
          translation: Gebt jeder Partei zufällig eine ihrer Agenden.
        procedures.set_up_court.steps.king:
          english: Draw an unused Setup card. Counting from card 1, each Party from the top has {cards_per_party setup_card}; draw again for a card beyond those. That Party gets the King marker, the Neutral Politician with the arrow, and Neutral Politician 2 as its Leader.
          translation: Zieht eine ungenutzte Aufbaukarte. Zu jeder Partei gehören {cards_per_party setup_card}, ab Karte 1 von oben nach unten; bei einer höheren Karte zieht ihr neu. Die so bestimmte Partei erhält den Königsmarker, den neutralen Politiker mit dem Pfeil und als Parteichef den neutralen Politiker 2.
        procedures.set_up_court.steps.others:
          english: Draw in the same way for Neutral Politicians 3 and 4, who become Leaders. If that Party has a Leader already, go down to the next that has none, from the bottom round to the top.
          translation: Bestimmt ebenso, wo die neutralen Politiker 3 und 4 Chef werden. Hat die Partei schon einen Chef, nehmt die nächste darunter, die keinen hat; nach der untersten folgt die oberste.
        procedures.court_action.name:
          english: The Court action
          translation: Hofaktion
        procedures.court_action.says:
          english: take a Court action
          translation: führe eine Hofaktion aus
        procedures.court_action.steps.worker:
          english: Take one of your available Workers. With none, and no Uranium to convert, you cannot take the action.
          translation: Nimm eine deiner verfügbaren Arbeitskräfte. Hast du weder eine Arbeitskraft noch Uran zum Umwandeln, kannst du die Aktion nicht ausführen.
        procedures.court_action.steps.party:
          english: Put it in any Party, as a Politician.
          translation: Setze sie als Politiker in eine beliebige Partei.
        procedures.court_action.steps.benefit:
          english: Take that Party's benefit.
          translation: Nimm den Vorteil dieser Partei.
        procedures.court_action.steps.leadership:
          english: If the Leader space is empty, or you now have more Politicians there than the Leader, you become the Leader. The old one stays in the Party.
          translation: Ist das Cheffeld leer oder hast du dort nun mehr Politiker als der Parteichef, wirst du Parteichef. Der bisherige Parteichef bleibt in der Partei.
        procedures.court_action.steps.dominance:
          english: If the Party now has more Politicians than the Dominant Party, neutral ones included, it takes the King marker.
          translation: Hat die Partei nun mehr Politiker (neutrale zählen mit) als die dominierende Partei, erhält sie den Königsmarker.
        procedures.court_action.asks.party:
          english: Join which Party?
          translation: Welcher Partei trittst du bei?
        procedures.hold_court.name:
          english: The Court on a King's Day
          translation: Der Hof am Königstag
        procedures.hold_court.steps.agendas:
          english: Each player who leads a Party scores its Agenda. Each Member of the Dominant Party then scores that Party's Agenda once, however many Politicians they have there. Its Leader thus scores it twice.
          translation: Jeder Spieler wertet die Agenden der Parteien, deren Chef er ist. Danach wertet jedes Mitglied der dominierenden Partei deren Agenda einmal, egal wie viele Politiker es dort hat. Ihr Chef wertet sie also zweimal.
        procedures.hold_court.steps.leaders:
          english: Each player who leads a Party returns one Politician from it to their reserve. The one on the Leader space goes last.
          translation: Jeder Spieler legt aus jeder Partei, deren Chef er ist, einen Politiker in seine Reserve zurück. Der Politiker auf dem Cheffeld geht zuletzt.
        procedures.hold_court.steps.members:
          english: Each player returns one Politician from the Dominant Party, if they still have one there. Its Leader may thus return two.
          translation: Jeder Spieler nimmt einen Politiker aus der dominierenden Partei zurück, sofern er dort noch einen hat. Ihr Chef verliert so bis zu zwei.
        procedures.hold_court.steps.neutrals:
          english: The Neutral Politician with the highest number leaves the game. The one with the arrow moves down one Party, or from the bottom to the top.
          translation: Der neutrale Politiker mit der höchsten Nummer kommt aus dem Spiel. Der Politiker mit dem Pfeil rückt eine Partei nach unten, von der untersten zur obersten.
        procedures.hold_court.steps.seats:
          english: In each Party, whoever alone has the most Politicians becomes the Leader, be it a player or the neutrals.
          translation: In jeder Partei wird Chef, wer allein die meisten Politiker hat, sei es ein Spieler oder die Neutralen.
        procedures.hold_court.steps.king:
          english: The King marker goes to the Party that alone has the most Politicians. On a tie it stays where it is.
          translation: Der Königsmarker geht an die Partei, die allein die meisten Politiker hat. Bei Gleichstand bleibt er, wo er ist.
        panels.court.name:
          english: Court
          translation: Hof
        panels.court.columns.dominant:
          english: Dominant
          translation: Dominierend
        panels.court.columns.politicians:
          english: Politicians
          translation: Politiker
        panels.court.columns.agenda:
          english: Agenda
          translation: Agenda
        panels.agendas.name:
          english: Agendas
          translation: Agenden
        aids.court_card.name:
          english: The Court
          translation: Der Hof
        packs.court.setup:
          english: "In a real box, the tiles to take out are those that its rulebook pictures, and each Experiment swaps a starting tile for the one with the Court action.\nLay the Court board by the map, and its overlays on the side board. Add the new Workers to each player's own."
          translation: "Spielt ihr mit dem Originalmaterial, sortiert die in der Anleitung abgebildeten Plättchen aus und tauscht bei jedem Experiment ein Startplättchen gegen das mit der Hofaktion aus.\nLegt das Hoftableau neben den Spielplan und seine Auflagen auf den Nebenplan. Jeder Spieler nimmt die neuen Arbeitskräfte zu seinen eigenen."
        procedures.court_action.brief:
          english: Put the Worker in a Party, and take its benefit. Check for its Leader, and for the Dominant Party.
          translation: Setze die Arbeitskraft in eine Partei und nimm deren Vorteil. Prüfe, wer ihr Chef ist und welche Partei dominiert.
        functions.court_points.companion.ask.sum:
          english: Parties led
          translation: Geführte Parteien
        functions.court_points.companion.ask.any:
          english: In the Dominant Party
          translation: In der dominierenden Partei
        kinds.agendas.companion.ask.scores:
          english: VP for that Party's Agenda
          translation: SP für die Agenda dieser Partei
        scenarios.the_four_party_example.about:
          english: "Red leads the Capitalists, the Dominant Party, and every player is in it. Their Agenda counts fulfilled Contracts: Red has 3, Yellow 2, Blue 1 and Teal none. Yellow leads the Free Thinkers, and scores 2 × 2 for Residences, which Yellow's highest Milestone tile counts. Blue leads the Communists, with a network of 2 cities, and the Royalists, with Politicians in all 4 Parties. Afterwards Blue ties with Red in the Royalists, and so stays their Leader."
          translation: "Rot führt die Kapitalisten, die dominierende Partei, und jeder Spieler gehört ihr an. Die Agenda dieser Partei belohnt erfüllte Aufträge: Rot hat 3, Gelb 2, Blau 1 und Türkis keinen. Gelb führt die Freidenker und erhält 2 × 2 SP für Wohnhäuser, denn das höchste Meilensteinplättchen, das Gelb erreicht hat, wertet Wohnhäuser. Blau führt die Kommunisten (und hat ein Netzwerk aus 2 Städten) sowie die Royalisten (und hat Politiker in allen 4 Parteien). Danach liegt Blau bei den Royalisten mit Rot gleichauf und bleibt daher ihr Chef."
        verbs.put_politicians.says:
          english: put {number politician} in {party}
          translation: setze {number politician:acc} zu {party:dat}
        verbs.put_leader.says:
          english: put {number politician} in {party}, with one as Leader
          translation: setze {number politician:acc} zu {party:dat} (einen davon als Parteichef)
        places.court_board.log.to:
          english: to {name}
          translation: auf {name:acc}
        neutral_politicians.arrow_neutral.log.one:
          english: the Neutral Politician with the arrow
          translation: [der neutrale Politiker mit dem Pfeil, den neutralen Politiker mit dem Pfeil, dem neutralen Politiker mit dem Pfeil, des neutralen Politikers mit dem Pfeil]
        kinds.parties.log.to:
          english: to {name}
          translation: zu {name:dat}
        kinds.parties.log.from:
          english: from {name}
          translation: von {name:dat}
        kinds.parties.log.state.leader.up:
          english: "{after} takes the Leader space of {thing}."
          translation: "{after} besetzt das Cheffeld {thing:gen}."
        kinds.parties.log.state.leader.down:
          english: The Leader space of {thing} is now empty.
          translation: Das Cheffeld {thing:gen} ist nun leer.
        kinds.parties.log.benefit: Bonus {thing:gen}
        kinds.parties.log.baron_benefit: Bonus {thing:gen}
        variables.dominant_party.log.up:
          english: "{after} are now the Dominant Party."
          translation: "{after} sind nun die dominierende Partei."
        events.join_party.log:
          english: "{player} places a Worker as a Politician with {party}."
          translation: "{player} schickt eine Arbeitskraft als Politiker zu {party:dat}."
        events.leave_party.log:
          english: "{player} returns a Politician from {party} to the reserve."
          translation: "{player} nimmt einen Politiker von {party:dat} zurück in die Reserve."
        events.lead_party.log:
          english: "{player} becomes the Leader of {party}."
          translation: "{player} wird Chef {party:gen}."
        events.move_king.log:
          english: "{party} are now the Dominant Party."
          translation: "{party} sind nun die dominierende Partei."
        procedures.court_action.log.name:
          english: Court action
          translation: Hofaktion
        procedures.hold_court.log.name:
          english: The Court
          translation: Hof
        procedures.hold_court.log.steps.agendas:
          english: Agendas
          translation: Agenden
        procedures.hold_court.log.steps.leaders:
          english: Leaders go home
          translation: Rückkehr der Parteichefs
        procedures.hold_court.log.steps.members:
          english: the Dominant Party's Members go home
          translation: Rückkehr der Mitglieder der dominierenden Partei
        functions.agenda_points.says:
          english: the VP of the Agenda of {party}
          translation: der Punktwert der Agenda {party:gen}
        functions.bloc_of.says:
          english: "{noun} of the same owner and Party as {member}"
          translation: "{noun} mit demselben Besitzer und derselben Partei wie {member}"
        functions.leads_dominant_party.denies:
          english: you are not the Leader of the Dominant Party
          translation: du ^bist nicht Chef der dominierenden Partei
        functions.party_below.says:
          english: "{noun} below {above}"
          translation: "{noun} unter {above:dat}"
        functions.top_milestone.counts:
          english: "{noun} counted by the highest Milestone tile that you have reached"
          translation: "{noun}, {-relative:acc} dein höchstes erreichtes Meilensteinplättchen zählt,"
        events.court_action.does:
          english: take a Court action
          translation: nutze eine Hofaktion
        events.court_action.with.party:
          english: with {party}
          translation: bei {party:dat}
        events.join_party.does:
          english: place a Politician
          translation: platziere einen Politiker
        events.join_party.with.party:
          english: in {party}
          translation: bei {party:dat}
        verbs.check_dominance.says:
          english: check whether {party} becomes the Dominant Party
          translation: prüfe, ob die Dominanz an {party:acc} geht,
        verbs.check_leadership.says:
          english: check who leads {party}
          translation: prüfe, wer {party:acc} führt,
        verbs.crown.says:
          english: make {party} the Dominant Party
          translation: mache {party:acc} zur dominierenden Partei
        verbs.join_party.says:
          english: put a Worker from your reserve in {party} as a Politician
          translation: setze eine Arbeitskraft aus deiner Reserve als Politiker zu {party:dat}
        verbs.seat.says:
          english: put {leader} on the Leader space
          translation: setze {leader:acc} auf das Cheffeld
        action_tiles.E_directive.name:
          english: Special Directive
          translation: Sonderdirektive
        action_tiles.E_directive.log.one: [die Sonderdirektive, die Sonderdirektive, der Sonderdirektive, der Sonderdirektive]
        packs.court.name:
          english: Court of Progress
          translation: Hof des Fortschritts
        procedures.court_action.ruling:
          english: Neutral Politicians count together, as one player's do.
          translation: Neutrale Politiker zählen zusammen, als gehörten sie einem Spieler.
        parties.capitalists.name:
          english: capitalists
          translation: Kapitalisten
        parties.free_thinkers.name:
          english: free thinkers
          translation: Freidenker
        parties.communists.name:
          english: communists
          translation: Kommunisten
        parties.royalists.name:
          english: royalists
          translation: Royalisten
        procedures.hold_court.ruling:
          english: A tie changes nothing, so a Leader keeps the seat even when two tied rivals both have more Politicians.
          translation: Ein Gleichstand ändert nichts; ein Parteichef bleibt also auch dann im Amt, wenn zwei gleichauf liegende Rivalen beide mehr Politiker haben.
        agendas.AG2.ruling:
          english: Our copy of the rulebook lists the Agendas without their Parties, which we infer from its order and example.
          translation: Unser Exemplar der Anleitung nennt nicht, zu welcher Partei die Agenden gehören; wir erschließen das aus der Reihenfolge und dem Beispiel.
        agendas.AG3.ruling:
          english: Only that one tile scores, once. With no marker in any segment it gives nothing.
          translation: Nur dieses eine Plättchen wird gewertet, und nur einmal. Hast du in keinem Abschnitt einen Marker, bringt die Agenda nichts.
        agendas.AG5.ruling:
          english: The largest network is the one with most cities. A lone city with your piece counts as 1.
          translation: Das größte Netzwerk ist das mit den meisten Städten. Eine einzelne Stadt, in der du ein Bauwerk hast, zählt als Netzwerk der Größe 1.
        technologies.E6.ruling:
          english: A Contract that is fulfilled where it lies, as a Purple one is, is never taken, and so earns nothing here.
          translation: Manche Aufträge, etwa die violetten, erfüllst du dort, wo sie liegen. Da du sie nie nimmst, bringen sie hier nichts.
        technologies.E7.ruling:
          english: This comes with the Party's benefit, before the checks for Leader and Dominant Party.
          translation: Das geschieht zusammen mit dem Vorteil der Partei, bevor Parteichef und dominierende Partei geprüft werden.
        verbs.recall_from.ruling:
          english: When a King's Day sends Politicians home from the Dominant Party, the one on its Leader space goes last.
          translation: Verlassen an einem Königstag Politiker die dominierende Partei, geht der auf dem Cheffeld zuletzt.
        verbs.reseat.ruling:
          english: The Neutral Politician with the arrow is never removed. It may lead a Party alone, and leaves the seat empty when it moves on.
          translation: Der neutrale Politiker mit dem Pfeil wird nie entfernt. Er kann eine Partei allein führen; zieht er weiter, bleibt das Cheffeld leer.
        places.court_board.name:
          english: court board
          translation: Hoftableau
        functions.court_points.says:
          english: the VP of the Agendas that you score, as a Leader and as a member of the Dominant Party
          translation: der Punktwert der Agenden deiner Parteien (als Chef und als Mitglied der dominierenden Partei)
        functions.party_cards.says:
          english: "{noun} in the box that {-is} marked with a Party"
          translation: "{noun} in der Schachtel mit einer Partei"
        functions.party_on.says:
          english: "{noun} shown on {card}"
          translation: "{noun} auf {card:dat}"
        functions.size_of.says:
          english: the number of Politicians in {party}
          translation: die Anzahl der Politiker {party:gen}
        verbs.recall_from.says:
          english: return one of your Politicians from {party} to your reserve (the Leader goes last)
          translation: nimm einen deiner Politiker aus {party:dat} in deine Reserve (den Chef zuletzt)
        verbs.reseat.says:
          english: give the Leader space of {party} to whoever alone has the most Politicians there
          translation: gib das Cheffeld {party:gen} dem alleinigen Besitzer der meisten Politiker dort
        verbs.settle.says:
          english: put {neutral} on the Leader space of {wanted}, or of the next Party below with no Leader
          translation: setze {neutral:acc} auf das Cheffeld {wanted:gen} oder der nächsten Partei darunter ohne Chef
        verbs.unseat.says:
          english: move {member} to {place:the}, even from the Leader space
          translation: verschiebe {member:acc} zu {place:dat.the} (auch vom Cheffeld)
    with:
      solo:
        text:
          de:
            fields.baron_benefit:
              english: the Baron's benefit
              translation: Vorteil des Barons
            action_types.courting.name:
              english: Court
              translation: Hof
            baron_rules.baron_at_court.name:
              english: The Baron at Court
              translation: Der Baron am Hof
            chapters.solo_court.name:
              english: The Baron at Court
              translation: Der Baron am Hof
            chapters.solo_court.about:
              english: The Baron ignores Agendas. He scores {baron_party_vp vp} for each Party that he leads, and as much again for being in the Dominant Party. His Politicians are sent home as yours are.
              translation: Der Baron ignoriert Agenden. Er erhält {baron_party_vp vp} für jede Partei, deren Chef er ist, und noch einmal so viel, wenn er der dominierenden Partei angehört. Seine Politiker verlassen den Hof genauso wie deine.
            options.baron_leads_empty_party.name:
              english: "Harder: an early Leader"
              translation: "Schwerer: Parteichef von Anfang an"
            options.baron_leads_empty_party.about:
              english: The Baron starts as Leader of the Party with no Neutral Politician.
              translation: Der Baron beginnt als Chef der Partei ohne neutralen Politiker.
            options.baron_joins_neutrals.name:
              english: "Harder: friends everywhere"
              translation: "Schwerer: überall Freunde"
            options.baron_joins_neutrals.about:
              english: The Baron starts with a Politician in each Party that a neutral leads.
              translation: Der Baron beginnt mit einem Politiker in jeder Partei, die ein neutraler Politiker führt.
            options.baron_scores_more.name:
              english: "Harder: rising influence"
              translation: "Schwerer: wachsender Einfluss"
            options.baron_scores_more.about:
              english: From the second King's Day on, and at the end, the Baron scores {baron_harder_party_vp vp} in place of {baron_party_vp}.
              translation: Ab dem zweiten Königstag und bei Spielende erhält der Baron {baron_harder_party_vp vp} statt {baron_party_vp}.
            options.player_leads_empty_party.name:
              english: "Easier: your own Party"
              translation: "Leichter: deine eigene Partei"
            options.player_leads_empty_party.about:
              english: You start as Leader of the Party with no Neutral Politician, if the Baron does not. The Politician comes from your reserve, and earns no benefit.
              translation: Du beginnst als Chef der Partei ohne neutralen Politiker, sofern der Baron diesen Posten nicht einnimmt. Der Politiker kommt aus deiner Reserve und bringt keinen Vorteil.
            procedures.score_baron.steps.parties:
              english: He scores the Parties once more.
              translation: Er wertet die Parteien noch einmal.
            procedures.baron_court_action.name:
              english: The Baron's Court action
              translation: Die Hofaktion des Barons
            procedures.baron_court_action.steps.party:
              english: He puts a Worker from his reserve in a Party. With an empty reserve he cannot take the action.
              translation: Er setzt eine Arbeitskraft aus seiner Reserve in eine Partei. Bei leerer Reserve kann er die Aktion nicht ausführen.
            procedures.baron_court_action.steps.benefit:
              english: He takes the Baron's benefit of that Party.
              translation: Er erhält den Baron-Vorteil dieser Partei.
            procedures.baron_court_action.steps.checks:
              english: Check for the Leader and for the Dominant Party as usual.
              translation: Prüfe wie üblich, wer Parteichef ist und welche Partei dominiert.
            priorities.baron_action_order.prefer.court:
              english: Court.
              translation: Hof.
            priorities.baron_party.name:
              english: Which Party
              translation: Wahl der Partei
            priorities.baron_party.prefer.only_target:
              english: The Party where he would become Leader, if there is just one.
              translation: Die Partei, in der er Chef würde, falls das auf genau eine zutrifft.
            priorities.baron_party.prefer.dominant:
              english: The Dominant Party, if he is not in it.
              translation: Die dominierende Partei, falls er ihr nicht angehört.
            priorities.baron_party.prefer.targets:
              english: A Party where he would become Leader.
              translation: Eine Partei, deren Chef er würde.
            priorities.baron_party.prefer.fewest:
              english: The Party where he has the fewest Politicians.
              translation: Die Partei, in der er die wenigsten Politiker hat.
            priorities.baron_party.prefer.logic_card:
              english: The highest or lowest number, as the Logic card shows. The top Party is 1.
              translation: Die Partei mit der höchsten oder niedrigsten Nummer, je nach Logikkarte. Die oberste Partei hat die 1.
            procedures.baron_court_action.companion.ask.benefit.resolve:
              english: Which Party has he joined?
              translation: Welcher Partei ist er beigetreten?
            procedures.hold_court.companion.unless.leaders.as:
              english: "{player} was Leader: {led}"
              translation: "{player} war Parteichef: {led}"
            verbs.recall_from.companion.ask.if:
              english: Does {player} still have a Politician in the Dominant Party?
              translation: Hat {player} noch einen Politiker in der dominierenden Partei?
            verbs.adjust_court.companion.ask.foreach:
              english: Parties that he joins in this way
              translation: Parteien, denen er so beitritt
            verbs.lead_empty_party.companion.ask.foreach:
              english: Parties that he leads in this way
              translation: Parteien, deren Chef er so wird
            procedures.baron_court_action.log.name:
              english: Court action
              translation: Hofaktion
            procedures.baron_court_action.log.unmet.reserve:
              english: "{player} skips the Court action, since his reserve has no Worker."
              translation: "{player} lässt die Hofaktion aus, da seine Reserve keine Arbeitskraft enthält."
            variables.scoring_has_begun.says:
              english: final scoring has begun
              translation: die Schlusswertung ^hat begonnen
            procedures.baron_court_action.ruling:
              english: For the Logic card, the Parties are numbered from the top.
              translation: Für die Logikkarte werden die Parteien von oben nummeriert.
            functions.baron_agenda.says:
              english: the VP that the Baron scores in place of an Agenda
              translation: der Punktwert, den der Baron anstelle einer Agenda erhält,
            functions.parties_to_lead.says:
              english: "{noun} where one more Politician would give you the lead"
              translation: "{noun}, in {-relative:dat} ein weiterer deiner Politiker Chef würde,"
            verbs.adjust_court.says:
              english: place the starting Politicians of the chosen difficulty options
              translation: setze die Startpolitiker der gewählten Schwierigkeitsoptionen
            verbs.lead_empty_party.says:
              english: put a Worker from your reserve as a Politician in each Party with no Leader
              translation: setze in jede Partei ohne Chef eine Arbeitskraft aus deiner Reserve als Politiker
