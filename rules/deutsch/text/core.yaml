# Model-translated.
with:
  core:
    text:
      de:
        nouns.player.one:
          english: player
          translation: [Spieler, Spieler, Spieler, Spielers]
        nouns.player.gender: masculine
        nouns.player.many:
          english: players
          translation: [Spieler, Spieler, Spielern, Spieler]
        nouns.place.one:
          english: place
          translation: [Bereich, Bereich, Bereich, Bereichs]
        nouns.place.gender: masculine
        nouns.place.many:
          english: places
          translation: [Bereiche, Bereiche, Bereichen, Bereiche]
        nouns.area.one:
          english: area
          translation: [Bereich, Bereich, Bereich, Bereichs]
        nouns.area.gender: masculine
        nouns.area.many:
          english: areas
          translation: [Bereiche, Bereiche, Bereichen, Bereiche]
        nouns.thing.one:
          english: thing
          translation: [Element, Element, Element, Elements]
        nouns.thing.gender: neuter
        nouns.thing.many:
          english: things
          translation: [Elemente, Elemente, Elementen, Elemente]
        nouns.number.one:
          english: number
          translation: Zahl
        nouns.number.gender: feminine
        nouns.number.many:
          english: numbers
          translation: Zahlen
        nouns.point.many:
          english: points
          translation: SP
        nouns.time.one:
          english: time
          translation: Mal
        nouns.time.gender: neuter
        nouns.time.many:
          english: times
          translation: Mal
        nouns.me.one:
          english: you
          translation: [du, dich, dir, von dir]
        nouns.nothing.one:
          english: nothing
          translation: nichts
        nouns.ability.one:
          english: your abilities
          translation: [deine Fähigkeiten, deine Fähigkeiten, deinen Fähigkeiten, deiner Fähigkeiten]
        fields.abilities:
          english: effect
          translation: Effekt
        fields.now:
          english: immediate effect
          translation: Soforteffekt
        fields.scores:
          english: final score
          translation: Schlusswertung
        fields.hidden:
          english: hidden
          translation: verdeckt
        fields.private:
          english: private
          translation: geheim
        phrases.log.gain:
          english: "{player} gains {amount resource}."
          translation: "{player} erhält {amount resource:acc}."
        phrases.translation: Der deutsche Text wurde von einem Sprachmodell übersetzt. Die Begriffe können von denen in deiner Anleitung abweichen.
        phrases.as_many_twice: doppelt so viele {things}, wie {number} beträgt,
        phrases.half_count: die halbe Anzahl {things:gen.many.the} (abgerundet)
        phrases.without_unlisted: "{noun} ohne das Merkmal „{name}“"
        phrases.labelled: "{label}: {text:sentence}"
        phrases.copies:
          english: "{count} copies"
          translation: "{count} Exemplare"
        phrases.office.whose: "{noun}, in {-relative:dat} du das Amt „{office}“ hast,"
        phrases.office.vacant: niemand ^hat bei {subject:dat} das Amt „{office}“
        phrases.office.held: jemand ^hat bei {subject:dat} das Amt „{office}“
        phrases.office.take: nimm bei {subject:dat} das Amt „{office}“ ein
        phrases.log.pay:
          english: "{player} pays {amount resource}."
          translation: "{player} zahlt {amount resource:acc}."
        phrases.log.lose:
          english: "{player} loses {amount resource}."
          translation: "{player} verliert {amount resource:acc}."
        phrases.log.candidates:
          english: "{priority}. The candidates: {kept}."
          translation: "{priority}: Möglich sind {kept:nom}."
        phrases.log.narrowed:
          english: "→ {preference} Ruled out: {dropped}. Left: {kept}."
          translation: "→ {preference} Damit scheid{-et} {dropped:nom} aus; es bleib{-t} {kept:nom}."
        phrases.choose_option:
          english: Choose one
          translation: Wähle eine Möglichkeit
        phrases.decline:
          english: Decline
          translation: Verzichten
        phrases.yes_answer:
          english: "yes"
          translation: ja
        phrases.no_answer:
          english: "no"
          translation: nein
        phrases.plain:
          english: plain
          translation: ohne Symbol
        phrases.house_ruling:
          english: House ruling
          translation: Hausregel
        phrases.reference:
          english: Rule reference
          translation: Regelreferenz
        phrases.contents:
          english: Contents
          translation: Inhalt
        phrases.further_components:
          english: Further rules and components
          translation: Weitere Regeln und Spielmaterial
        phrases.changes:
          english: Options and changes
          translation: Optionen und Änderungen
        phrases.rulings:
          english: Further house rulings
          translation: Weitere Hausregeln
        phrases.preface:
          english: This is an unofficial reference, generated from the same rules that the playable game runs on. Where it differs from the rulebook in your box, trust the rulebook.
          translation: Dies ist eine inoffizielle Referenz. Sie wird aus denselben Regeln erzeugt, nach denen das spielbare Programm läuft. Wo sie von der Anleitung in deiner Schachtel abweicht, gilt die Anleitung.
        phrases.stand_ins:
          english: "Whatever is marked † is a stand-in: we could not find out what the published game says, so we made something up that plays well. A house ruling settles a question that our sources leave open."
          translation: "Alles, was mit † markiert ist, ist ein Platzhalter: Wir konnten nicht herausfinden, was im veröffentlichten Spiel steht, und haben uns etwas ausgedacht, das sich gut spielt. Eine Hausregel klärt eine Frage, die unsere Quellen offenlassen."
        phrases.footnote:
          english: † A stand-in, not taken from the published game.
          translation: † Ein Platzhalter, der nicht aus dem veröffentlichten Spiel stammt.
        phrases.play.commands:
          english: "Type a number, or: board · why · text NAME · log · turns · hint · undo · help · quit"
          translation: "Gib eine Zahl ein, oder: plan · warum · text NAME · log · züge · tipp · rückgängig · hilfe · ende"
        phrases.play.word.board:
          english: board
          translation: plan
        phrases.play.word.why:
          english: why
          translation: warum
        phrases.play.word.text:
          english: text
          translation: text
        phrases.play.word.log:
          english: log
          translation: log
        phrases.play.word.undo:
          english: undo
          translation: rückgängig
        phrases.play.word.help:
          english: help
          translation: hilfe
        phrases.play.word.quit:
          english: quit
          translation: ende
        phrases.play.help.board:
          english: "shows the whole table, or the part that you name after it: {panels}"
          translation: "zeigt den ganzen Tisch oder den Teil, den du dahinter nennst: {panels}"
        phrases.play.help.why:
          english: explains the last turn of an automatic opponent
          translation: erklärt den letzten Zug eines automatischen Gegners
        phrases.play.help.text:
          english: gives the text of a component or rule, by its id or name
          translation: zeigt den Text eines Spielelements oder einer Regel, nach Kennung oder Name
        phrases.play.help.log:
          english: shows all that has happened
          translation: zeigt alles, was bisher geschehen ist
        phrases.play.help.undo:
          english: takes back the last choice
          translation: nimmt die letzte Entscheidung zurück
        phrases.play.help.help:
          english: shows this; a command's first letters are enough
          translation: zeigt diese Hilfe; die ersten Buchstaben eines Befehls genügen
        phrases.play.help.quit:
          english: stops; the game is saved after every move
          translation: beendet das Programm; die Partie wird nach jedem Schritt gespeichert
        phrases.play.unknown:
          english: That is neither a choice from 1 to {most} nor a command.
          translation: Das ist weder eine Zahl von 1 bis {most} noch ein Befehl.
        phrases.play.not_found:
          english: Nothing here is called {name}.
          translation: Hier heißt nichts {name}.
        phrases.play.nothing_to_explain:
          english: No automatic opponent has moved yet.
          translation: Bisher hat kein automatischer Gegner gezogen.
        phrases.play.nothing_to_undo:
          english: There is nothing to take back.
          translation: Es gibt nichts zurückzunehmen.
        phrases.play.undo_warning:
          english: Something was drawn or rolled since that choice, and you have seen it. Take it back anyway? ({yes}/{no})
          translation: Seit dieser Entscheidung wurde etwas gezogen oder gewürfelt, und du hast es gesehen. Trotzdem zurücknehmen? ({yes}/{no})
        phrases.play.undone:
          english: Taken back.
          translation: Zurückgenommen.
        phrases.play.saved:
          english: "The game is saved. To go on: {command}"
          translation: "Die Partie ist gespeichert. So geht es weiter: {command}"
        phrases.play.followed:
          english: The game has gone on in another window, and those moves are kept.
          translation: Die Partie wurde in einem anderen Fenster fortgesetzt; diese Züge bleiben erhalten.
        phrases.play.ask_again:
          english: What you typed was not used. This is how the game stands now.
          translation: Deine Eingabe wurde nicht verwendet. So steht die Partie jetzt.
        phrases.play.kept_beside:
          english: Another program has changed {file}, which is left as it is. This game is saved to {other} from now on.
          translation: Ein anderes Programm hat {file} geändert; die Datei bleibt, wie sie ist. Diese Partie wird ab jetzt in {other} gespeichert.
        phrases.play.kept_meanwhile:
          english: "{file} cannot be written; another program may have it open. Until it can be, the game is saved to {other}."
          translation: "{file} lässt sich nicht schreiben; vielleicht hat ein anderes Programm die Datei geöffnet. Bis es wieder geht, wird die Partie in {other} gespeichert."
        phrases.play.not_saved:
          english: The game cannot be saved, to {file} or beside it. You may play on, and saving is tried again at every move.
          translation: Die Partie lässt sich weder in {file} noch daneben speichern. Du kannst weiterspielen; nach jedem Schritt wird es erneut versucht.
        phrases.play.saved_again:
          english: The game is saved to {file} again.
          translation: Die Partie wird wieder in {file} gespeichert.
        phrases.play.final_scores:
          english: Final scores
          translation: Endstand
        phrases.play.total:
          english: Total
          translation: Summe
        phrases.play.winners:
          english: "Won by: {players}"
          translation: "Sieg: {players}"
        phrases.serve.workshop:
          english: Workshop
          translation: Werkstatt
        phrases.serve.table:
          english: Table
          translation: Tisch
        phrases.serve.packs:
          english: Packs
          translation: Pakete
        phrases.serve.language:
          english: Language
          translation: Sprache
        phrases.serve.apply:
          english: Apply
          translation: Übernehmen
        phrases.serve.search:
          english: Search components
          translation: Spielmaterial durchsuchen
        phrases.serve.own:
          english: From your packs
          translation: Aus deinen Paketen
        phrases.serve.found:
          english: "Shown: {shown} of {found}"
          translation: "Angezeigt: {shown} von {found}"
        phrases.serve.last_good:
          english: The packs have errors. What you see is the last version that had none.
          translation: Die Pakete enthalten Fehler. Du siehst die letzte fehlerfreie Fassung.
        phrases.serve.warnings:
          english: "Warnings: {count}"
          translation: "Warnungen: {count}"
        phrases.serve.origins:
          english: Where its values come from
          translation: Woher die Werte stammen
        phrases.serve.scratch:
          english: Scratch box
          translation: Notizblock
        phrases.serve.scratch_hint:
          english: Type YAML as in a pack, without the header. Nothing here is saved.
          translation: Schreibe YAML wie in einem Paket, aber ohne Kopf. Hier wird nichts gespeichert.
        phrases.serve.to_scratch:
          english: Copy to the scratch box
          translation: In den Notizblock kopieren
        phrases.serve.downloads:
          english: Print
          translation: Drucken
        phrases.serve.new_game:
          english: New game
          translation: Neue Partie
        phrases.serve.players:
          english: Players, bots included
          translation: Spieler, einschließlich Bots
        phrases.serve.bots:
          english: Bots
          translation: Bots
        phrases.serve.seed:
          english: Seed (optional)
          translation: Zufallszahl (optional)
        phrases.serve.start:
          english: Start
          translation: Starten
        phrases.serve.saved_games:
          english: Saved games
          translation: Gespeicherte Partien
        phrases.serve.log:
          english: Log
          translation: Verlauf
        phrases.serve.whole_log:
          english: Show the whole log
          translation: Ganzen Verlauf zeigen
        phrases.serve.why:
          english: Why?
          translation: Warum?
        phrases.serve.undo:
          english: Undo
          translation: Rückgängig
        phrases.serve.undo_warning:
          english: Something was drawn or rolled since that choice, and you have seen it. Take it back anyway?
          translation: Seit dieser Entscheidung wurde etwas gezogen oder gewürfelt, und du hast es gesehen. Trotzdem zurücknehmen?
        phrases.serve.zoom:
          english: Zoom
          translation: Zoom
        phrases.serve.cost:
          english: "Cost: {amounts}"
          translation: "Kosten: {amounts}"
        phrases.serve.least_cost:
          english: "Cost: {amounts} or more"
          translation: "Kosten: {amounts} oder mehr"
        phrases.serve.stale:
          english: That click was made on an outdated page, and has changed nothing.
          translation: Dieser Klick kam von einer veralteten Seite und hat nichts geändert.
        phrases.serve.offline:
          english: The server does not answer. Start it again, and nothing will be lost.
          translation: Der Server antwortet nicht. Starte ihn neu; es geht nichts verloren.
        phrases.automatic:
          english: "{player}"
          translation: "{player}"
        phrases.details:
          english: details
          translation: Details
        phrases.unofficial:
          english: Unofficial; made by fans.
          translation: Inoffiziell; von Fans erstellt.
        phrases.withheld:
          english: This edition holds only what we know of the published game. Whatever we could not find out is left out, or shown as a question mark. A house ruling settles a question that our sources leave open.
          translation: Diese Ausgabe enthält nur, was wir vom veröffentlichten Spiel wissen. Was wir nicht herausfinden konnten, fehlt oder erscheint als Fragezeichen. Eine Hausregel klärt eine Frage, die unsere Quellen offenlassen.
        phrases.withheld_footnote:
          english: A question mark stands for what we do not know.
          translation: Ein Fragezeichen steht für etwas, das wir nicht wissen.
        phrases.search:
          english: Search the rules
          translation: Regeln durchsuchen
        phrases.no_match:
          english: Nothing matches that.
          translation: Keine Treffer.
        phrases.glossary:
          english: Glossary
          translation: Glossar
        phrases.glossary_note:
          english: "Beside each term: {languages}."
          translation: "Neben jedem Begriff: {languages}."
        phrases.index:
          english: Index
          translation: Register
        phrases.player_counts:
          english: By number of players
          translation: Nach Spielerzahl
        phrases.aids:
          english: Player aids
          translation: Spielhilfen
        phrases.tiles:
          english: Tiles to print
          translation: Plättchen zum Ausdrucken
        phrases.no_tiles:
          english: There are no tiles to print.
          translation: Es gibt keine Plättchen zum Ausdrucken.
        phrases.board:
          english: Board
          translation: Spielplan
        phrases.board_printing:
          english: Print at 100%, on one side. Cut each sheet along the top and the left edge of its picture, and paste it over its neighbours there, so that the targets are whole again.
          translation: Drucke einseitig in 100 % Größe. Schneide jedes Blatt am oberen und am linken Bildrand ab und klebe es dort so auf seine Nachbarn, dass die Passmarken wieder vollständig sind.
        phrases.printing_fronts:
          english: Print at 100%. The sizes are ours, and may differ from those in your box.
          translation: Drucke in 100 % Größe. Die Maße stammen von uns und können von denen in deiner Schachtel abweichen.
        phrases.printing:
          english: Print at 100%, on both sides, flipping on the long edge. The sizes are ours, and may differ from those in your box.
          translation: Drucke beidseitig in 100 % Größe, über die lange Kante gewendet. Die Maße stammen von uns und können von denen in deiner Schachtel abweichen.
        phrases.diff.added:
          english: Added
          translation: Neu
        phrases.diff.changed:
          english: Changed
          translation: Geändert
        phrases.diff.removed:
          english: Removed
          translation: Entfernt
        phrases.diff.before:
          english: Before
          translation: Vorher
        phrases.diff.after:
          english: After
          translation: Nachher
        phrases.diff.nothing:
          english: It changes no rule.
          translation: Es ändert keine Regel.
        phrases.page:
          english: p.
          translation: S.
        phrases.see_reference:
          english: § gives a section of the reference.
          translation: § verweist auf einen Abschnitt der Referenz.
        phrases.flow_test:
          english: "{title}: is all of this so?"
          translation: "{title}: Trifft all dies zu?"
        phrases.preferences:
          english: Preferences
          translation: Prioritäten
        phrases.preferences_note:
          english: Read each list from the top. Keep only the options that meet a line; if none does, skip that line. Stop when one option is left.
          translation: Lies jede Liste von oben. Behalte nur die Möglichkeiten, auf die eine Zeile zutrifft; trifft sie auf keine zu, überspringe sie. Höre auf, sobald nur noch eine Möglichkeit übrig ist.
        phrases.box.title:
          english: Before setup
          translation: Vor dem Aufbau
        phrases.box.then:
          english: Setting up
          translation: Aufbau
        phrases.box.take_out:
          english: "Take out:"
          translation: "Aussortieren:"
        phrases.box.put_in:
          english: "Put in:"
          translation: "Hinzufügen:"
        phrases.box.changed:
          english: "Use the new version of:"
          translation: "In der neuen Fassung verwenden:"
        phrases.box.for_each_player:
          english: "{things} for each player"
          translation: "{things} pro Spieler"
        phrases.companion.title:
          english: Companion
          translation: Spielbegleiter
        phrases.companion.needs_script:
          english: This page needs JavaScript. Open it in a browser, rather than in a preview.
          translation: Diese Seite braucht JavaScript. Öffne sie in einem Browser statt in einer Vorschau.
        phrases.companion.back:
          english: Back
          translation: Zurück
        phrases.companion.menu:
          english: Menu
          translation: Menü
        phrases.companion.rule:
          english: Rule
          translation: Regel
        phrases.companion.person:
          english: Player
          translation: Spieler
        phrases.companion.automatic:
          english: Opponent
          translation: Gegner
        phrases.companion.players:
          english: Players
          translation: Spieler
        phrases.companion.variants:
          english: Variants
          translation: Varianten
        phrases.companion.box:
          english: Before you start
          translation: Bevor du anfängst
        phrases.companion.yes:
          english: "Yes"
          translation: Ja
        phrases.companion.no:
          english: "No"
          translation: Nein
        phrases.companion.next:
          english: Next
          translation: Weiter
        phrases.companion.how_many:
          english: How many are there to choose from?
          translation: Wie viele stehen zur Wahl?
        phrases.companion.none:
          english: None
          translation: Keine
        phrases.companion.just_one:
          english: One
          translation: Genau eine
        phrases.companion.several:
          english: Several
          translation: Mehrere
        phrases.companion.none_at_all:
          english: There is none
          translation: Es gibt keine
        phrases.companion.one_left:
          english: One is left
          translation: Eine ist übrig
        phrases.companion.still_tied:
          english: Still several
          translation: Noch mehrere
        phrases.companion.how_to_prefer:
          english: Keep those that fit. If none does, keep them all.
          translation: Behalte die Möglichkeiten, die passen. Passt keine, behalte alle.
        phrases.companion.no_more:
          english: That is all
          translation: Das ist alles
        phrases.companion.something_else:
          english: Something else
          translation: Etwas anderes
        phrases.companion.which_one:
          english: Which one is it?
          translation: Was davon ist es?
        phrases.companion.which_several:
          english: What do they show? Tap each.
          translation: Was zeigen sie? Tippe alles an.
        phrases.companion.impossible:
          english: Not possible this time.
          translation: Diesmal nicht möglich.
        phrases.companion.choose_again:
          english: That one will not do. Leave it out, and choose again.
          translation: Das geht nicht. Lass diese Möglichkeit weg und wähle erneut.
        phrases.companion.exceptions:
          english: Tick only if it is so
          translation: Nur ankreuzen, wenn es zutrifft
        phrases.companion.rolled:
          english: "Die:"
          translation: "Würfel:"
        phrases.companion.other_buttons:
          english: Something else happens
          translation: Etwas anderes geschieht
        phrases.companion.correct:
          english: Correct the counters
          translation: Zähler korrigieren
        phrases.companion.unkept:
          english: "tap the counters on that page, and correct this one:"
          translation: "tippe auf jener Seite die Zähler an und korrigiere diesen:"
        phrases.companion.finished:
          english: Nothing more to do.
          translation: Es ist nichts mehr zu tun.
        phrases.companion.over:
          english: "The game is over."
          translation: "Die Partie ist zu Ende."
        phrases.companion.read_on:
          english: Read on
          translation: Weiterlesen
        phrases.companion.whether:
          english: Is it so that {it}?
          translation: "Trifft das zu: {it}?"
        phrases.companion.candidates:
          english: How many are there to choose from? Look for {it}.
          translation: "Wie viele stehen zur Wahl? Infrage kommen {it}."
        phrases.companion.addressed:
          english: "{player}: {it}"
          translation: "{player}: {it}"
        phrases.companion.extra:
          english: "{it}: extra from your abilities"
          translation: "{it}: zusätzlich durch deine Fähigkeiten"
        phrases.companion.total:
          english: Total
          translation: Summe
        phrases.companion.winners:
          english: "Won by:"
          translation: "Sieg:"
        phrases.companion.score_again:
          english: Score again
          translation: Neu werten
        phrases.companion.stored:
          english: This browser keeps the game after every tap. To go on with another device, save it to a file and open that there.
          translation: Dieser Browser speichert die Partie nach jedem Antippen. Um auf einem anderen Gerät weiterzuspielen, speichere sie in einer Datei und öffne diese dort.
        phrases.companion.export:
          english: Save the game to a file
          translation: Partie in einer Datei speichern
        phrases.companion.import:
          english: Open a saved game
          translation: Gespeicherte Partie öffnen
        phrases.companion.new_game:
          english: New game
          translation: Neue Partie
        phrases.companion.not_stored:
          english: This browser cannot keep the game. Save it to a file before you close the page.
          translation: Dieser Browser kann die Partie nicht speichern. Speichere sie in einer Datei, bevor du die Seite schließt.
        phrases.companion.bad_file:
          english: That is not a game saved by this page. Nothing has changed.
          translation: Diese Datei ist keine von dieser Seite gespeicherte Partie. Es wurde nichts geändert.
        phrases.companion.other_packs:
          english: "Nothing has changed, since that game uses other packs:"
          translation: "Es wurde nichts geändert, denn diese Partie verwendet andere Pakete:"
        phrases.companion.fault:
          english: The page cannot go on from here. Back returns to the last step.
          translation: Die Seite kommt hier nicht weiter. „Zurück“ führt zum letzten Schritt.
        phrases.companion.endless:
          english: These rules set one another off without end.
          translation: Diese Regeln lösen einander endlos aus.
        phrases.example:
          english: Example
          translation: Beispiel
        phrases.examples:
          english: Further examples
          translation: Weitere Beispiele
        phrases.example_setup:
          english: set it up as {player}
          translation: baue es als {player} auf
        phrases.log.and:
          english: and
          translation: und
        phrases.log.because:
          english: "{deed} ({cause})."
          translation: "{deed} ({cause})."
        phrases.log.detailed:
          english: "{name}, {detail}"
          translation: "{name}: {detail}"
        phrases.log.itemized:
          english: "{deed}: {shares}."
          translation: "{deed}: {shares}."
        phrases.log.share:
          english: "{amount} for {thing}"
          translation: "{amount} für {thing:acc}"
        phrases.log.turn:
          english: Turn {number} · {player}
          translation: Zug {number} · {player}
        phrases.log.turn_with:
          english: "{turn}: {actions}"
          translation: "{turn}: {actions}"
        phrases.log.summed_up:
          english: "{heading} ({amounts})"
          translation: "{heading} ({amounts})"
        phrases.log.as_well_as:
          english: "{first}, and {last}"
          translation: "{first} sowie {last}"
        phrases.log.sole_item:
          english: "{deed}, all for {thing}."
          translation: "{deed}, und zwar für {thing:acc}."
        phrases.log.to:
          english: to {name}
          translation: in {name:acc}
        phrases.log.from:
          english: from {name}
          translation: von {name:dat}
        phrases.log.to_nothing:
          english: out of the game
          translation: aus dem Spiel
        phrases.log.marks:
          english: "[{summary}]"
          translation: ({summary})
        phrases.log.face_down:
          english: a face-down {noun}
          translation: "{-ein} verdeckt{-e:mixed} {noun:mixed}"
        phrases.log.moves:
          english: "{player} moves {things} {from} {to}."
          translation: "{player} legt {things:acc} {from} {to}."
        phrases.log.fetches: "{player} nimmt {things:acc} {from} {to}."
        phrases.log.several: "{-der} {noun:weak}"
        phrases.log.goes:
          english: "{things} goes {from} {to}."
          translation: "{things} wandert {from} {to}."
        phrases.log.go:
          english: "{things} go {from} {to}."
          translation: "{things} wandern {from} {to}."
        phrases.log.owns:
          english: "{player} takes {things}."
          translation: "{player} nimmt {things:acc}."
        phrases.log.disowns:
          english: Nobody owns {things} any more.
          translation: Niemand besitzt mehr {things:acc}.
        phrases.log.chooses:
          english: "{player} chooses {chosen}."
          translation: "{player} wählt {chosen}."
        phrases.log.chosen:
          english: "{thing}"
          translation: "{thing:acc}"
        phrases.log.lone_candidate:
          english: "{priority}. Only {kept} is possible."
          translation: "{priority}: Möglich ist nur {kept:nom}."
        phrases.log.announces:
          english: "{player} sets off “{event}”."
          translation: "{player} löst „{event}“ aus."
        phrases.log.announces_with:
          english: "{player} sets off “{event}” for {particulars}."
          translation: "{player} löst „{event}“ für {particulars} aus."
        phrases.log.particular:
          english: "{it}"
          translation: "{it:acc}"
        phrases.log.named_action:
          english: “{name}”
          translation: „{name}“
        phrases.log.an_action:
          english: an action
          translation: eine Aktion
        phrases.log.skips.choose:
          english: "{player} skips {action}, since there is no {things} to choose."
          translation: "{player} lässt {action} aus, da nichts zur Wahl steht ({things})."
        phrases.log.skips.pay:
          english: "{player} skips {action}, being unable to pay {amounts}."
          translation: "{player} kann {amounts} nicht zahlen und lässt {action} aus."
        phrases.log.skips.amount:
          english: "{amount resource}"
          translation: "{amount resource:acc}"
        phrases.log.skips.require:
          english: "{player} skips {action}, since the condition “{condition}” is not met."
          translation: "{player} lässt {action} aus, da die Bedingung „{condition}“ nicht erfüllt ist."
        phrases.log.of_thing.number.up:
          english: "{player} raises the {field} of {thing} from {before} to {after}."
          translation: "{player} erhöht bei {thing:dat} den Wert „{field}“ von {before} auf {after}."
        phrases.log.of_thing.number.down:
          english: "{player} lowers the {field} of {thing} from {before} to {after}."
          translation: "{player} senkt bei {thing:dat} den Wert „{field}“ von {before} auf {after}."
        phrases.log.of_thing.condition.up:
          english: "{player} marks {thing} as “{field}”."
          translation: "{player} markiert {thing:acc} als „{field}“."
        phrases.log.of_thing.condition.down:
          english: "{player} takes the mark “{field}” off {thing}."
          translation: "{player} entfernt die Markierung „{field}“ von {thing:dat}."
        phrases.log.of_thing.thing.up:
          english: "{player} makes {after} the {field} of {thing}."
          translation: "{player} bestimmt für {thing:acc} {after:acc} als „{field}“."
        phrases.log.of_thing.thing.down:
          english: "{before} is no longer the {field} of {thing}."
          translation: "{before} gilt für {thing:acc} nicht mehr als „{field}“."
        phrases.log.of_player.number.up:
          english: "{player} raises their {field} from {before} to {after}."
          translation: "{player} erhöht den eigenen Wert „{field}“ von {before} auf {after}."
        phrases.log.of_player.number.down:
          english: "{player} lowers their {field} from {before} to {after}."
          translation: "{player} senkt den eigenen Wert „{field}“ von {before} auf {after}."
        phrases.log.of_player.condition.up:
          english: "{player} gets the mark “{field}”."
          translation: "{player} erhält die Markierung „{field}“."
        phrases.log.of_player.condition.down:
          english: "{player} loses the mark “{field}”."
          translation: "{player} verliert die Markierung „{field}“."
        phrases.log.of_player.thing.up:
          english: "{player} makes {after} their {field}."
          translation: "{player} bestimmt für sich {after:acc} als „{field}“."
        phrases.log.of_player.thing.down:
          english: "{player} no longer has {before} as their {field}."
          translation: "{player} hat {before:acc} nicht mehr als „{field}“."
        phrases.log.of_game.number.up:
          english: The count “{field}” rises from {before} to {after}.
          translation: Der Zähler „{field}“ steigt von {before} auf {after}.
        phrases.log.of_game.number.down:
          english: The count “{field}” falls from {before} to {after}.
          translation: Der Zähler „{field}“ sinkt von {before} auf {after}.
        phrases.log.of_game.condition.up:
          english: From now on, “{field}” holds.
          translation: Ab jetzt gilt „{field}“.
        phrases.log.of_game.condition.down:
          english: “{field}” holds no longer.
          translation: „{field}“ gilt nicht mehr.
        phrases.log.of_game.thing.up:
          english: The mark “{field}” passes to {after}.
          translation: Die Markierung „{field}“ geht an {after:acc}.
        phrases.log.of_game.thing.down:
          english: "{before} loses the mark “{field}”."
          translation: "{before} verliert die Markierung „{field}“."
        kinds.areas.log.unnamed:
          english: the {name}
          translation: "{-der} {noun} „{name}“"
        phrases.play.word.turns:
          english: turns
          translation: züge
        phrases.play.help.turns:
          english: sums up each turn in a line; with a turn's number after it, unfolds that turn with its reasons
          translation: fasst jeden Zug in einer Zeile zusammen; mit einer Zugnummer dahinter zeigt es diesen Zug samt Begründungen
        phrases.play.no_such_turn:
          english: There is no turn {number}.
          translation: Es gibt keinen Zug {number}.
        phrases.particulars.topics.players:
          english: Players
          translation: Spieler
        phrases.particulars.topics.course:
          english: The course of the game
          translation: Spielablauf
        phrases.particulars.topics.winning:
          english: Who wins
          translation: Wer gewinnt
        phrases.particulars.players:
          english: The game is for {fewest} to {most}
          translation: Das Spiel ist für {fewest} bis {most}
        phrases.particulars.players_exactly:
          english: The game is for exactly {most}
          translation: Das Spiel ist für genau {most}
        phrases.particulars.seats:
          english: "the number of seats, automatic ones included: {number}"
          translation: "die Zahl der Plätze, einschließlich der automatischen: {number}"
        phrases.particulars.score:
          english: "your final score: {points}"
          translation: "dein Endstand: {points}"
        phrases.particulars.categories:
          english: "the lines of your score sheet: {things}"
          translation: "die Zeilen deines Wertungsbogens: {things}"
        phrases.particulars.points:
          english: "what each line of the score sheet counts: {points}"
          translation: "was jede Zeile des Wertungsbogens zählt: {points}"
        phrases.particulars.wins:
          english: at the end of the game, you win if {condition}
          translation: "du gewinnst bei Spielende unter dieser Bedingung: {condition:sentence}"
        phrases.particulars.wins_by_case:
          english: each seat is judged at the end of the game. If {case}, you win if {then}. Otherwise, you win if {otherwise}
          translation: "bei Spielende wird jeder Spieler einzeln beurteilt. Im Fall „{case}“ gewinnst du unter dieser Bedingung: {then:sentence}. Andernfalls unter dieser: {otherwise:sentence}"
        phrases.particulars.starts_in:
          english: "where they lie before setup: {place}"
          translation: "wo sie vor dem Aufbau liegen: {place}"
        phrases.particulars.in_play:
          english: "they count as in play only here: {place}"
          translation: "nur hier gelten sie als im Spiel: {place}"
        phrases.particulars.active:
          english: "those whose abilities work for you: {things}"
          translation: "für dich wirken die Fähigkeiten dieser Elemente: {things}"
        phrases.particulars.back:
          english: "face down, they still show: {fields}"
          translation: "auch verdeckt zeigen sie: {fields}"
        phrases.particulars.blank_back:
          english: face down, they show nothing
          translation: verdeckt zeigen sie nichts
        phrases.particulars.own:
          english: each player has their own
          translation: jeder Spieler hat eigene
        phrases.particulars.shared:
          english: they belong to no one player
          translation: sie gehören keinem einzelnen Spieler
        phrases.particulars.usually:
          english: "{name}, unless stated: {value}"
          translation: "{name}, sofern nicht anders angegeben: {value}"
        phrases.particulars.unless_given:
          english: "{name} is {value}, unless an effect says otherwise"
          translation: "{name} beträgt {value}, sofern kein Effekt etwas anderes sagt"
        phrases.particulars.field:
          english: "{name}: {value}"
          translation: "{name}: {value}"
        phrases.particulars.copies:
          english: "number in the game: {number}"
          translation: "Anzahl im Spiel: {number}"
        phrases.particulars.copies_each:
          english: "number for each player: {number}"
          translation: "Anzahl pro Spieler: {number}"
        phrases.particulars.hidden:
          english: what lies here is face down, and nobody may look at it
          translation: was hier liegt, ist verdeckt, und niemand darf es ansehen
        phrases.particulars.private:
          english: only its owner may look at what lies here
          translation: was hier liegt, darf nur sein Besitzer ansehen
        phrases.particulars.open:
          english: what lies here is face up, for all to see
          translation: was hier liegt, ist offen und für alle sichtbar
        phrases.particulars.floor:
          english: "it is never less than: {number}"
          translation: "der Wert ist nie kleiner als: {number}"
        phrases.particulars.combine.sum:
          english: bonuses to it add up
          translation: Boni darauf werden addiert
        phrases.particulars.combine.product:
          english: bonuses to it multiply
          translation: Boni darauf werden multipliziert
        phrases.particulars.combine.max:
          english: only the highest of it and its bonuses counts
          translation: vom Wert und seinen Boni zählt nur der höchste
        phrases.particulars.combine.min:
          english: only the lowest of it and its bonuses counts
          translation: vom Wert und seinen Boni zählt nur der niedrigste
        phrases.particulars.combine.any:
          english: it holds if any ability says so
          translation: es gilt, sobald eine Fähigkeit es besagt
        phrases.particulars.combine.union:
          english: abilities may add to it
          translation: Fähigkeiten können etwas hinzufügen
        phrases.particulars.converts_from:
          english: "what you lack of it, you pay one for one in: {resource}"
          translation: "was dir davon fehlt, zahlst du eins zu eins hiermit: {resource}"
        phrases.particulars.amount:
          english: "how much you have: {rule}"
          translation: "wie viel du hast: {rule}"
        phrases.particulars.gain:
          english: "to gain it: {rule}"
          translation: "so erhältst du es: {rule}"
        phrases.particulars.capped:
          english: "the limit on each player's {things} is {limit}; any excess is lost"
          translation: "die Obergrenze für {things:acc} je Spieler ist {limit}; was darüber hinausgeht, verfällt"
        phrases.particulars.spend:
          english: "to give it up: {rule}"
          translation: "so gibst du es ab: {rule}"
        phrases.particulars.before:
          english: "before the preference “{name}”: {rule}"
          translation: "vor der Priorität „{name}“: {rule}"
        phrases.particulars.bearing:
          english: "this matters in: {rules}"
          translation: "das ist wichtig für: {rules}"
        phrases.particulars.written:
          english: “{name}” reads {text}
          translation: „{name}“ lautet {text}
        phrases.particulars.without:
          english: there is no “{name}”
          translation: „{name}“ entfällt
        phrases.particulars.without_step:
          english: the step “{name}” is left out
          translation: der Schritt „{name}“ entfällt
        phrases.refusal.no_number:
          english: "{field}: this needs a whole number, not “{text}”."
          translation: "{field}: Hier wird eine ganze Zahl gebraucht, nicht „{text}“."
        phrases.refusal.players:
          english: This game is for {least} to {most} players.
          translation: Dieses Spiel ist für {least} bis {most} Spieler.
        phrases.refusal.range:
          english: "{field}: choose a number from {least} to {most}."
          translation: "{field}: Wähle eine Zahl von {least} bis {most}."
        phrases.refusal.too_many_bots:
          english: There cannot be more bots than players.
          translation: Es kann nicht mehr Bots als Spieler geben.
        phrases.refusal.no_such_bot:
          english: No bot is called “{name}”.
          translation: Kein Bot heißt „{name}“.
        phrases.refusal.cannot_start:
          english: "The game cannot be started: {reason}"
          translation: "Die Partie lässt sich nicht starten: {reason}"
        phrases.refusal.illegal:
          english: That is not one of the choices now. Nothing has changed.
          translation: Das steht gerade nicht zur Wahl. Es wurde nichts geändert.
        phrases.refusal.cannot_resume:
          english: “{name}” cannot be resumed, and is unchanged.
          translation: „{name}“ lässt sich nicht fortsetzen und bleibt unverändert.
        phrases.refusal.rule_failed:
          english: A rule has failed.
          translation: Eine Regel ist fehlgeschlagen.
        phrases.random_bot:
          english: random
          translation: Zufall
        functions.player_in_seat.says:
          english: "{noun} in seat {seat}"
          translation: "{noun} auf Platz {seat}"
        phrases.my:
          english: your {noun}
          translation: d{-ein} {noun:mixed}
        phrases.the:
          english: the {noun}
          translation: "{-der} {noun:weak}"
        phrases.the_my:
          english: your {noun}
          translation: d{-ein} {noun:mixed}
        phrases.own_my:
          english: your {noun}
          translation: d{-ein} {noun:mixed}
        phrases.a:
          english: "{~a} {noun}"
          translation: "{-ein} {noun:mixed}"
        phrases.a_my:
          english: one of your {noun:many}
          translation: ein{-er} d{-ein:gen.many} {noun:gen.many.weak}
        phrases.each:
          english: each {noun}
          translation: jed{-er} {noun:weak}
        phrases.each_my:
          english: each of your {noun:many}
          translation: jed{-er} d{-ein:gen.many} {noun:gen.many.weak}
        phrases.no:
          english: no {noun}
          translation: k{-ein} {noun:mixed}
        phrases.no_my:
          english: no {noun}
          translation: k{-ein} {noun:mixed}
        phrases.all:
          english: all {noun}
          translation: all{-er} {noun:weak}
        phrases.all_my:
          english: all your {noun}
          translation: all d{-ein} {noun:mixed}
        phrases.of_yours:
          english: "{noun} of yours"
          translation: eigen{-e} {noun}
        phrases.this:
          english: this {noun}
          translation: dies{-er} {noun:weak}
        phrases.that:
          english: that {noun}
          translation: dies{-er} {noun:weak}
        phrases.those:
          english: those {noun}
          translation: dies{-er} {noun:weak}
        phrases.first_one:
          english: the first {noun}
          translation: "{-der} erst{-e:weak} {noun:weak}"
        phrases.second_one:
          english: the second {noun}
          translation: "{-der} zweit{-e:weak} {noun:weak}"
        phrases.third_one:
          english: the third {noun}
          translation: "{-der} dritt{-e:weak} {noun:weak}"
        phrases.candidate:
          english: the {noun} in question
          translation: "{-der} jeweilig{-e:weak} {noun:weak}"
        phrases.picked.chosen:
          english: "{noun} chosen"
          translation: "gewählt{-e} {noun}"
        phrases.picked.drawn:
          english: "{noun} drawn"
          translation: "gezogen{-e} {noun}"
        phrases.others:
          english: other {noun}
          translation: übrig{-e} {noun}
        phrases.other_players:
          english: other {noun}
          translation: ander{-e} {noun}
        phrases.of_your_choice:
          english: any one {noun}
          translation: "{-ein} beliebig{-e:mixed} {noun:mixed}"
        phrases.rival:
          english: "{noun} of other players"
          translation: "{noun} anderer Spieler"
        phrases.every:
          english: "{noun} (in play or not)"
          translation: "{noun} (im Spiel oder nicht)"
        phrases.apposition:
          english: "{noun} {name}"
          translation: "{-von} {noun:nom} {name}"
        phrases.called:
          english: "{name}"
          translation: "{-von} {name}"
        phrases.places_called:
          english: the {name}
          translation: "{-der} {noun} „{name}“"
        phrases.areas_called:
          english: your {name}
          translation: d{-ein} {noun} „{name}“
        phrases.quoted:
          english: “{name}”
          translation: „{name}“
        phrases.term:
          english: the {name}
          translation: der Wert „{name}“
        phrases.variable:
          english: "{name}"
          translation: "{noun} „{name}“"
        phrases.normally:
          english: "{noun} (normally {usual})"
          translation: "{noun} (normalerweise {usual})"
        phrases.option_value:
          english: the number chosen for {name}
          translation: die für {name} gewählte Zahl
        phrases.unlisted_noun:
          english: "{name}"
          translation: "{noun} „{name}“"
        phrases.unlisted_adjective:
          english: "{name} {noun}"
          translation: "{noun} mit dem Merkmal „{name}“"
        phrases.unlisted_state:
          english: "{noun} {name}"
          translation: ""
        phrases.unlisted_field:
          english: "{name}"
          translation: Wert „{name}“
        phrases.unlisted_count:
          english: number of {name}
          translation: Anzahl „{name}“
        phrases.unlisted_effect:
          english: “{name}” effect
          translation: Effekt „{name}“
        phrases.argument:
          english: "{name}: {value}"
          translation: "{name}: {value}"
        phrases.marked_part: "{marks:sentence} – {rule:sentence}"
        phrases.only_if:
          english: "{what}, if {condition}"
          translation: "{what}, wenn {condition:subordinate}"
        phrases.if_given:
          english: "{what}, if an effect says so"
          translation: "{what}, wenn ein Effekt das besagt"
        phrases.in:
          english: "{noun} in {other}"
          translation: "{noun} in {other:dat}"
        phrases.in_it:
          english: "{noun} there"
          translation: "{noun} dort"
        phrases.within:
          english: in {other}
          translation: in {other:dat}
        phrases.from:
          english: "{noun} from {other}"
          translation: "{noun} von {other:dat}"
        phrases.from_it:
          english: "{noun} from there"
          translation: "{noun} von dort"
        phrases.outside:
          english: "{noun} outside {other}"
          translation: "{noun} außerhalb {other:gen}"
        phrases.holding:
          english: "{noun} with {other}"
          translation: "{noun} mit {other:dat}"
        phrases.holding_mine:
          english: "{noun} with any of {other:many}"
          translation: "{noun} mit {other:dat.a}"
        phrases.without:
          english: "{noun} with no {other}"
          translation: "{noun} ohne {other:acc}"
        phrases.except:
          english: "{noun} other than {other:the}"
          translation: "{noun} außer {other:dat.the}"
        phrases.one_of:
          english: one of {other}
          translation: ein{-er} {other:gen}
        phrases.each_of:
          english: "each of {other}"
          translation: ""
        phrases.intersection:
          english: "{noun} among {other:the}"
          translation: "{noun} unter {other:dat.the}"
        phrases.gathered:
          english: different {noun} among {other:the}
          translation: verschieden{-e} {noun} unter {other:dat.the}
        phrases.range:
          english: "{noun} from {least} to {most}"
          translation: "{noun} von {least} bis {most}"
        phrases.range_limited:
          english: "{noun} from {least} to {most} (but no more than {limit})"
          translation: "{noun} von {least} bis {most} (aber höchstens {limit})"
        phrases.named_by:
          english: "{field} of {subject}"
          translation: "{noun} {subject:gen} ({field})"
        phrases.named_by_it:
          english: its {field}
          translation: ""
        phrases.named_by_you:
          english: your {field}
          translation: d{-ein} {noun:mixed} ({field})
        phrases.belonging:
          english: "{noun} of {subject}"
          translation: "{noun} {subject:gen}"
        phrases.belonging_it:
          english: its {noun}
          translation: ""
        phrases.belonging_you:
          english: your {noun}
          translation: d{-ein} {noun:mixed}
        phrases.owner:
          english: owner of {subject}
          translation: Besitzer{-s} {subject:gen}
        phrases.owner_it:
          english: its owner
          translation: ""
        phrases.place:
          english: "{noun} that holds {subject}"
          translation: "{noun} {subject:gen}"
        phrases.place_it:
          english: its {noun}
          translation: ""
        phrases.things_if:
          english: "{noun} (if {condition}; otherwise {otherwise})"
          translation: "{noun} (wenn {condition:subordinate}; sonst {otherwise})"
        phrases.in_order:
          english: "{noun} (in rising order of {order})"
          translation: "{noun} (aufsteigend; es zählt {order})"
        phrases.in_falling_order:
          english: "{noun} (in falling order of {order})"
          translation: "{noun} (absteigend; es zählt {order})"
        phrases.starting_with:
          english: "{noun} (in order, starting with {first:the})"
          translation: "{noun} (der Reihe nach; zuerst {first:the})"
        phrases.where:
          english: "{noun} (provided that {condition})"
          translation: "{noun} (sofern {condition:subordinate})"
        phrases.where_there:
          english: "{noun} where {condition}"
          translation: "{noun}, in {-relative:dat} {condition:subordinate},"
        phrases.whose:
          english: "{noun} whose {condition}"
          translation: "{noun}, {-relative:gen} {condition:subordinate},"
        phrases.lacking:
          english: "{noun} with no {field}"
          translation: "{noun} ohne {field}"
        phrases.whose_is_yours:
          english: "{noun} whose {field} is yours"
          translation: "{noun}, {-relative:gen} {field} dir gehört,"
        phrases.showing:
          english: "{noun} whose {field} shows {what}"
          translation: "{noun}, {-relative:gen} {field} {what:acc} zeigt,"
        phrases.whose_met:
          english: "{noun} whose {field} you meet"
          translation: "{noun}, {-relative:gen} {field} du erfüllst,"
        phrases.who:
          english: "{noun} who {condition}"
          translation: "{noun}, {-relative:nom} {condition:subordinate},"
        phrases.who_many:
          english: "{noun} who {condition}"
          translation: "{noun}, {-relative:nom} {condition:subordinate},"
        phrases.that_is_not:
          english: "{noun} that {-is} not {adjective}"
          translation: nicht {adjective} {noun}
        phrases.and_also:
          english: "{noun} and"
          translation: "{noun}"
        phrases.unowned:
          english: "{noun} that nobody owns"
          translation: "{noun} ohne Besitzer"
        phrases.not_unowned:
          english: "{noun} that somebody owns"
          translation: "{noun} eines beliebigen Spielers"
        phrases.not_owned_by_you:
          english: "{noun} that you do not own"
          translation: "{noun}, {-relative:nom} dir nicht gehör{-t},"
        phrases.owned_by:
          english: "{noun} owned by {owner}"
          translation: "{noun} {owner:gen}"
        phrases.not_owned_by:
          english: "{noun} not owned by {owner}"
          translation: "{noun}, {-relative:nom} nicht {owner:dat} gehör{-t},"
        phrases.with_most:
          english: "{noun} with the most {things}"
          translation: "{noun} mit den meisten {things:dat.weak}"
        phrases.with_fewest:
          english: "{noun} with the fewest {things}"
          translation: "{noun} mit den wenigsten {things:dat.weak}"
        phrases.with_most_mine:
          english: "{noun} where you have the most {things}"
          translation: "{noun}, in {-relative:dat} du die meisten {things:acc.weak} hast,"
        phrases.with_fewest_mine:
          english: "{noun} where you have the fewest {things}"
          translation: "{noun}, in {-relative:dat} du die wenigsten {things:acc.weak} hast,"
        phrases.with_highest:
          english: "{noun} with the highest {field}"
          translation: "{noun}, {-relative:gen} {field} am höchsten ist,"
        phrases.with_lowest:
          english: "{noun} with the lowest {field}"
          translation: "{noun}, {-relative:gen} {field} am niedrigsten ist,"
        phrases.with_highest_of:
          english: "{noun} with the highest result (counting {measure})"
          translation: "{noun} mit dem höchsten Ergebnis (es zählt {measure})"
        phrases.with_lowest_of:
          english: "{noun} with the lowest result (counting {measure})"
          translation: "{noun} mit dem niedrigsten Ergebnis (es zählt {measure})"
        phrases.beside_you.at_least:
          english: "{noun} with at least as many {things} as you"
          translation: "{noun} mit mindestens so vielen {things:dat} wie du"
        phrases.beside_you.more_than:
          english: "{noun} with more {things} than you"
          translation: "{noun} mit mehr {things:dat} als du"
        phrases.beside_you.at_most:
          english: "{noun} with no more {things} than you"
          translation: "{noun} mit höchstens so vielen {things:dat} wie du"
        phrases.beside_you.less_than:
          english: "{noun} with fewer {things} than you"
          translation: "{noun} mit weniger {things:dat} als du"
        phrases.beside_you.exactly:
          english: "{noun} with as many {things} as you"
          translation: "{noun} mit genauso vielen {things:dat} wie du"
        phrases.like_yours.more_than:
          english: "{noun} whose {measure} is higher than yours"
          translation: ""
        phrases.like_yours.at_least:
          english: "{noun} whose {measure} is no lower than yours"
          translation: ""
        phrases.like_yours.less_than:
          english: "{noun} whose {measure} is lower than yours"
          translation: ""
        phrases.like_yours.at_most:
          english: "{noun} whose {measure} is no higher than yours"
          translation: ""
        phrases.like_yours.exactly:
          english: "{noun} whose {measure} equals yours"
          translation: ""
        phrases.count:
          english: the number of {things:many}
          translation: die Anzahl {things:gen.many.the}
        phrases.count_uncounted:
          english: "{things}"
          translation: dein Vorrat an {things:dat.bare}
        phrases.players:
          english: the number of players
          translation: die Spielerzahl
        phrases.field_of:
          english: the {field} of {subject}
          translation: "{field:the} {subject:gen}"
        phrases.field_of_it:
          english: its {field}
          translation: ""
        phrases.field_of_you:
          english: your {field}
          translation: "{field:own}"
        phrases.field_of_its:
          english: "{part} {field}"
          translation: "{field} {part:gen.the}"
        phrases.resource_of:
          english: the number of {things} held by {subject}
          translation: der Bestand {subject:gen} an {things:dat}
        phrases.printed:
          english: figure for {what} in the {field}
          translation: Wert für {what:acc} ({field})
        phrases.position:
          english: the position of {subject}
          translation: die Position {subject:gen}
        phrases.position_it:
          english: its position
          translation: ""
        phrases.seat:
          english: the seat number of {subject}
          translation: die Platznummer {subject:gen}
        phrases.seat_you:
          english: your seat number
          translation: deine Platznummer
        phrases.plus:
          english: "{a} plus {b}"
          translation: "{a} plus {b}"
        phrases.minus:
          english: "{a} minus {b}"
          translation: "{a} minus {b}"
        phrases.times:
          english: "{a} × {b}"
          translation: "{a} × {b}"
        phrases.divided:
          english: "{a} divided by {b} (rounded down)"
          translation: "{a} geteilt durch {b} (abgerundet)"
        phrases.twice:
          english: twice {a}
          translation: 2 × {a}
        phrases.half:
          english: half {a} (rounded down)
          translation: ""
        phrases.up_to:
          english: "{noun} (up to {limit})"
          translation: "{noun} (höchstens {limit})"
        phrases.no_less_than:
          english: "{noun} (at least {limit})"
          translation: "{noun} (mindestens {limit})"
        phrases.number_if:
          english: "{then} if {condition}, and otherwise {otherwise}"
          translation: "{then}, wenn {condition:subordinate}, sonst {otherwise}"
        phrases.fields.sum:
          english: the total {field} of {things:the}
          translation: "{field:the} {things:gen.the} zusammen"
        phrases.fields.highest:
          english: the highest {field} among {things:the}
          translation: "{field:the} (Höchstwert unter {things:dat.the})"
        phrases.fields.lowest:
          english: the lowest {field} among {things:the}
          translation: "{field:the} (Tiefstwert unter {things:dat.the})"
        phrases.owned.sum:
          english: the number of {things} that {players:the} have in all
          translation: der gesamte Bestand {players:gen.the} an {things:dat}
        phrases.owned.highest:
          english: the most {things} that any {players:one} has
          translation: der größte Bestand {players:gen.a} an {things:dat}
        phrases.owned.lowest:
          english: the fewest {things} that any {players:one} has
          translation: der kleinste Bestand {players:gen.a} an {things:dat}
        phrases.over.sum:
          english: "{each}, added up"
          translation: "{each} (zusammengezählt)"
        phrases.over.highest:
          english: "{each} (only the highest counts)"
          translation: "{each} (nur der höchste Wert zählt)"
        phrases.over.lowest:
          english: "{each} (only the lowest counts)"
          translation: "{each} (nur der niedrigste Wert zählt)"
        phrases.per:
          english: "{noun} for {things:each}"
          translation: "{noun} für {things:acc.each}"
        phrases.per_owned:
          english: "{noun} for {things:each} that you have"
          translation: "{noun} für {things:acc.each} in deinem Besitz"
        phrases.amounts_for_each: für {things:acc.each} {amounts}
        phrases.per_every:
          english: "{noun} for every {things}"
          translation: "{noun} für je {things:acc}"
        phrases.per_every_mine:
          english: "{noun} for every {things} that you have"
          translation: "{noun} für je {things:acc} in deinem Besitz"
        phrases.amount_if:
          english: "{noun} if {condition}"
          translation: "{noun}, wenn {condition:subordinate},"
        phrases.and_more:
          english: "{a}, plus {b}"
          translation: "{a} und dazu {b}"
        phrases.and_less:
          english: "{a}, less {b}"
          translation: "{a} abzüglich {b}"
        phrases.or_instead:
          english: "{a}, or instead {b}"
          translation: "{a} oder stattdessen {b}"
        phrases.as_many:
          english: "{things} equal to {number}"
          translation: so viele {things}, wie {number} beträgt,
        phrases.summed:
          english: "{things} for {members:each}, equal to {number}"
          translation: für {members:acc.each} so viele {things}, wie {number} beträgt,
        phrases.that_many:
          english: that many {noun}
          translation: so {-viel} {noun}
        phrases.times_as_many:
          english: "{factor} times {noun}"
          translation: "{factor}-mal {noun}"
        phrases.twice_as_many:
          english: twice {noun}
          translation: doppelt {noun}
        phrases.all_of:
          english: all your {noun}
          translation: all d{-ein} {noun:mixed}
        phrases.half_of:
          english: half your {noun} (rounded down)
          translation: die Hälfte d{-ein:gen} {noun:gen.mixed} (abgerundet)
        phrases.at_least:
          english: at least {noun}
          translation: mindestens {noun}
        phrases.more_than:
          english: more than {noun}
          translation: mehr als {noun}
        phrases.at_most:
          english: at most {noun}
          translation: höchstens {noun}
        phrases.less_than:
          english: less than {noun}
          translation: weniger als {noun}
        phrases.fewer_than:
          english: fewer than {noun}
          translation: ""
        phrases.exactly:
          english: exactly {noun}
          translation: genau {noun}
        phrases.compared.at_least:
          english: "{a} is at least {b}"
          translation: "{a} ^ist mindestens so hoch wie {b}"
        phrases.compared.more_than:
          english: "{a} is more than {b}"
          translation: "{a} ^ist höher als {b}"
        phrases.compared.at_most:
          english: "{a} is at most {b}"
          translation: "{a} ^ist höchstens so hoch wie {b}"
        phrases.compared.less_than:
          english: "{a} is less than {b}"
          translation: "{a} ^ist niedriger als {b}"
        phrases.compared.exactly:
          english: "{a} equals {b}"
          translation: "{a} ^ist genauso hoch wie {b}"
        phrases.than_theirs.at_least:
          english: "{a} equals or exceeds that of {player}"
          translation: "{a} ^ist mindestens so hoch wie bei {player:dat}"
        phrases.than_theirs.more_than:
          english: "{a} is higher than that of {player}"
          translation: "{a} ^ist höher als bei {player:dat}"
        phrases.than_theirs.at_most:
          english: "{a} equals or falls below that of {player}"
          translation: "{a} ^ist höchstens so hoch wie bei {player:dat}"
        phrases.than_theirs.less_than:
          english: "{a} is lower than that of {player}"
          translation: "{a} ^ist niedriger als bei {player:dat}"
        phrases.have:
          english: you have {amount}
          translation: du ^hast {amount:acc}
        phrases.have_any:
          english: you have at least {one}
          translation: du ^hast mindestens {one:acc}
        phrases.have_none:
          english: you have {things:no}
          translation: du ^hast {things:acc.no}
        phrases.have_in:
          english: you have {things} {where}
          translation: du ^hast {things:acc} {where}
        phrases.have_in_all:
          english: you have {amount} in all
          translation: du ^hast insgesamt {amount:acc}
        phrases.have_most:
          english: you have the most {things} (alone or tied)
          translation: du ^hast die meisten {things:acc.weak} (auch bei Gleichstand)
        phrases.untied.highest:
          english: "one player alone has the most {things}"
          translation: "ein Spieler ^hat allein die meisten {things:acc.weak}"
        phrases.untied.lowest:
          english: "one player alone has the fewest {things}"
          translation: "ein Spieler ^hat allein die wenigsten {things:acc.weak}"
        phrases.have_fewest:
          english: you have the fewest {things} (alone or tied)
          translation: du ^hast die wenigsten {things:acc.weak} (auch bei Gleichstand)
        phrases.have_more.at_least:
          english: you have at least as many {things} as {other}
          translation: du ^hast mindestens so viele {things:acc} wie {other:acc}
        phrases.have_more.more_than:
          english: you have more {things} than {other}
          translation: du ^hast mehr {things:acc} als {other:acc}
        phrases.have_more.at_most:
          english: you have no more {things} than {other}
          translation: du ^hast höchstens so viele {things:acc} wie {other:acc}
        phrases.have_more.less_than:
          english: you have fewer {things} than {other}
          translation: du ^hast weniger {things:acc} als {other:acc}
        phrases.have_more.exactly:
          english: you have as many {things} as {other}
          translation: du ^hast genauso viele {things:acc} wie {other:acc}
        phrases.have_more_than.at_least:
          english: you have at least as many {things} as {player}
          translation: du ^hast mindestens so viele {things:acc} wie {player}
        phrases.have_more_than.more_than:
          english: you have more {things} than {player}
          translation: du ^hast mehr {things:acc} als {player}
        phrases.have_more_than.at_most:
          english: you have no more {things} than {player}
          translation: du ^hast höchstens so viele {things:acc} wie {player}
        phrases.have_more_than.less_than:
          english: you have fewer {things} than {player}
          translation: du ^hast weniger {things:acc} als {player}
        phrases.have_more_than.exactly:
          english: you have as many {things} as {player}
          translation: du ^hast genauso viele {things:acc} wie {player}
        phrases.player_who:
          english: "{player} {condition}"
          translation: "{player} ^{condition}"
        phrases.amounts_to:
          english: "{a} is {b}"
          translation: "{a} ^beträgt {b}"
        phrases.there_are:
          english: there are {amount}
          translation: es ^gibt {amount:acc}
        phrases.any:
          english: there is at least {one}
          translation: es ^gibt mindestens {one:acc}
        phrases.none:
          english: there are {things:no}
          translation: es ^gibt {things:acc.no}
        phrases.absent:
          english: there is no such {things}
          translation: es ^gibt dafür {things:acc.no}
        phrases.not_absent:
          english: there is such {things:a}
          translation: es ^gibt dafür {things:acc.a}
        phrases.lacks:
          english: "{subject} has no {field}"
          translation: "{subject} ^hat {field:acc.no}"
        phrases.not_lacks:
          english: "{subject} has {~a} {field}"
          translation: "{subject} ^hat {field:acc.a}"
        phrases.is:
          english: "{a:the} is {b:the}"
          translation: "{a:the} ^ist {b:the}"
        phrases.not_is:
          english: "{a:the} is not {b:the}"
          translation: "{a:the} ^ist nicht {b:the}"
        phrases.is_you:
          english: you are {b:the}
          translation: du ^bist {b:the}
        phrases.not_is_you:
          english: you are not {b:the}
          translation: du ^bist nicht {b:the}
        phrases.among:
          english: "{a:the} is {b:a}"
          translation: "{a:the} ^ist {b:a}"
        phrases.not_among:
          english: "{a:the} is not {b:a}"
          translation: "{a:the} ^ist {b:no.one}"
        phrases.among_you:
          english: you are {b:a}
          translation: du ^bist {b:a}
        phrases.not_among_you:
          english: you are not {b:a}
          translation: du ^bist {b:no.one}
        phrases.is_so:
          english: "{a} is {adjective}"
          translation: "{a} ^ist {adjective:predicative}"
        phrases.not_is_so:
          english: "{a} is not {adjective}"
          translation: "{a} ^ist nicht {adjective:predicative}"
        phrases.marked_you:
          english: you have the mark {name}
          translation: du ^hast die Markierung {name}
        phrases.not_marked_you:
          english: you do not have the mark {name}
          translation: du ^hast die Markierung {name} nicht
        phrases.marked: "{a} ^hat das Merkmal {name}"
        phrases.not_marked: "{a} ^hat nicht das Merkmal {name}"
        phrases.marked_in_play:
          english: "{a} is marked as {name}"
          translation: ""
        phrases.not_marked_in_play:
          english: "{a} is not marked as {name}"
          translation: ""
        phrases.lies_in:
          english: "{a} is {where}"
          translation: "{a} ^liegt {where}"
        phrases.not_lies_in:
          english: "{a} is not {where}"
          translation: "{a} ^liegt nicht {where}"
        phrases.you_own:
          english: you own {a}
          translation: du ^besitzt {a:acc}
        phrases.not_you_own:
          english: you do not own {a}
          translation: du ^besitzt {a:acc} nicht
        phrases.nobody_owns:
          english: nobody owns {a}
          translation: niemand ^besitzt {a:acc}
        phrases.not_nobody_owns:
          english: somebody owns {a}
          translation: jemand ^besitzt {a:acc}
        phrases.met:
          english: you meet {what}
          translation: "{what} ^ist erfüllt"
        phrases.not_met:
          english: you do not meet {what}
          translation: "{what} ^ist nicht erfüllt"
        phrases.in_effect:
          english: "{name} is in effect"
          translation: "{name} ^gilt"
        phrases.not_in_effect:
          english: "{name} is not in effect"
          translation: "{name} ^gilt nicht"
        phrases.option_on:
          english: the game is played with {name}
          translation: ihr ^spielt mit {name}
        phrases.not_option_on:
          english: the game is played without {name}
          translation: ihr ^spielt ohne {name}
        phrases.and:
          english: "{a} and {b}"
          translation: "{a} und {b}"
        phrases.or:
          english: "{a} or {b}"
          translation: "{a} oder {b}"
        phrases.not:
          english: it is not so that {condition}
          translation: es ^trifft nicht zu, dass {condition:subordinate}
        phrases.true:
          english: always
          translation: es ^gilt immer
        phrases.false:
          english: never
          translation: es ^gilt nie
        phrases.holds:
          english: "{what} holds"
          translation: "{what} ^gilt"
        phrases.given:
          english: an effect says {name}
          translation: ein Effekt ^besagt {name}
        phrases.not_given:
          english: no effect says {name}
          translation: kein Effekt ^besagt {name}
        phrases.can:
          english: you are able to {action}
          translation: die Anweisung „{action}“ ^ist ausführbar
        phrases.able:
          english: you can {action}
          translation: du ^kannst {action}
        phrases.not_able:
          english: you cannot {action}
          translation: du ^kannst nicht {action}
        phrases.condition_if:
          english: "{then} if {condition}, and otherwise {otherwise}"
          translation: "{then} (falls {condition:subordinate}) und sonst {otherwise}"
        phrases.builtin.all:
          english: for {a:each}, {b}
          translation: "für {a:acc.each} ^gilt: {b:sentence}"
        phrases.builtin.sum:
          english: the sum, for {a:each}, of {b}
          translation: die Summe (für {a:acc.each} zählt {b})
        phrases.builtin.highest:
          english: the highest value, among {a:the}, of {b}
          translation: der höchste Wert unter {a:dat.the} (es zählt {b})
        phrases.builtin.lowest:
          english: the lowest value, among {a:the}, of {b}
          translation: der niedrigste Wert unter {a:dat.the} (es zählt {b})
        phrases.builtin.gather:
          english: "{noun} (for {a:each}: {b})"
          translation: "{noun} (für {a:acc.each}: {b})"
        phrases.builtin.first:
          english: first {noun} among {a:the}
          translation: erst{-e} {noun} unter {a:dat.the}
        phrases.builtin.last:
          english: last {noun} among {a:the}
          translation: letzt{-e} {noun} unter {a:dat.the}
        phrases.builtin.item:
          english: "{noun} at position {b} among {a:the}"
          translation: "{noun} unter {a:dat.the} (Position: {b})"
        phrases.builtin.min:
          english: the lowest of {a}
          translation: der niedrigste dieser Werte ({a})
        phrases.builtin.max:
          english: the highest of {a}
          translation: der höchste dieser Werte ({a})
        phrases.builtin.tiers:
          english: "{c}, as {a} reaches {b}"
          translation: "{c}, sobald {a} {b} erreicht"
        phrases.builtin.reach:
          english: "{noun} that {b:the} join to {a:the}"
          translation: über {b:acc.the} mit {a:dat.the} verbunden{-e} {noun}
        phrases.builtin.for_player:
          english: "{b} (from the view of {a})"
          translation: "{b} (aus Sicht {a:gen})"
        phrases.gain:
          english: gain {amounts}
          translation: erhalte {amounts:acc}
        phrases.pay:
          english: pay {amounts}
          translation: zahle {amounts:acc}
        phrases.pay_to:
          english: pay {amounts} to {recipient}
          translation: zahle {amounts:acc} an {recipient:acc}
        phrases.lose:
          english: lose {amounts}
          translation: verliere {amounts:acc}
        phrases.lose_above:
          english: lose all your {things} above {kept}
          translation: gib {things:acc} bis auf {kept} ab
        phrases.lose_all_but:
          english: "lose all your {things}, except for a number equal to {kept}"
          translation: "gib {things:acc} bis auf einen Rest ab (er beträgt: {kept})"
        phrases.choose:
          english: choose {things:a}
          translation: wähle {things:acc.a}
        phrases.choose_by:
          english: choose {things:a}, going by {priority}
          translation: wähle {things:acc.a} gemäß {priority}
        phrases.draw:
          english: draw {things:a.from} at random
          translation: ziehe zufällig {things:acc.a.from}
        phrases.note:
          english: note {things:the}
          translation: bestimme {things:acc.the}
        phrases.note_whether:
          english: note whether {condition}, as {name}
          translation: halte als {name} fest, ob {condition:subordinate}
        phrases.move:
          english: move {things:the} to {place:the}
          translation: verschiebe {things:acc.the} zu {place:dat.the}
        phrases.put_into:
          english: move {things:the} to {place}
          translation: lege {things:acc.the.it} in {place:acc}
        phrases.put_onto:
          english: put {things:the} on {place}
          translation: lege {things:acc.the.it} auf {place:acc}
        phrases.take:
          english: take {things:the} as your own
          translation: nimm {things:acc.the.it} in Besitz
        phrases.take_into:
          english: take {things:the} into {place}
          translation: nimm {things:acc.the.it} in {place:acc}
        phrases.take_onto:
          english: take {things:the} onto {place}
          translation: nimm {things:acc.the.it} auf {place:acc}
        phrases.give:
          english: give {things:the} to {recipient}
          translation: gib {things:acc.the.it} an {recipient:acc}
        phrases.give_up:
          english: leave {things:the} without an owner
          translation: gib {things:acc.the.it} auf
        phrases.give_up_into:
          english: return {things:the} to {place}
          translation: lege {things:acc.the.it} in {place:acc} zurück
        phrases.give_up_onto:
          english: return {things:the} to {place}
          translation: lege {things:acc.the.it} auf {place:acc} zurück
        phrases.mark:
          english: mark {subject} as {name}
          translation: markiere {subject:acc.it} als {name}
        phrases.unmark:
          english: remove the mark {name} from {subject}
          translation: entferne die Markierung {name} von {subject:dat}
        phrases.mark_as:
          english: mark {subject} as {adjective}
          translation: markiere {subject:acc.it} als {adjective:predicative}
        phrases.unmark_as:
          english: mark {subject} as no longer {adjective}
          translation: markiere {subject:acc.it} als nicht mehr {adjective:predicative}
        phrases.mark_you:
          english: take the mark {name}
          translation: nimm die Markierung {name}
        phrases.unmark_you:
          english: lose the mark {name}
          translation: verliere die Markierung {name}
        phrases.set:
          english: set {target} to {value:the}
          translation: "{target} ^ist nun {value:the}"
        phrases.add:
          english: "{target} changes by {value}"
          translation: "{target} ^wird um {value} verändert"
        phrases.increase:
          english: increase {target} by {value}
          translation: "{target} ^steigt um {value}"
        phrases.to_at_most:
          english: "{action} (to no more than {limit})"
          translation: "{action} (nicht über {limit})"
        phrases.to_at_least:
          english: "{action} (to no less than {limit})"
          translation: "{action} (nicht unter {limit})"
        phrases.to_at_most_named: "{action} (Obergrenze: {limit})"
        phrases.to_at_least_named: "{action} (Untergrenze: {limit})"
        phrases.decrease:
          english: reduce {target} by {value}
          translation: "{target} ^sinkt um {value}"
        phrases.resolve:
          english: resolve the {field} of {subject}
          translation: führe {field:acc.the} {subject:gen} aus
        phrases.resolve_it:
          english: resolve its {field}
          translation: ""
        phrases.perform:
          english: carry out {verb}
          translation: führe {verb} aus
        phrases.again:
          english: do all this again
          translation: wiederhole all das
        phrases.do_so:
          english: do so
          translation: tu das
        phrases.pass:
          english: do nothing
          translation: tu nichts
        phrases.repeat_this:
          english: do this
          translation: tu Folgendes
        phrases.one_of_these:
          english: "do one of these: {options}"
          translation: "wähle eine Möglichkeit: {options}"
        phrases.scores_points:
          english: score {points point}
          translation: erhalte {points point:acc}
        phrases.loses_points:
          english: lose {points point}
          translation: verliere {points point:acc}
        phrases.prefer:
          english: prefer {things:a} such that {test}
          translation: bevorzuge {things:acc.a}, sofern {test:subordinate}
        phrases.prefer_this:
          english: prefer {things:a}
          translation: bevorzuge {things:acc.a}
        phrases.prefer_most:
          english: prefer {things:the} for which {test} is highest
          translation: bevorzuge {things:acc.the} mit dem höchsten Wert (es zählt {test})
        phrases.prefer_least:
          english: prefer {things:the} for which {test} is lowest
          translation: bevorzuge {things:acc.the} mit dem niedrigsten Wert (es zählt {test})
        phrases.require:
          english: this is possible only if {condition}
          translation: das ^geht nur, wenn {condition:subordinate}
        phrases.let:
          english: "{name} is {value:the}"
          translation: "{name} ^ist {value:the}"
        phrases.become:
          english: "{value:the} becomes {target}"
          translation: "{value:the} ^wird {target}"
        phrases.become_you:
          english: you become {target}
          translation: du ^wirst {target}
        phrases.clear:
          english: "{target} is cleared"
          translation: "{target} ^entfällt"
        phrases.begin:
          english: "{name} comes into effect"
          translation: "{name} ^tritt in Kraft"
        phrases.cease:
          english: "{name} ends"
          translation: "{name} ^endet"
        phrases.announce:
          english: this counts as {event}
          translation: das ^zählt als {event}
        phrases.also_triggers:
          english: whatever works {when} works now too
          translation: auch jetzt wirkt alles, was sonst wirkt, {when}
        phrases.limited:
          english: this works only {limit}
          translation: das ^geht nur {limit}
        phrases.once_per_game:
          english: once per game
          translation: einmal pro Partie
        phrases.not_for:
          english: this does not apply to {subject}
          translation: das ^gilt nicht für {subject:acc}
        phrases.narrow_down:
          english: "Narrow the choice by each of these in turn, skipping any that nothing meets"
          translation: "Grenze die Wahl der Reihe nach ein und überspringe Punkte, die nichts erfüllt"
        phrases.option_usual:
          english: this option is used unless you agree otherwise
          translation: diese Option gilt, sofern ihr nichts anderes vereinbart
        phrases.option_unusual:
          english: agree before the game whether to play with this option
          translation: vereinbart vor der Partie, ob ihr mit dieser Option spielt
        phrases.option_number:
          english: before the game, agree on a number from {least} to {most} (normally {usual})
          translation: vereinbart vor der Partie eine Zahl von {least} bis {most} (normalerweise {usual})
        phrases.then:
          english: "{a}, then {b}"
          translation: "{a} und {b}"
        phrases.next:
          english: then {action}
          translation: dann {action:inverted}
        phrases.next_anyway:
          english: "then, either way, {action}"
          translation: "dann in jedem Fall: {action}"
        phrases.do_this:
          english: "do this: {steps}"
          translation: "Folgendes ^gilt: {steps:sentence}"
        phrases.do_this_fork:
          english: "do this: {steps}"
          translation: "^gilt: {steps:sentence}"
        phrases.either:
          english: either {first} or {last}
          translation: "{first} oder {last}"
        phrases.either_amount: "{first} oder {last}"
        phrases.may:
          english: you may {action}
          translation: wenn du möchtest, {action:inverted}
        phrases.may_do:
          english: you may {action}
          translation: du ^darfst {action}
        phrases.may_do_this:
          english: "you may do this: {action}"
          translation: "du ^darfst Folgendes tun: {action:sentence}"
        phrases.if_you_do:
          english: if you do, {action}
          translation: wenn du das tust, {action:inverted}
        phrases.in_exchange:
          english: "{price} to {reward}"
          translation: "{price}, um {reward},"
        phrases.try:
          english: if you can, {action}
          translation: wenn möglich, {action:inverted}
        phrases.if_and_able:
          english: "if {condition} and you can, {action}"
          translation: "wenn {condition:subordinate} und es möglich ist, {action:inverted}"
        phrases.if_able:
          english: "{action} if you can"
          translation: "{action}, wenn möglich"
        phrases.if:
          english: if {condition}, {action}
          translation: wenn {condition:subordinate}, {action:inverted}
        phrases.otherwise:
          english: "{a}; otherwise, {b}"
          translation: "{a}; andernfalls {b:inverted}"
        phrases.for_each:
          english: for {things:each}, {action}
          translation: "für {things:acc.each} ^gilt: {action:sentence}"
        phrases.each_time:
          english: "{action} for {things:each}"
          translation: "{action}, und zwar einmal für {things:acc.each},"
        phrases.repeat:
          english: "{action} {times time}"
          translation: "{action}, und zwar {times time:acc},"
        phrases.repeat_so_often:
          english: "{action} that many times"
          translation: "{action}, und zwar so oft,"
        phrases.repeat_twice:
          english: "{action} twice"
          translation: "{action}, und zwar zweimal,"
        phrases.repeat_as_often:
          english: "{action} as many times as {number}"
          translation: "{action}, und zwar so oft, wie {number} beträgt,"
        phrases.while:
          english: as long as {condition}, {action}
          translation: solange {condition:subordinate}, {action:inverted}
        phrases.in_turn.forwards:
          english: in turn order, {action}
          translation: in Zugreihenfolge {action:inverted}
        phrases.in_turn.backwards:
          english: in reverse turn order, {action}
          translation: in umgekehrter Zugreihenfolge {action:inverted}
        phrases.as:
          english: "{player:the} does this: {action}"
          translation: "{player:the} ^tut Folgendes: {action:sentence}"
        phrases.third:
          english: "{subject} {action}"
          translation: "{subject} ^{action}"
        phrases.third_may:
          english: "{subject} may {action}"
          translation: "{subject} ^darf {action}"
        phrases.for_each_player:
          english: for {players}, {action}
          translation: "für {players:acc} ^gilt: {action:sentence}"
        phrases.but_instead:
          english: "{action} instead"
          translation: stattdessen {action:inverted}
        phrases.any_player:
          english: any player
          translation: ein beliebiger Spieler
        phrases.another_player:
          english: another player
          translation: ein anderer Spieler
        phrases.supply.shared:
          english: the game has {pieces}
          translation: das Spiel enthält {pieces:acc}
        phrases.supply.each:
          english: each player has {pieces}
          translation: jeder Spieler hat {pieces:acc}
        phrases.supply.placed:
          english: the game starts with {pieces} {where}
          translation: das Spiel beginnt mit {pieces:dat} {where}
        phrases.supply.yours:
          english: you start with {pieces} {where}
          translation: du beginnst mit {pieces:dat} {where}
        phrases.supply.active:
          english: you have the abilities of {things:the}
          translation: du hast die Fähigkeiten {things:gen.the}
        phrases.supply.state:
          english: "show {fields} on {things:each} with any spare tokens"
          translation: "beliebige Marker ^zeigen auf {things:dat.each} an: {fields}"
        phrases.supply.lifetime:
          english: "all of this holds only as long as {condition}"
          translation: "all das ^gilt nur, solange {condition:subordinate}"
        phrases.supply.active_for_all:
          english: the abilities of {things:the} work for every player
          translation: die Fähigkeiten {things:gen.the} wirken für jeden Spieler
        phrases.supply.effects:
          english: unless it names other players, the text of {things:a} is only for the player who resolves it
          translation: der Text {things:gen.a} gilt nur für den Spieler, der ihn ausführt, sofern er keine anderen nennt
        phrases.supply.counter:
          english: each player keeps count of their {things} with any spare tokens, from 0 unless setup gives some
          translation: jeder Spieler zählt seinen Bestand an {things:dat} mit beliebigen Markern, beginnend bei 0, sofern der Aufbau nichts anderes sagt
        phrases.supply.tally:
          english: each player keeps count of {fields} with any spare tokens, from 0 unless setup changes it
          translation: jeder Spieler zählt {fields} mit beliebigen Markern mit, beginnend bei 0, sofern der Aufbau nichts anderes sagt
        phrases.supply.marked:
          english: mark {name} with any spare token, once setup or a rule has picked one
          translation: kennzeichnet {name:acc} mit einem beliebigen Marker, sobald der Aufbau oder eine Regel es verlangt
        phrases.supply.variable:
          english: "{name} is shared by all players, and starts at 0 unless setup changes it; keep count with any spare tokens"
          translation: "{name} gilt für alle Spieler gemeinsam und beginnt bei 0, sofern der Aufbau nichts anderes sagt; zählt mit beliebigen Markern mit"
        phrases.now:
          english: at once, {action}
          translation: "sofort: {action:sentence}"
        phrases.after:
          english: "{when}, {action}"
          translation: "{when}, {action:inverted}"
        phrases.after_clause:
          english: "{when}, {action}"
          translation: "{when:subordinate}, {action:inverted}"
        phrases.after_anyone:
          english: "{when} (yours or another player's), {action}"
          translation: "{when} (das gilt auch bei anderen Spielern), {action:inverted}"
        phrases.after_rivals:
          english: "{when} (only another player's), {action}"
          translation: "{when} (das gilt nur bei anderen Spielern), {action:inverted}"
        phrases.after_event:
          english: after {event}
          translation: nachdem {event} eingetreten ist
        phrases.after_verb:
          english: after {verb}
          translation: nachdem {verb} ausgeführt wurde
        phrases.when_over:
          english: once {verb} is over
          translation: sobald {verb} abgeschlossen ist
        phrases.before_verb:
          english: before {verb}
          translation: bevor {verb} ausgeführt wird
        phrases.whenever:
          english: whenever {subject} {action}
          translation: immer wenn {subject} ^{action}
        phrases.after_subject:
          english: "after {subject} {action}"
          translation: "immer wenn {subject} ^{action}"
        phrases.whenever_you:
          english: whenever you {action}
          translation: immer wenn du ^{action}
        phrases.instead:
          english: in place of {verb}, {action}
          translation: "statt {verb} gilt: {action:sentence}"
        phrases.would:
          english: when you would {usual}, instead {action}
          translation: "wenn du {usual} würdest, gilt stattdessen: {action:sentence}"
        phrases.offers:
          english: "{verb} gives you one more option: {action}"
          translation: "{verb} bietet dir eine weitere Möglichkeit: {action:sentence}"
        phrases.scores:
          english: at the end of the game, score {points point}
          translation: bei Spielende erhältst du {points point:acc}
        phrases.at_the_end:
          english: at the end of the game, {action}
          translation: bei Spielende {action:inverted}
        phrases.rule_if:
          english: "{rule} if {condition}"
          translation: "{rule}, wenn {condition:subordinate}"
        phrases.rule_unless:
          english: "{rule} ({amount} instead if {condition})"
          translation: "{rule} (stattdessen {amount}, wenn {condition:subordinate})"
        phrases.rule_at:
          english: "{where}, {rule}"
          translation: "{where} {rule:inverted}"
        phrases.rule_where:
          english: "{rule}, where {name} is {number}"
          translation: "{rule}; dabei ist {name} {number}"
        phrases.modifies.sum:
          english: "{value} is {amount} higher"
          translation: "{value} ^ist um {amount} höher"
        phrases.modifies.lower:
          english: "{value} is {amount} lower"
          translation: "{value} ^ist um {amount} niedriger"
        phrases.modifies.product:
          english: "{value} is multiplied by {amount}"
          translation: "{value} ^wird mit {amount} multipliziert"
        phrases.modifies.max:
          english: "{value} is at least {amount}"
          translation: "{value} ^beträgt mindestens {amount}"
        phrases.modifies.min:
          english: "{value} is at most {amount}"
          translation: "{value} ^beträgt höchstens {amount}"
        phrases.modifies.any:
          english: "{value} also applies if {amount}"
          translation: "{value} ^gilt auch, wenn {amount:subordinate}"
        phrases.modifies.union:
          english: "{value} also include {amount:the}"
          translation: als {value} gelten auch {amount:the}
        phrases.table.map:
          english: Map
          translation: Spielplan
        phrases.table.more:
          english: More
          translation: Mehr
        phrases.table.place:
          english: place
          translation: Ort
        phrases.table.gain:
          english: "Gain: {amounts}"
          translation: "Ertrag: {amounts}"
        phrases.table.first_cost:
          english: "Cost to begin with: {amounts}"
          translation: "Kosten zunächst: {amounts}"
        phrases.table.actions_of:
          english: "Actions for {player}: {actions}"
          translation: "{player} – Aktionen: {actions}"
        phrases.table.no_actions:
          english: No action can be taken
          translation: Keine Aktion möglich
        phrases.table.bot:
          english: "{name} bot"
          translation: Bot „{name}“
        phrases.table.thinking:
          english: "{player} is thinking…"
          translation: "{player} überlegt …"
        phrases.table.zoom_in:
          english: Zoom in
          translation: Vergrößern
        phrases.table.zoom_out:
          english: Zoom out
          translation: Verkleinern
        phrases.table.replay:
          english: Replay
          translation: Wiederholung
        phrases.table.earlier:
          english: Back
          translation: Zurück
        phrases.table.later:
          english: Next
          translation: Weiter
        phrases.table.now:
          english: Now
          translation: Jetzt
        phrases.table.show_on_map:
          english: Show on the map
          translation: Auf dem Spielplan zeigen
        phrases.table.go_on:
          english: Continue
          translation: Fortsetzen
        phrases.table.other_packs:
          english: Choose other packs
          translation: Andere Pakete wählen
        phrases.table.too_few_players:
          english: only when the number of players is at least {fewest}.
          translation: nur bei einer Spielerzahl von mindestens {fewest}.
        phrases.table.too_many_players:
          english: only when the number of players is at most {most}.
          translation: nur bei einer Spielerzahl von höchstens {most}.
        phrases.table.gone:
          english: There is no saved game called {name} here. Its file may have been moved or removed.
          translation: Hier gibt es keine gespeicherte Partie namens {name}. Vielleicht wurde ihre Datei verschoben oder gelöscht.
        phrases.table.no_page:
          english: There is no page at this address.
          translation: Unter dieser Adresse gibt es keine Seite.
        phrases.table.other_site:
          english: This server answers only its own pages. Type its address into the browser.
          translation: Dieser Server antwortet nur seinen eigenen Seiten. Bitte seine Adresse in den Browser eingeben.
        phrases.table.setting_up:
          english: Being set up
          translation: Wird aufgebaut
        phrases.table.progress:
          english: "Turn {turn}. To decide: {player}"
          translation: "Zug {turn}. Es entscheidet: {player}"
        phrases.workshop.components:
          english: Components
          translation: Spielmaterial
        phrases.workshop.my_pack:
          english: My pack
          translation: Mein Paket
        phrases.workshop.stand_ins:
          english: Stand-ins †
          translation: Platzhalter †
        phrases.workshop.kind:
          english: Kind of component
          translation: Art des Spielmaterials
        phrases.workshop.groups.tiles:
          english: Tiles and cards
          translation: Plättchen und Karten
        phrases.workshop.groups.maps:
          english: The board
          translation: Der Spielplan
        phrases.workshop.groups.rules:
          english: Rules and effects
          translation: Regeln und Effekte
        phrases.workshop.groups.others:
          english: Everything else
          translation: Alles andere
        phrases.workshop.back:
          english: Back
          translation: Zurück
        phrases.workshop.edit:
          english: Change
          translation: Ändern
        phrases.workshop.copy:
          english: New one like this
          translation: Als Vorlage verwenden
        phrases.workshop.as_written:
          english: As it is written in the files
          translation: So steht es in den Dateien
        phrases.workshop.working:
          english: Working…
          translation: Einen Moment …
        phrases.workshop.mend:
          english: The packs have errors. Mend them or choose other packs, and this page will follow.
          translation: Die Pakete enthalten Fehler. Behebe sie oder wähle andere Pakete; diese Seite aktualisiert sich dann.
        phrases.workshop.gone:
          english: That is no longer in these packs. It may have been renamed or removed.
          translation: Das gibt es in diesen Paketen nicht mehr. Vielleicht wurde es umbenannt oder entfernt.
        phrases.workshop.scenario_faults:
          english: A scenario no longer fits the pack. New games keep the earlier rules until it is mended.
          translation: Ein Szenario passt nicht mehr zum Paket. Bis das behoben ist, verwenden neue Partien die bisherigen Regeln.
        phrases.workshop.new:
          english: "New: {name}"
          translation: "Neu: {name}"
        phrases.workshop.patching:
          english: Your changes are saved in your pack, {name}. The original stays as it is.
          translation: Deine Änderungen werden in deinem Paket {name} gespeichert. Das Original bleibt, wie es ist.
        phrases.workshop.fields.id:
          english: Id, as printed on it
          translation: Kennung, wie aufgedruckt
        phrases.workshop.fields.name:
          english: Name (optional)
          translation: Name (optional)
        phrases.workshop.fields.copies:
          english: Copies in the box
          translation: Exemplare in der Schachtel
        phrases.workshop.fields.ruling:
          english: House ruling
          translation: Hausregel
        phrases.workshop.fields.now:
          english: At once, when it is gained
          translation: Sofort, wenn du es erhältst
        phrases.workshop.fields.after:
          english: Each time you do something
          translation: Immer wenn du etwas tust
        phrases.workshop.fields.after_anyone:
          english: Each time anyone does something
          translation: Immer wenn irgendjemand etwas tut
        phrases.workshop.fields.modifies:
          english: Changes a value from now on
          translation: Ändert von nun an einen Wert
        phrases.workshop.fields.instead:
          english: Replaces a rule
          translation: Ersetzt eine Regel
        phrases.workshop.fields.offers:
          english: Offers one more option
          translation: Bietet eine weitere Möglichkeit
        phrases.workshop.fields.scores:
          english: Points at the end
          translation: Punkte bei Spielende
        phrases.workshop.hints.number:
          english: A number
          translation: Eine Zahl
        phrases.workshop.hints.numbers:
          english: Numbers, with commas between
          translation: Zahlen, durch Kommas getrennt
        phrases.workshop.hints.condition:
          english: "A condition: count(…) >= 2, any(…)"
          translation: "Eine Bedingung: count(…) >= 2, any(…)"
        phrases.workshop.hints.effect:
          english: "An effect: gain 2 …"
          translation: "Ein Effekt: gain 2 …"
        phrases.workshop.hints.action:
          english: "An action: gain 2 …, pay 1 …"
          translation: "Eine Aktion: gain 2 …, pay 1 …"
        phrases.workshop.words:
          english: Words that can come next
          translation: Wörter, die folgen können
        phrases.workshop.pick:
          english: Choose…
          translation: Auswählen …
        phrases.workshop.add:
          english: Add
          translation: Hinzufügen
        phrases.workshop.remove:
          english: Remove
          translation: Entfernen
        phrases.workshop.more:
          english: More
          translation: Mehr
        phrases.workshop.blank:
          english: Fill this in.
          translation: Bitte ausfüllen.
        phrases.workshop.missing:
          english: "Still to fill in: {names}."
          translation: "Noch auszufüllen: {names}."
        phrases.workshop.save:
          english: Save
          translation: Speichern
        phrases.workshop.save_to:
          english: "Save to:"
          translation: "Speichern in:"
        phrases.workshop.saved:
          english: Saved in {name}.
          translation: In {name} gespeichert.
        phrases.workshop.not_saved:
          english: Not saved yet. See what is marked.
          translation: Noch nicht gespeichert. Sieh dir die markierten Stellen an.
        phrases.workshop.cancel:
          english: Cancel
          translation: Abbrechen
        phrases.workshop.close:
          english: Close
          translation: Schließen
        phrases.workshop.will_write:
          english: What will be written
          translation: Was geschrieben wird
        phrases.workshop.not_in_play:
          english: This is sound, but it is not in the game until something lists it, as a map lists its places.
          translation: Das ist fehlerfrei, kommt aber erst ins Spiel, wenn es irgendwo aufgeführt wird, so wie ein Spielplan seine Orte aufführt.
        phrases.workshop.displaces:
          english: "With this, these leave the game: {names}."
          translation: "Damit kommt Folgendes aus dem Spiel: {names}."
        phrases.workshop.take_out:
          english: Take out of the game
          translation: Aus dem Spiel nehmen
        phrases.workshop.remove_sure:
          english: Take this out of the game? You can put it back under My pack.
          translation: Aus dem Spiel nehmen? Unter „Mein Paket“ kannst du es zurückholen.
        phrases.workshop.delete_sure:
          english: Delete this from your pack? That cannot be undone.
          translation: Aus deinem Paket löschen? Das lässt sich nicht rückgängig machen.
        phrases.workshop.restore:
          english: Undo my changes
          translation: Meine Änderungen zurücknehmen
        phrases.workshop.restore_sure:
          english: Delete all that your pack changes in this?
          translation: Alles löschen, was dein Paket hieran ändert?
        phrases.workshop.needed:
          english: Nothing was changed, since the packs would have errors.
          translation: Es wurde nichts geändert, da die Pakete sonst Fehler enthielten.
        phrases.workshop.clash:
          english: "This was changed in the file while you were typing. There it is now:"
          translation: "Das wurde in der Datei geändert, während du geschrieben hast. Dort steht jetzt:"
        phrases.workshop.take_theirs:
          english: Use the file's
          translation: Fassung der Datei verwenden
        phrases.workshop.keep_mine:
          english: Keep mine
          translation: Meine Fassung behalten
        phrases.workshop.refused.not_yours:
          english: "{name} is not yours to change here. Nothing was saved."
          translation: "{name} kannst du hier nicht ändern. Es wurde nichts gespeichert."
        phrases.workshop.refused.outdated:
          english: "{name} has just been changed elsewhere. Nothing was saved; try again."
          translation: "{name} wurde gerade anderswo geändert. Es wurde nichts gespeichert; versuche es erneut."
        phrases.workshop.refused.intricate:
          english: In {name}, this value is shared through an anchor, or written in a way that only an editor can change safely. Nothing was saved.
          translation: In {name} wird dieser Wert über einen Anker geteilt oder ist so geschrieben, dass er sich nur in einem Editor sicher ändern lässt. Es wurde nichts gespeichert.
        phrases.workshop.refused.unwritable:
          english: "{name} cannot be written. It may be read-only, or open in another program."
          translation: "{name} lässt sich nicht schreiben. Vielleicht ist die Datei schreibgeschützt oder in einem anderen Programm geöffnet."
        phrases.workshop.refused.taken:
          english: “{name}” is there already. Choose another.
          translation: „{name}“ gibt es schon. Wähle etwas anderes.
        phrases.workshop.refused.bad_id:
          english: “{name}” will not do as an id. Use letters and digits, with no spaces or dots.
          translation: „{name}“ eignet sich nicht als Kennung. Verwende Buchstaben und Ziffern, ohne Leerzeichen und Punkte.
        phrases.workshop.stand_ins_title:
          english: Correct the stand-ins
          translation: Platzhalter korrigieren
        phrases.workshop.stand_ins_about:
          english: Where we could not find out what a component says, we made something up and marked it †. If you own the game, pick a kind, compare each with yours, and confirm or correct it.
          translation: Wo wir nicht herausfinden konnten, was auf dem Spielmaterial steht, haben wir uns etwas ausgedacht und es mit † markiert. Wenn du das Spiel besitzt, wähle eine Art, vergleiche jedes Teil mit deinem und bestätige oder korrigiere es.
        phrases.workshop.none_left:
          english: No stand-in is left in these packs.
          translation: In diesen Paketen gibt es keine Platzhalter mehr.
        phrases.workshop.left:
          english: "{count} left"
          translation: noch {count}
        phrases.workshop.left_of:
          english: "{count} of {total} left"
          translation: noch {count} von {total}
        phrases.workshop.compare:
          english: Compare all of it with yours. What we made up is marked †.
          translation: Vergleiche alles mit deinem Exemplar. Was wir uns ausgedacht haben, ist mit † markiert.
        phrases.workshop.is_done:
          english: This is no stand-in, but you can still correct it.
          translation: Das ist kein Platzhalter, aber du kannst es trotzdem korrigieren.
        phrases.workshop.parts_first:
          english: Some of its parts are still stand-ins, so it cannot be confirmed as a whole yet. Go through those first.
          translation: Einige Teile davon sind noch Platzhalter, daher lässt es sich noch nicht als Ganzes bestätigen. Gehe zuerst diese durch.
        phrases.workshop.confirm:
          english: It matches mine
          translation: Stimmt mit meinem überein
        phrases.workshop.correct:
          english: Save correction
          translation: Korrektur speichern
        phrases.workshop.skip:
          english: Skip
          translation: Überspringen
        phrases.workshop.previous:
          english: Previous
          translation: Zurück
        phrases.workshop.start:
          english: Start a pack
          translation: Ein Paket anlegen
        phrases.workshop.go_on:
          english: "Or go on with:"
          translation: "Oder weiterarbeiten an:"
        phrases.workshop.start_another:
          english: Start another
          translation: Ein weiteres anlegen
        phrases.workshop.start_about:
          english: A pack holds your own components and your changes to the game. You can play with it, print it and share it.
          translation: Ein Paket enthält dein eigenes Spielmaterial und deine Änderungen am Spiel. Du kannst damit spielen, es drucken und weitergeben.
        phrases.workshop.start_owner:
          english: Your corrections are kept in a pack of their own, which goes with any variant.
          translation: Deine Korrekturen stehen in einem eigenen Paket, das zu jeder Variante passt.
        phrases.workshop.start_from:
          english: Begin with
          translation: Beginnen mit
        phrases.workshop.start_where:
          english: It will be a new folder in {name}.
          translation: Es wird ein neuer Ordner in {name}.
        phrases.workshop.pack_name:
          english: Name of the pack
          translation: Name des Pakets
        phrases.workshop.my_box:
          english: My box
          translation: Meine Schachtel
        phrases.workshop.starters.none:
          english: "Nothing: an empty pack"
          translation: "Nichts: ein leeres Paket"
        phrases.workshop.starters.contracts:
          english: Two new Contracts
          translation: Zwei neue Aufträge
        phrases.workshop.starters.experiment:
          english: A new Experiment
          translation: Ein neues Experiment
        phrases.workshop.starters.map:
          english: A small map
          translation: Ein kleiner Spielplan
        phrases.workshop.starters.house-rule:
          english: A house rule
          translation: Eine Hausregel
        phrases.workshop.starters.baron:
          english: Changes to the Baron
          translation: Änderungen am Baron
        phrases.workshop.author:
          english: Add or change components
          translation: Spielmaterial hinzufügen oder ändern
        phrases.workshop.run:
          english: Run the scenarios
          translation: Szenarien ausführen
        phrases.workshop.passed:
          english: "Scenarios passed: {count} of {total}"
          translation: "Bestandene Szenarien: {count} von {total}"
        phrases.workshop.no_scenarios:
          english: This pack has no scenarios.
          translation: Dieses Paket hat keine Szenarien.
        phrases.workshop.zip:
          english: Download as a zip
          translation: Als ZIP herunterladen
        phrases.workshop.diff:
          english: What it does to the game
          translation: Was es am Spiel ändert
        phrases.workshop.put_back:
          english: Put back {name}
          translation: "{name} zurückholen"
        phrases.workshop.header:
          english: Name and required packs
          translation: Name und benötigte Pakete
        phrases.workshop.requires:
          english: It builds on
          translation: Grundlage
        phrases.workshop.only_mine:
          english: Only my tiles
          translation: Nur meine Plättchen
        phrases.workshop.no_warnings:
          english: Made, with no warnings.
          translation: Erstellt, ohne Warnungen.
        phrases.workshop.documents.reference_pdf:
          english: Rules reference
          translation: Regelreferenz
        phrases.workshop.documents.reference_html:
          english: Rules reference, to search on a screen
          translation: Regelreferenz zum Durchsuchen am Bildschirm
        phrases.workshop.documents.aids_pdf:
          english: Player aids
          translation: Spielhilfen
        phrases.workshop.documents.tiles_pdf:
          english: Tiles and cards to cut out
          translation: Plättchen und Karten zum Ausschneiden
        phrases.workshop.documents.board_pdf:
          english: The board
          translation: Der Spielplan
        phrases.workshop.documents.companion_html:
          english: Companion for a phone at the table
          translation: Spielbegleiter für das Handy am Tisch
        phrases.workshop.documents.text_json:
          english: All the text, for programs
          translation: Der gesamte Text, für Programme
        phrases.workshop.documents.everything_zip:
          english: All of these
          translation: Alles zusammen
        phrases.log.sole_share:
          english: "{deed} for {thing}."
          translation: "{deed} für {thing:acc}."
