# Model-translated. Forms are in the order: nominative, genitive, accusative, locative, instrumental.
# An empty phrase is one that this language does better without.
text:
  cs:
    grammar:
      cases: [nom, gen, acc, loc, ins]
      genders: [masculine, animate, feminine, neuter]
      counting:
        other: {nom: gen, acc: gen}
      before:
        v: [ve, v, f, tv, sv, st, sp, zl, zv, zw, hř, měs, "2", "3", "4"]
        s: [se, s, z, š, ž, vš]
        z: [ze, s, z, š, ž, vš, "3", "4", "6", "7"]
        každé: [každých, "1", "20", "25", "30", "40", "5", "6", "7", "8", "9"]
      endings:
        ý:
          masculine:
            one: [ý, ého, ý, ém, ým]
            many: [é, ých, é, ých, ými]
          animate:
            one: [ý, ého, ého, ém, ým]
            many: [í, ých, é, ých, ými]
          feminine:
            one: [á, é, ou, é, ou]
            many: [é, ých, é, ých, ými]
          neuter:
            one: [é, ého, é, ém, ým]
            many: [á, ých, á, ých, ými]
        í:
          masculine:
            one: [í, ího, í, ím, ím]
            many: [í, ích, í, ích, ími]
          animate:
            one: [í, ího, ího, ím, ím]
            many: [í, ích, í, ích, ími]
          feminine:
            one: [í, í, í, í, í]
            many: [í, ích, í, ích, ími]
          neuter:
            one: [í, ího, í, ím, ím]
            many: [í, ích, í, ích, ími]
        ůj:
          masculine:
            one: [ůj, ého, ůj, ém, ým]
            many: [é, ých, é, ých, ými]
          animate:
            one: [ůj, ého, ého, ém, ým]
            many: [í, ých, é, ých, ými]
          feminine:
            one: [á, é, ou, é, ou]
            many: [é, ých, é, ých, ými]
          neuter:
            one: [é, ého, é, ém, ým]
            many: [á, ých, á, ých, ými]
        tento:
          masculine:
            one: [tento, tohoto, tento, tomto, tímto]
            many: [tyto, těchto, tyto, těchto, těmito]
          animate:
            one: [tento, tohoto, tohoto, tomto, tímto]
            many: [tito, těchto, tyto, těchto, těmito]
          feminine:
            one: [tato, této, tuto, této, touto]
            many: [tyto, těchto, tyto, těchto, těmito]
          neuter:
            one: [toto, tohoto, toto, tomto, tímto]
            many: [tato, těchto, tato, těchto, těmito]
        áš:
          masculine:
            one: [áš, ašeho, áš, ašem, aším]
            many: [aše, ašich, aše, ašich, ašimi]
          animate:
            one: [áš, ašeho, ašeho, ašem, aším]
            many: [aši, ašich, aše, ašich, ašimi]
          feminine:
            one: [aše, aší, aši, aší, aší]
            many: [aše, ašich, aše, ašich, ašimi]
          neuter:
            one: [aše, ašeho, aše, ašem, aším]
            many: [aše, ašich, aše, ašich, ašimi]
        všechen:
          masculine:
            one: [všechen, všeho, všechen, všem, vším]
            many: [všechny, všech, všechny, všech, všemi]
          animate:
            one: [všechen, všeho, všeho, všem, vším]
            many: [všichni, všech, všechny, všech, všemi]
          feminine:
            one: [všechna, vší, všechnu, vší, vší]
            many: [všechny, všech, všechny, všech, všemi]
          neuter:
            one: [všechno, všeho, všechno, všem, vším]
            many: [všechna, všech, všechna, všech, všemi]
        it:
          masculine:
            one: [on, ho, ho, něm, ním]
            many: [ony, jich, je, nich, nimi]
          animate:
            one: [on, ho, ho, něm, ním]
            many: [oni, jich, je, nich, nimi]
          feminine:
            one: [ona, jí, ji, ní, ní]
            many: [ony, jich, je, nich, nimi]
          neuter:
            one: [ono, ho, ho, něm, ním]
            many: [ona, jich, je, nich, nimi]
      alphabet: [a, b, c, č, d, e, f, g, h, ch, i, j, k, l, m, n, o, p, q, r, ř, s, š, t, u, v, w, x, y, z, ž]
      clinging: [a, i, k, o, s, u, v, z]
      order:
        subordinate: "{verb} {subject} {rest}"
      clitics:
        words: [si, ho, ji, je]
        subjects: [tento hráč, každý hráč]
        modals: [můžete, může]
        never_after: [a, ale]
      commas:
        before: [pokud, dokud]
        never_after: [a, ale, i, jen, nebo, pouze, zároveň]
        after_clauses_with: [když, kdykoli, kdykoliv, jakmile, než, až, pokud, jestliže, co]
      captions: names
      dropped_subject: repeated
      reflexive:
        after: [máte, nemáte]
        swaps:
          v{-áš}: sv{-ůj}
          váš: svůj
          vaše: své
          vašeho: svého
          vaší: své
          vaši: svou
          vašem: svém
          vaším: svým
          vašich: svých
          vašimi: svými
      contractions: {ihned můžete: můžete ihned}
      gender_by_ending: {a: feminine, ice: feminine, ost: feminine, ň: feminine, o: neuter, í: neuter, otherwise: masculine}
      moods: [infinitive, you, third]
      not_verbs: [je, od, to, počítá, funguje, pro, přednost, začíná]
      verbs:
        doberte si: [si dobrat, si doberete, si dobere]
        dokončete: [dokončit, dokončíte, dokončí]
        doplňte: [doplnit, doplníte, doplní]
        elektrifikujte: [elektrifikovat, elektrifikujete, elektrifikuje]
        importujte: [importovat, importujete, importuje]
        kupte: [koupit, koupíte, koupí]
        nedělejte: [nedělat, neděláte, nedělá]
        odeberte: [odebrat, odeberete, odebere]
        odečtěte si: [si odečíst, si odečtete, si odečte]
        odehrajte: [odehrát, odehrajete, odehraje]
        odemkněte: [odemknout, odemknete, odemkne]
        hoďte: [hodit, hodíte, hodí]
        odhoďte: [odhodit, odhodíte, odhodí]
        odstraňte: [odstranit, odstraníte, odstraní]
        ověřte: [ověřit, ověříte, ověří]
        označte: [označit, označíte, označí]
        pokračujte: [pokračovat, pokračujete, pokračuje]
        položte: [položit, položíte, položí]
        ponechte: [ponechat, ponecháte, ponechá]
        postavte: [postavit, postavíte, postaví]
        posuňte: [posunout, posunete, posune]
        použijte: [použít, použijete, použije]
        proveďte: [provést, provedete, provede]
        předejte: [předat, předáte, předá]
        přesuňte: [přesunout, přesunete, přesune]
        převezměte: [převzít, převezmete, převezme]
        splňte: [splnit, splníte, splní]
        umístěte: [umístit, umístíte, umístí]
        vezměte si: [si vzít, si vezmete, si vezme]
        vraťte: [vrátit, vrátíte, vrátí]
        vyberte: [vybrat, vyberete, vybere]
        vyhodnoťte: [vyhodnotit, vyhodnotíte, vyhodnotí]
        vylosujte: [vylosovat, vylosujete, vylosuje]
        vyměňte: [vyměnit, vyměníte, vymění]
        zahajte: [zahájit, zahájíte, zahájí]
        zahrajte: [zahrát, zahrajete, zahraje]
        zakryjte: [zakrýt, zakryjete, zakryje]
        zapamatujte si: [si zapamatovat, si zapamatujete, si zapamatuje]
        zaplaťte: [zaplatit, zaplatíte, zaplatí]
        zopakujte: [zopakovat, zopakujete, zopakuje]
        ztraťte: [ztratit, ztratíte, ztratí]
        zvyšte: [zvýšit, zvýšíte, zvýší]
        získejte: [získat, získáte, získá]
      voices:
        who_many:
          swaps: {máte: mají, nemáte: nemají}
        they:
          swaps:
            máte: "{subject} má"
            nemáte: "{subject} nemá"
            můžete: "{subject} může"
            nemůžete: "{subject} nemůže"
            jste: "{subject} je"
            nejste: "{subject} není"
            vlastníte: "{subject} vlastní"
            nevlastníte: "{subject} nevlastní"
            splňujete: "{subject} splňuje"
            nesplňujete: "{subject} nesplňuje"
            u vás: u něj
            za vás: za něj
            vás: ho
            pro vás: pro něj
            vám: mu
            zastáváte: "{subject} zastává"
            vyrobíte: "{subject} vyrobí"
            ztratíte: "{subject} ztratí"
            zaplatíte: "{subject} zaplatí"
            platíte: "{subject} platí"
            použijete: "{subject} použije"
            smíte: smí
            v{-áš}: jeho
            váš: jeho
            vaše: jeho
            vašeho: jeho
            vaší: jeho
            vaši: jeho
            vašem: jeho
            vaším: jeho
            vašich: jeho
            vašimi: jeho

    phrases:
      # Articles and pointers
      my: v{-áš} {noun}
      the: "{noun}"
      the_my: v{-áš} {noun}
      own_my: sv{-ůj} {noun}
      a: "{noun}"
      a_my: sv{-ůj} {noun}
      a_my_subject: v{-áš} {noun}
      each: každ{-ý} {noun}
      each_my: každ{-ý} sv{-ůj} {noun}
      each_my_subject: každ{-ý} v{-áš} {noun}
      'no': žádn{-ý} {noun}
      no_my: žádn{-ý} {noun}
      all: "{-všechen} {noun}"
      all_my: "{-všechen} sv{-ůj} {noun}"
      of_yours: ""
      this: "{-tento} {noun}"
      that: "{-tento} {noun}"
      those: "{-tento} {noun}"
      first_one: prvn{-í} {noun}
      second_one: druh{-ý} {noun}
      third_one: třet{-í} {noun}
      candidate: dan{-ý} {noun}
      picked.chosen: "zvolen{-ý} {noun}"
      picked.drawn: "vylosovan{-ý} {noun}"
      others: ostatn{-í} {noun}
      other_players: jin{-ý} {noun}
      of_your_choice: libovoln{-ý} {noun}
      rival: "{noun} ostatních hráčů"
      every: "{noun} (ve hře i mimo ni)"

      # Names, and words that have only an id
      apposition: "{noun} {name}"
      called: "{noun} {name}"
      places_called: "{noun} „{name}“"
      areas_called: v{-áš} {noun} „{name}“
      quoted: „{name}“
      term: hodnota „{name}“
      variable: "{noun} „{name}“"
      normally: "{noun} (obvykle {usual})"
      option_value: hodnota volby {name}
      unlisted_noun: "{noun} „{name}“"
      unlisted_adjective: "{noun} s označením „{name}“"
      unlisted_state: ""
      unlisted_field: hodnota „{name}“
      unlisted_count: ""
      unlisted_effect: ""
      argument: "{name}: {value}"
      marked_part: "{marks} – {rule}"
      only_if: "{what}, pokud {condition:subordinate}"
      if_given: "{what}, pokud to uvádí efekt"

      # Describing things
      in: "{noun} {~v} {other:loc}"
      in_it: ""
      within: "{~v} {other:loc}"
      from: "{noun} {~z} {other:gen}"
      from_it: ""
      outside: "{noun} mimo {other:acc}"
      holding: "{noun} {~s} {other:ins}"
      holding_mine: "{noun} {~s} {other:ins.one}"
      without: "{noun} bez {other:gen}"
      except: "{noun} kromě {other:gen}"
      one_of: "{noun} {~z} {other:gen}"
      each_of: ""
      intersection: "{noun} {~z} {other:gen}"
      gathered: různ{-ý} {noun} mezi {other:ins}
      range: "{noun} (nejméně {least}, nejvýše {most})"
      range_limited: "{noun} (nejméně {least}, nejvýše {most}, ale ne více než {limit})"
      office.whose: "{noun}, kde zastáváte funkci „{office}“,"
      office.vacant: "{~v} {subject:loc} nikdo nezastává funkci „{office}“"
      office.held: "{~v} {subject:loc} někdo zastává funkci „{office}“"
      office.take: převezměte {~v} {subject:loc} funkci „{office}“
      range_of_figures: "{noun} od {least} do {most}"
      without_unlisted: "{noun} bez označení „{name}“"
      named_by: "{noun} uveden{-ý} u {subject:gen} jako {field}"
      named_by_it: ""
      named_by_you: v{-áš} {noun} ({field})
      belonging: "{noun} {subject:gen}"
      belonging_it: ""
      belonging_you: v{-áš} {noun}
      owner: "{noun} vlastníc{-í} {subject:acc}"
      owner_it: ""
      place: "{noun} {~s} {subject:ins}"
      place_it: ""
      things_if: "{noun} (pokud {condition:subordinate}; jinak: {otherwise})"
      in_order: "{noun} (vzestupně; rozhoduje {order})"
      in_falling_order: "{noun} (sestupně; rozhoduje {order})"
      starting_with: "{noun} (postupně; nejprve {first})"
      where: "{noun} (pokud {condition:subordinate})"
      where_there: "{noun}, kde {condition:subordinate},"
      whose: "{noun}, u kter{-ý:gen} {condition:subordinate},"
      lacking: "{noun}, u kter{-ý:gen} chybí {field},"
      whose_is_yours: "{noun}, u kter{-ý:gen} {field} patří vám,"
      showing: "{noun}, u kter{-ý:gen} {field} ukazuje {what},"
      whose_met: "{noun}, u kter{-ý:gen} splňujete podmínku ({field}),"
      who: "{noun}, kter{-ý:nom} {condition},"
      who_many: "{noun}, kteří {condition},"
      that_is_not: ne{adjective} {noun}
      and_also: "{noun}"
      unowned: "{noun} bez vlastníka"
      not_unowned: "{noun} libovolného hráče"
      not_owned_by_you: "{noun}, kter{-ý:acc} nevlastníte,"
      owned_by: "{noun} {owner:gen}"
      not_owned_by: "{noun} mimo vlastnictví {owner:gen}"
      with_most: "{noun} s největším počtem {things:gen}"
      with_fewest: "{noun} s nejmenším počtem {things:gen}"
      with_most_mine: "{noun}, kde máte nejvíce {things:gen},"
      with_fewest_mine: "{noun}, kde máte nejméně {things:gen},"
      with_highest: "{noun}, u kter{-ý:gen} je {field} nejvyšší,"
      with_lowest: "{noun}, u kter{-ý:gen} je {field} nejnižší,"
      with_highest_of: "{noun} s nejvyšším výsledkem (počítá se {measure})"
      with_lowest_of: "{noun} s nejnižším výsledkem (počítá se {measure})"
      beside_you.at_least: "{noun} s alespoň takovým počtem {things:gen} jako vy"
      beside_you.more_than: "{noun} s větším počtem {things:gen} než vy"
      beside_you.at_most: "{noun} s nejvýše takovým počtem {things:gen} jako vy"
      beside_you.less_than: "{noun} s menším počtem {things:gen} než vy"
      beside_you.exactly: "{noun} se stejným počtem {things:gen} jako vy"
      like_yours.more_than: ""
      like_yours.at_least: ""
      like_yours.less_than: ""
      like_yours.at_most: ""
      like_yours.exactly: ""

      # Numbers
      count: počet {things:gen.many}
      count_uncounted: ""
      players: počet hráčů
      field_of: "{field} {subject:gen}"
      field_of_it: ""
      field_of_you: "{field} u vás"
      field_of_its: "{field} {part:gen}"
      resource_of: počet {things:gen} u {subject:gen}
      printed: "číslo u symbolu {what:gen} ({field})"
      position: pořadí {subject:gen}
      position_it: ""
      seat: číslo místa {subject:gen}
      seat_you: číslo vašeho místa
      plus: "{a} plus {b}"
      minus: "{a} minus {b}"
      times: "{a} × {b}"
      divided: "{a} děleno {b} (zaokrouhleno dolů)"
      twice: dvakrát {a}
      half: "{a} děleno dvěma (zaokrouhleno dolů)"
      half_count: polovina počtu {things:gen.many} (zaokrouhleno dolů)
      up_to: "{noun} (nejvýše {limit})"
      no_less_than: "{noun} (alespoň {limit})"
      number_if: "{then}, pokud {condition:subordinate}, jinak {otherwise}"
      fields.sum: celkov{-ý} {field} {things:gen}
      fields.highest: nejvyšší {field} mezi {things:ins}
      fields.lowest: nejnižší {field} mezi {things:ins}
      owned.sum: celkový počet {things:gen} u {players:gen}
      owned.highest: největší počet {things:gen} u jednoho z {players:gen}
      owned.lowest: nejmenší počet {things:gen} u jednoho z {players:gen}
      over.sum: "{each} (dohromady)"
      over.highest: "{each} (počítá se jen nejvyšší hodnota)"
      over.lowest: "{each} (počítá se jen nejnižší hodnota)"

      # Amounts
      per: "{noun} za {things:acc.each}"
      per_owned: "{noun} za {things:acc.each} ve své zásobě"
      amounts_for_each: za {things:acc.each} {amounts}
      per_every: "{noun} za {~každé} {things:acc}"
      per_every_mine: "{noun} za {~každé} {things:acc}, které máte,"
      amount_if: "{noun}, pokud {condition:subordinate}"
      and_more: "{a} a k tomu {b}"
      and_less: "{a} minus {b}"
      or_instead: "{a}, nebo místo toho {b}"
      as_many: tolik {things:gen}, kolik činí {number},
      summed: za {members:acc.each} tolik {things:gen}, kolik činí {number},
      as_many_twice: dvakrát tolik {things:gen}, kolik činí {number},
      that_many: tento počet {noun:gen}
      times_as_many: "{factor}× {noun}"
      twice_as_many: dvakrát {noun}
      all_of: "{-všechen} sv{-ůj} {noun}"
      half_of: polovinu sv{-ůj:gen} {noun:gen} (zaokrouhleno dolů)
      at_least: alespoň {noun}
      more_than: více než {noun}
      at_most: nejvýše {noun}
      less_than: méně než {noun}
      fewer_than: ""
      exactly: přesně {noun}

      # Conditions
      compared.at_least: "{a} ^činí alespoň tolik co {b}"
      compared.more_than: "{a} ^činí více než {b}"
      compared.at_most: "{a} ^činí nejvýše tolik co {b}"
      compared.less_than: "{a} ^činí méně než {b}"
      compared.exactly: "{a} a {b} ^se shodují"
      than_theirs.at_least: "{a} ^činí alespoň tolik co u {player:gen}"
      than_theirs.more_than: "{a} ^činí více než u {player:gen}"
      than_theirs.at_most: "{a} ^činí nejvýše tolik co u {player:gen}"
      than_theirs.less_than: "{a} ^činí méně než u {player:gen}"
      have: máte {amount:acc}
      have_any: máte alespoň {one:acc}
      have_none: nemáte {things:acc.no}
      have_in: máte {things:acc} {where}
      have_in_all: "máte celkem {amount:acc}"
      have_most: máte nejvíce {things:gen} (i při shodě)
      untied.highest: "jen jeden hráč má nejvíce {things:gen}"
      untied.lowest: "jen jeden hráč má nejméně {things:gen}"
      have_fewest: máte nejméně {things:gen} (i při shodě)
      have_more.at_least: máte alespoň tolik {things:gen} jako {other:gen}
      have_more.more_than: máte více {things:gen} než {other:gen}
      have_more.at_most: máte nejvýše tolik {things:gen} jako {other:gen}
      have_more.less_than: máte méně {things:gen} než {other:gen}
      have_more.exactly: máte stejně {things:gen} jako {other:gen}
      have_more_than.at_least: máte alespoň tolik {things:gen} jako {player}
      have_more_than.more_than: máte více {things:gen} než {player}
      have_more_than.at_most: máte nejvýše tolik {things:gen} jako {player}
      have_more_than.less_than: máte méně {things:gen} než {player}
      have_more_than.exactly: máte stejně {things:gen} jako {player}
      player_who: "{player} {condition}"
      amounts_to: "{a} ^je {b}"
      there_are: ""
      any: existuje alespoň {one}
      none: není k dispozici {things:no.one}
      absent: "{things} chybí"
      not_absent: "{things} existuje"
      lacks: u {subject:gen} chybí {field}
      not_lacks: u {subject:gen} nechybí {field}
      is: "{a} ^je {b}"
      not_is: "{a} není {b}"
      is_you: jste {b}
      not_is_you: nejste {b}
      among: "{a} ^je {b:one}"
      not_among: "{a} není {b:one}"
      among_you: jste {b:one}
      not_among_you: nejste {b:one}
      is_so: "{a} ^je {adjective}"
      not_is_so: "{a} není {adjective}"
      marked_you: máte označení {name}
      not_marked_you: nemáte označení {name}
      marked: "{a} ^má označení {name}"
      not_marked: "{a} nemá označení {name}"
      marked_in_play: ""
      not_marked_in_play: ""
      lies_in: "{a} ^je {where}"
      not_lies_in: "{a} není {where}"
      you_own: vlastníte {a:acc}
      not_you_own: nevlastníte {a:acc}
      nobody_owns: "{a} nemá vlastníka"
      not_nobody_owns: "{a} má vlastníka"
      met: splňujete podmínku ({what})
      not_met: nesplňujete podmínku ({what})
      in_effect: platí {name}
      not_in_effect: neplatí {name}
      option_on: hrajete s volbou {name}
      not_option_on: hrajete bez volby {name}
      and: "{a} a zároveň {b}"
      or: "{a} nebo {b}"
      not: neplatí, že {condition}
      'true': vždy
      'false': nikdy
      holds: platí {what}
      given: efekt uvádí {name}
      not_given: žádný efekt neuvádí {name}
      can: lze splnit pokyn „{action}“
      able: můžete {action}
      not_able: nemůžete {action}
      condition_if: "{then}, pokud {condition:subordinate}, jinak {otherwise}"
      builtin.all: pro {a:acc.each} platí, že {b}
      builtin.sum: součet pro {a:acc} (počítá se {b})
      builtin.highest: nejvyšší hodnota mezi {a:ins} (počítá se {b})
      builtin.lowest: nejnižší hodnota mezi {a:ins} (počítá se {b})
      builtin.gather: "{noun} (pro {a:acc.each}: {b})"
      builtin.first: prvn{-í} {noun} {~z} {a:gen}
      builtin.last: posledn{-í} {noun} {~z} {a:gen}
      builtin.item: "{noun} (pořadí: {b}) {~z} {a:gen}"
      builtin.min: nejnižší z hodnot ({a})
      builtin.max: nejvyšší z hodnot ({a})
      builtin.tiers: postupně {c}, když {a} dosáhne {b}
      builtin.reach: "{noun} v dosahu {a:gen} přes {b:acc}"
      builtin.for_player: "{b} (z pohledu {a:gen})"

      # Commands. Each starts with its verb, which `grammar.verbs` puts in other moods.
      gain: získejte {amounts:acc}
      pay: zaplaťte {amounts:acc}
      pay_to: zaplaťte {amounts:acc} ve prospěch {recipient:gen}
      lose: odhoďte {amounts:acc}
      lose_above: odhoďte přebytek {things:gen} nad {kept}
      lose_all_but: "odhoďte přebytek {things:gen} (limitem je {kept})"
      choose: vyberte {things:acc.a}
      choose_by: vyberte {things:acc.a} podle priorit {priority}
      draw: vylosujte {things:acc.a.from}
      note: zapamatujte si {things:acc}
      note_whether: zapamatujte si jako {name}, zda {condition:subordinate}
      move: přesuňte {things:acc} do {place:gen}
      put_into: přesuňte {things:acc.own.it} do {place:gen}
      put_onto: umístěte {things:acc.own.it} na {place:acc}
      take: získejte {things:acc.it} do vlastnictví
      take_into: vezměte si {things:acc.it} do {place:gen}
      take_onto: vezměte si {things:acc.it} na {place:acc}
      give: předejte {things:acc.own.it} do vlastnictví {recipient:gen}
      give_up: ponechte {things:acc.own.it} bez vlastníka
      give_up_into: vraťte {things:acc.own.it} do {place:gen}
      give_up_onto: vraťte {things:acc.own.it} na {place:acc}
      mark: označte {subject:acc.it} jako {name}
      unmark: odstraňte označení {name} {~z} {subject:gen}
      mark_as: označte {subject:acc.it} jako {adjective:acc}
      unmark_as: označte {subject:acc.it} jako ne{adjective:acc}
      mark_you: vezměte si označení {name}
      unmark_you: odhoďte označení {name}
      set: "{target} je od této chvíle {value}"
      add: "{target} se změní o {value}"
      increase: "{target} vzroste o {value}"
      to_at_most: "{action} (ne nad {limit})"
      to_at_least: "{action} (ne pod {limit})"
      to_at_most_named: "{action} (horní mez: {limit})"
      to_at_least_named: "{action} (dolní mez: {limit})"
      decrease: "{target} klesne o {value}"
      increase_by: "{target} vzroste o tolik, kolik činí {value},"
      decrease_by: "{target} klesne o tolik, kolik činí {value},"
      resolve: vyhodnoťte efekt {subject:gen} ({field})
      resolve_it: ""
      perform: proveďte {verb}
      again: zopakujte to vše
      do_so: "proveďte to"
      pass: nedělejte nic
      repeat_this: proveďte toto
      one_of_these: "vyberte jednu možnost: {options}"
      scores_points: získejte {points point:acc}
      loses_points: odečtěte si {points point:acc}
      prefer: přednost má {things}, pokud {test}
      prefer_this: přednost má {things}
      prefer_most: přednost má {things} s nejvyšší hodnotou (počítá se {test})
      prefer_least: přednost má {things} s nejnižší hodnotou (počítá se {test})

      # What happens, whoever acts
      require: je to možné, jen pokud {condition:subordinate}
      let: "{name} je {value}"
      become: "{target} je od této chvíle {value}"
      become_you: od této chvíle jste {target:ins}
      clear: "{target} přestává platit"
      begin: "{name} začíná platit"
      cease: "{name} přestává platit"
      announce: počítá se to jako {event}
      also_triggers: to, co nastává {when}, nastane i nyní
      limited: funguje to jen {limit}
      once_per_game: jednou za hru
      not_for: pro {subject:acc} to neplatí
      narrow_down: "Zužujte výběr postupně a vynechte body, které nic nesplňuje"
      option_usual: tato volba platí, pokud se nedohodnete jinak
      option_unusual: před hrou se dohodněte, zda hrajete s touto volbou
      option_number: před hrou se dohodněte na čísle od {least} do {most} (obvykle {usual})

      # Joining clauses
      then: "{a} a poté {b}"
      next: poté {action}
      next_anyway: "poté v každém případě {action}"
      do_this: "postupně: {steps}"
      do_this_fork: "platí toto: {steps}"
      either: buď {first}, nebo {last}
      either_amount: buď {first}, nebo {last}
      may: volitelně {action}
      may_do: můžete {action}
      may_do_this: "můžete provést toto: {action}"
      if_you_do: v takovém případě {action}
      in_exchange: "{price} a za to {reward}"
      try: pokud můžete, {action}
      if_and_able: "pokud {condition:subordinate} a je to možné, {action}"
      if_able: "{action}, pokud je to možné"
      if: pokud {condition:subordinate}, {action}
      otherwise: "{a}; jinak {b}"
      for_each: "pro {things:acc.each} platí: {action}"
      each_time: "{action} za {things:acc.each}"
      repeat: "{action} ({times}×)"
      repeat_so_often: "{action} tolikrát"
      repeat_twice: "{action} dvakrát"
      repeat_as_often: "{action} tolikrát, kolik činí {number}"
      while: dokud {condition:subordinate}, {action}

      # Other people
      in_turn.forwards: "v pořadí hráčů {action}"
      in_turn.backwards: "v opačném pořadí hráčů {action}"
      as: "{player} splní pokyn: {action}"
      third: "{subject} {action}"
      third_may: "{subject} může {action}"
      for_each_player: "{players} postupuje takto: {action}"
      but_instead: místo toho {action}
      any_player: kterýkoli hráč
      another_player: jiný hráč

      # Abilities
      supply.shared: "hra obsahuje {pieces:acc}"
      supply.each: "každý hráč má {pieces:acc}"
      supply.placed: "na začátku hry připravte {pieces:acc} {where}"
      supply.yours: "na začátku hry máte {pieces:acc} {where}"
      supply.active: "máte schopnosti {things:gen}"
      supply.state: "libovolnými žetony značte u {things:gen.each}: {fields}"
      supply.lifetime: "to vše platí, jen dokud {condition:subordinate}"
      supply.active_for_all: "schopnosti {things:gen} platí pro každého hráče"
      supply.effects: efekt {things:gen} platí jen pro hráče, který ho vyhodnocuje, pokud neuvádí jiné
      supply.counter: "každý hráč si počet svých {things:gen} značí libovolnými žetony a začíná na 0, pokud příprava hry neurčí jinak"
      supply.tally: "každý hráč si značí {fields} libovolnými žetony a začíná na 0, pokud příprava hry neurčí jinak"
      supply.marked: "{name:acc} označujte libovolným žetonem; pokládá se, až když to určí příprava hry nebo jiné pravidlo"
      supply.variable: "{name} je společná všem hráčům a začíná na 0, pokud příprava hry neurčí jinak; značte ji libovolnými žetony"
      now: ihned {action}
      after: "{when} {action}"
      after_clause: "{when}, {action}"
      after_anyone: "{when} (kterýmkoli hráčem) {action}"
      after_anyone_clause: "{when} (ať jde o kteréhokoli hráče), {action}"
      after_rivals: "{when} (jen jiným hráčem) {action}"
      after_rivals_clause: "{when} (jen jde-li o jiného hráče), {action}"
      after_event: po události {event}
      after_verb: po provedení akce {verb}
      when_over: jakmile skončí {verb},
      before_verb: před provedením akce {verb}
      whenever: kdykoli {subject} {action}
      after_subject: "poté, co {subject} {action}"
      whenever_you: kdykoli {action}
      instead: místo akce {verb} {action}
      would: když máte {usual}, místo toho {action}
      offers: "{verb} vám dává další možnost: {action}"
      scores: na konci hry získejte {points point:acc}
      at_the_end: na konci hry {action}
      rule_if: "{rule}, pokud {condition:subordinate}"
      rule_unless: "{rule} (nebo {amount}, pokud {condition:subordinate})"
      rule_at: "{where} {rule}"
      rule_where: "{rule}, kde {name} je {number}"
      modifies.sum: "{value} se zvyšuje o {amount}"
      modifies.lower: "{value} se snižuje o {amount}"
      modifies.product: "{value} má multiplikátor {amount}"
      modifies.max: "{value} je alespoň {amount}"
      modifies.min: "{value} je nejvýše {amount}"
      modifies.any: pravidlo {value} platí také, pokud {amount}
      modifies.union: "{value} zahrnují také {amount:acc}"
      copies: "počet kusů: {count}"
