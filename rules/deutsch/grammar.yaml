# Forms are in the order: nominative, accusative, dative, genitive.
text:
  de:
    grammar:
      cases: [nom, acc, dat, gen]
      genders: [masculine, feminine, neuter]
      gender_by_ending:
        {otherwise: masculine, e: feminine, ung: feminine, zahl: feminine, heit: feminine, keit: feminine,
         tät: feminine, ion: feminine, ei: feminine, art: feminine, stadt: feminine, nummer: feminine,
         kraft: feminine, schaft: feminine, ende: neuter, gebäude: neuter, feld: neuter, werk: neuter,
         ment: neuter, um: neuter, uran: neuter, chen: neuter, gebot: neuter, einkommen: neuter}
      mass_nouns: [uranium, coal, electricity]
      captions: names
      # "1" is read as "ein", and adjectives after it end as they do after that.
      counting.one: {nom: nom.mixed, acc: acc.mixed, dat: dat.mixed, gen: gen.mixed}
      determiners: [der, die, das, ein, eine, dein, deine]

      endings:
        der:
          masculine.one: [der, den, dem, des]
          feminine.one: [die, die, der, der]
          neuter.one: [das, das, dem, des]
          many: [die, die, den, der]
        ein:  # with k, d or s before it: kein, dein, sein
          masculine.one: [ein, einen, einem, eines]
          feminine.one: [eine, eine, einer, einer]
          neuter.one: [ein, ein, einem, eines]
          many: [eine, eine, einen, einer]
        er:  # of dieser, jeder and aller
          masculine.one: [er, en, em, es]
          feminine.one: [e, e, er, er]
          neuter.one: [es, es, em, es]
          many: [e, e, en, er]
        e:  # of adjectives
          masculine.one: [er, en, em, en]
          feminine.one: [e, e, er, er]
          neuter.one: [es, es, em, en]
          many: [e, e, en, er]
          weak:
            masculine.one: [e, en, en, en]
            one: [e, e, en, en]
            many: en
          mixed:
            masculine.one: [er, en, en, en]
            feminine.one: [e, e, en, en]
            neuter.one: [es, es, en, en]
            many: en
          predicative: {one: [""], many: [""]}
        relative:
          masculine.one: [der, den, dem, dessen]
          feminine.one: [die, die, der, deren]
          neuter.one: [das, das, dem, dessen]
          many: [die, die, denen, deren]
        it:
          masculine.one: [er, ihn, ihm, von ihm]
          feminine.one: [sie, sie, ihr, von ihr]
          neuter.one: [es, es, ihm, von ihm]
          many: [sie, sie, ihnen, von ihnen]
        von: {one: ["", "", "", von], many: ["", "", "", von]}  # the genitive of a name
        s: {one: ["", "", "", s], many: ["", "", n, ""]}
        t: {one: t, many: en}
        et: {one: et, many: en}
        viel: {one: viel, many: [viele, viele, vielen, vieler]}

      contractions:
        an dem: am
        bei dem: beim
        in das: ins
        in dem: im
        von dem: vom
        zu dem: zum
        zu der: zur
        1 Mal: einmal
        2 Mal: zweimal
        3 Mal: dreimal
        # A pronoun stays apart.
        ", an dem": ", an dem"
        ", bei dem": ", bei dem"
        ", in das": ", in das"
        ", in dem": ", in dem"
        ", von dem": ", von dem"
        ", zu dem": ", zu dem"
        ", zu der": ", zu der"
        "an dem,": "an dem,"
        "bei dem,": "bei dem,"
        "in dem,": "in dem,"
        "von dem,": "von dem,"
        "zu dem,": "zu dem,"
        # A number is always worded in the nominative, and a comparison always for the plural.
        um der: um den
        durch der: durch den
        viele Kohle: viel Kohle
        viele Strom: viel Strom
        viele Uran: viel Uran
        # A condition cannot follow an adverb.
        dann wenn: "dann gilt: Wenn"
        dann solange: "dann gilt: Solange"
        andernfalls wenn: "andernfalls gilt: Wenn"
        stattdessen wenn: "stattdessen gilt: Wenn"

      moods: [infinitive, you, third, zu]
      exchange: zu
      order:
        infinitive: "{rest} {verb}"
        zu: "{rest} {verb}"
        subordinate: "{subject} {rest} {verb}"
        inverted: "{verb} {subject} {rest}"
      particles: [ab, an, auf, aus, ein, fertig, fest, fort, frei, hinzu, nach, um, vor, zurück]
      verbs:
        baue: [bauen, baust, baut, zu bauen]
        beanspruche: [beanspruchen, beanspruchst, beansprucht, zu beanspruchen]
        bedecke: [bedecken, bedeckst, bedeckt, zu bedecken]
        beginne: [beginnen, beginnst, beginnt, zu beginnen]
        behandle: [behandeln, behandelst, behandelt, zu behandeln]
        bestimme: [bestimmen, bestimmst, bestimmt, zu bestimmen]
        bevorzuge: [bevorzugen, bevorzugst, bevorzugt, zu bevorzugen]
        bezahle: [bezahlen, bezahlst, bezahlt, zu bezahlen]
        decke: [decken, deckst, deckt, zu decken]
        elektrisiere: [elektrisieren, elektrisierst, elektrisiert, zu elektrisieren]
        entferne: [entfernen, entfernst, entfernt, zu entfernen]
        entwickle: [entwickeln, entwickelst, entwickelt, zu entwickeln]
        erfülle: [erfüllen, erfüllst, erfüllt, zu erfüllen]
        erhalte: [erhalten, erhältst, erhält, zu erhalten]
        erhöhe: [erhöhen, erhöhst, erhöht, zu erhöhen]
        füge: [fügen, fügst, fügt, zu fügen]
        fahre: [fahren, fährst, fährt, zu fahren]
        führe: [führen, führst, führt, zu führen]
        fülle: [füllen, füllst, füllt, zu füllen]
        gib: [geben, gibst, gibt, zu geben]
        halte: [halten, hältst, hält, zu halten]
        hole: [holen, holst, holt, zu holen]
        importiere: [importieren, importierst, importiert, zu importieren]
        industrialisiere: [industrialisieren, industrialisierst, industrialisiert, zu industrialisieren]
        kassiere: [kassieren, kassierst, kassiert, zu kassieren]
        kaufe: [kaufen, kaufst, kauft, zu kaufen]
        lade: [laden, lädst, lädt, zu laden]
        lass: [lassen, lässt, lässt, zu lassen]
        lege: [legen, legst, legt, zu legen]
        löse: [lösen, löst, löst, zu lösen]
        mache: [machen, machst, macht, zu machen]
        markiere: [markieren, markierst, markiert, zu markieren]
        nimm: [nehmen, nimmst, nimmt, zu nehmen]
        nutze: [nutzen, nutzt, nutzt, zu nutzen]
        platziere: [platzieren, platzierst, platziert, zu platzieren]
        prüfe: [prüfen, prüfst, prüft, zu prüfen]
        rücke: [rücken, rückst, rückt, zu rücken]
        schalte: [schalten, schaltest, schaltet, zu schalten]
        schiebe: [schieben, schiebst, schiebt, zu schieben]
        setze: [setzen, setzt, setzt, zu setzen]
        spiele: [spielen, spielst, spielt, zu spielen]
        stelle: [stellen, stellst, stellt, zu stellen]
        tausche: [tauschen, tauschst, tauscht, zu tauschen]
        tu: [tun, tust, tut, zu tun]
        urbanisiere: [urbanisieren, urbanisierst, urbanisiert, zu urbanisieren]
        verliere: [verlieren, verlierst, verliert, zu verlieren]
        verringere: [verringern, verringerst, verringert, zu verringern]
        verschiebe: [verschieben, verschiebst, verschiebt, zu verschieben]
        verteile: [verteilen, verteilst, verteilt, zu verteilen]
        vollende: [vollenden, vollendest, vollendet, zu vollenden]
        wandle: [wandeln, wandelst, wandelt, zu wandeln]
        weihe: [weihen, weihst, weiht, zu weihen]
        werte: [werten, wertest, wertet, zu werten]
        wiederhole: [wiederholen, wiederholst, wiederholt, zu wiederholen]
        wirf: [werfen, wirfst, wirft, zu werfen]
        wähle: [wählen, wählst, wählt, zu wählen]
        zahle: [zahlen, zahlst, zahlt, zu zahlen]
        ziehe: [ziehen, ziehst, zieht, zu ziehen]
        überlass: [überlassen, überlässt, überlässt, zu überlassen]
      voices:
        they:
          subject: er
          swaps:
            du: "{subject}"
            dich: ihn
            dir: ihm
            "d{-ein": "s{-ein"
            dein: sein
            deine: seine
            deinem: seinem
            deinen: seinen
            deiner: seiner
            deines: seines
            hast: hat
            bist: ist
            darfst: darf
            kannst: kann
            wirst: wird
            würdest: würde
            tust: tut
            erfüllst: erfüllt
            erhältst: erhält
            erzeugst: erzeugt
            verlierst: verliert
            zahlst: zahlt
            führst: führt
            ausführst: ausführt
            machst: macht
            beginnst: beginnt
        who:
          swaps:
            du ^hast: ^hat
        who_many:
          swaps:
            du ^hast: ^haben
            du ^bist: ^ist
            du ^darfst: ^darf
            du ^kannst: ^kann
            du ^erfüllst: ^erfüllt
            du ^besitzt: ^besitzt
            du ^führst: ^führt
