# Model-translated.
with:
  worlds-fair:
    text:
      de:
        nouns.blueprint.one:
          english: Blueprint
          translation: Blaupause
        nouns.blueprint.gender: feminine
        nouns.blueprint.many:
          english: Blueprints
          translation: Blaupausen
        nouns.invention.one:
          english: Invention
          translation: Erfindung
        nouns.invention.gender: feminine
        nouns.invention.many:
          english: Inventions
          translation: Erfindungen
        nouns.pavilion.one:
          english: Pavilion
          translation: [Pavillon, Pavillon, Pavillon, Pavillons]
        nouns.pavilion.gender: masculine
        nouns.pavilion.many:
          english: Pavilions
          translation: Pavillons
        fields.cost:
          english: cost
          translation: Preis
        fields.bonus:
          english: bonus
          translation: Bonus
        chapters.fair.name:
          english: World's Fair
          translation: Weltausstellung
        chapters.fair.about:
          english: Draw up Blueprints, and turn them into Inventions at the Fair. Put its three Pavilions beside the map.
          translation: Zeichne Blaupausen und mache daraus auf der Ausstellung Erfindungen. Legt die drei Pavillons neben den Spielplan.
        resources.blueprint.name:
          english: Blueprints
          translation: Blaupausen
        resources.blueprint.about:
          english: Blueprints pay for Inventions. They cannot be converted, and score nothing.
          translation: Mit Blaupausen bezahlst du Erfindungen. Sie lassen sich nicht umwandeln und bringen keine Punkte.
        places.invention_pile.one: [der Erfindungsstapel, den Erfindungsstapel, dem Erfindungsstapel, des Erfindungsstapels]
        places.invention_pile.name:
          english: the pile of Inventions
          translation: der Erfindungsstapel
        pavilions.pavilion_1.name:
          english: Pavilion of Trade
          translation: Pavillon des Handels
        pavilions.pavilion_2.name:
          english: Pavilion of Labour
          translation: Pavillon der Arbeit
        pavilions.pavilion_3.name:
          english: Pavilion of Science
          translation: Pavillon der Wissenschaft
        inventions.I1.name:
          english: Cash register
          translation: Registrierkasse
        inventions.I2.name:
          english: Rock drill
          translation: Gesteinsbohrer
        inventions.I3.name:
          english: Telegraph
          translation: Telegraf
        inventions.I4.name:
          english: Steam governor
          translation: Fliehkraftregler
        inventions.I5.name:
          english: Typewriter
          translation: Schreibmaschine
        inventions.I6.name:
          english: Dynamo
          translation: Dynamo
        inventions.I7.name:
          english: Air brake
          translation: Druckluftbremse
        inventions.I8.name:
          english: Spectroscope
          translation: Spektroskop
        inventions.I9.name:
          english: X-ray tube
          translation: Röntgenröhre
        rules.drawing_office.name:
          english: Drawing office
          translation: Zeichenbüro
        action_tiles.W_directive.name:
          english: Special Directive
          translation: Sonderdirektive
        score_categories.fair_score.name:
          english: medals
          translation: Medaillen
        panels.fair.name:
          english: The Fair
          translation: Die Ausstellung
        panels.fair.columns.where:
          english: where
          translation: wo
        panels.players.columns.blueprints:
          english: Blueprints
          translation: Blaupausen
        events.exhibit.after:
          english: after exhibiting an Invention
          translation: nachdem du eine Erfindung ausgestellt hast
        events.exhibit.log:
          english: "{player} exhibits: {invention:full}."
          translation: "{player} stellt aus: {invention:full}."
        decisions.main_action.options.exhibit:
          english: "Exhibit: show an Invention, or draw up Blueprints."
          translation: "Ausstellen: Zeige eine Erfindung oder zeichne Blaupausen."
        decisions.exhibit.name:
          english: Exhibit
          translation: Ausstellen
        decisions.exhibit.says:
          english: Exhibit
          translation: stelle aus
        decisions.exhibit.with.discount:
          english: "{discount blueprint} off"
          translation: "{discount blueprint} Rabatt"
        decisions.exhibit.about:
          english: Do one of these.
          translation: Wähle eine dieser Möglichkeiten.
        decisions.exhibit.options.show:
          english: Pay for an Invention in a Pavilion, and put it by your board. Refill the Pavilion, then take its bonus. The Invention works for you from now on.
          translation: Bezahle eine Erfindung in einem Pavillon und lege sie neben dein Bureautableau. Fülle den Pavillon auf und nimm dann seinen Bonus. Die Erfindung wirkt von nun an für dich.
        decisions.exhibit.options.draft:
          english: Gain {drafted_blueprints blueprint}.
          translation: Erhalte {drafted_blueprints blueprint}.
        decisions.exhibit.labels.show:
          english: Show an Invention
          translation: Eine Erfindung zeigen
        decisions.exhibit.asks.invention:
          english: Which Invention?
          translation: Welche Erfindung?
        verbs.award_medals.name:
          english: Medals
          translation: Medaillen
        verbs.award_medals.about:
          english: At the end, having {medal_counts} Inventions scores {medal_vp} VP, in that order.
          translation: Bei Spielende bringen {medal_counts:or} Erfindungen jeweils {medal_vp:or} SP.
        procedures.setup.steps.fair:
          english: Shuffle the Inventions into a face-down pile, and put one in each Pavilion.
          translation: Mischt die Erfindungen zu einem verdeckten Stapel und legt in jeden Pavillon eine.
        procedures.score_player.steps.fair:
          english: Score the medals for your Inventions.
          translation: Werte die Medaillen für deine Erfindungen.
        packs.worlds-fair.name:
          english: World's Fair
          translation: Weltausstellung
    with:
      solo:
        text:
          de:
            action_types.exhibiting.name:
              english: Exhibit
              translation: Ausstellen
            baron_rules.baron_at_the_fair.name:
              english: The Baron at the Fair
              translation: Der Baron auf der Ausstellung
            chapters.solo_fair.name:
              english: The Baron at the Fair
              translation: Der Baron auf der Ausstellung
            chapters.solo_fair.about:
              english: He ignores what Inventions and Pavilions do, and scores medals as you do.
              translation: Er ignoriert die Wirkung von Erfindungen und Pavillons und wertet Medaillen so wie du.
            procedures.score_baron.steps.fair:
              english: He scores the medals for his Inventions.
              translation: Er wertet die Medaillen für seine Erfindungen.
            procedures.baron_exhibit.name:
              english: The Baron exhibits
              translation: Der Baron stellt aus
            procedures.baron_exhibit.steps.draft:
              english: He gains {drafted_blueprints blueprint}.
              translation: Er erhält {drafted_blueprints blueprint}.
            procedures.baron_exhibit.steps.show:
              english: If he can pay for an Invention, he takes it. Refill its Pavilion.
              translation: Kann er eine Erfindung bezahlen, nimmt er sie. Fülle ihren Pavillon auf.
            priorities.baron_action_order.prefer.exhibit:
              english: Exhibit.
              translation: Ausstellen.
            priorities.baron_invention.name:
              english: Which Invention
              translation: Wahl der Erfindung
            priorities.baron_invention.prefer.dearest:
              english: The dearest.
              translation: Die teuerste.
            priorities.baron_invention.prefer.logic_card:
              english: That in the last or the first Pavilion, as the Logic card shows the highest or lowest number.
              translation: Die Erfindung im letzten Pavillon, wenn die Logikkarte die höchste Nummer zeigt, sonst die im ersten.
