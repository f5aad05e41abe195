# Model-translated.
with:
  chaining:
    text:
      de:
        adjectives.chaining:
          english: Chaining
          translation: Ketten{noun}
        fields.chaining:
          english: Chaining
          translation: Kettenplättchen
        procedures.play_tile.steps.chain:
          english: If it is a Chaining tile, finish its action. You may then play a tile that is not Chaining on top of it, even the Special Directive, and take that one's actions. This allows no further Contract. A Chaining tile is never laid as a railway, and counts as an Action tile in every other way.
          translation: Ist es ein Kettenplättchen, schließe seine Aktion ab. Danach darfst du ein weiteres Plättchen darauf spielen und dessen Aktionen ausführen. Es darf kein Kettenplättchen sein; die Sonderdirektive ist erlaubt. Einen weiteren Auftrag darfst du dadurch nicht erfüllen. Ein Kettenplättchen wird nie als Schiene gelegt und zählt ansonsten als Aktionsplättchen.
        procedures.play_tile.labels.yes:
          english: Play another tile on top
          translation: Ein weiteres Plättchen darauf spielen
        verbs.play_on_top.asks.top:
          english: Play which tile on top?
          translation: Welches Plättchen spielst du darauf?
        packs.chaining.name:
          english: Chaining tiles
          translation: Kettenplättchen
        verbs.play_on_top.ruling:
          english: Playing a tile on top of a Chaining tile is optional. The pair fills one slot, and both return on Recharge.
          translation: Du musst kein weiteres Plättchen auf ein Kettenplättchen spielen. Das Paar belegt einen Platz, und beim Nachladen kommen beide zurück.
        verbs.play_on_top.says:
          english: play a tile that is no Chaining tile from your hand on top, and {+take} its actions
          translation: spiele ein Plättchen ohne Verkettung samt seinen Aktionen aus deiner Hand obenauf
    with:
      solo:
        text:
          de:
            procedures.baron_railway.companion.unless.conditions.require:
              english: It is a Chaining tile, which is never a railway.
              translation: Es ist ein Kettenplättchen, und das wird nie als Schiene gelegt.
            baron_rules.baron_chaining.name:
              english: The Baron and Chaining tiles
              translation: Der Baron und Kettenplättchen
            baron_rules.baron_chaining.about:
              english: A Chaining tile always gives the Baron a regular turn. He then uses the tile to its right as if the die had picked it, unless that is the stopblock. Each goes to the end of the row in turn, unless it is laid as a railway.
              translation: Mit einem Kettenplättchen macht der Baron immer einen normalen Zug. Danach nutzt er das Plättchen rechts davon, als hätte der Würfel es bestimmt, außer es ist der Prellbock. Beide kommen nacheinander ans Ende der Reihe, sofern sie nicht als Schiene gelegt werden.
            baron_rules.baron_chaining.companion.unless.baron_use.if:
              english: It was a Chaining tile, and the tile that lay to its right is not the stopblock. He now uses that one.
              translation: Es war ein Kettenplättchen, und das Plättchen, das rechts davon lag, ist nicht der Prellbock. Dieses nutzt er jetzt.
