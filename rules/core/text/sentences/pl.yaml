# Model-translated. Forms are in the order: nominative, genitive, accusative, locative, instrumental.
# An empty phrase is one that this language does better without.
text:
  pl:
    grammar:
      cases: [nom, gen, acc, loc, ins]
      genders: [masculine, animate, personal, feminine, neuter]
      counting:
        few.personal.nom: gen
        many: {nom: gen, acc: gen}
      before:
        w: [we, wł, ws, wr, wz, wn, fr]
        z: [ze, sw, sp, sr, st, sz, sk, sł, zł, zn, zw, zb, zd, zm, ws, wz, śr, św]
      endings:
        y:
          masculine:
            one: [y, ego, y, ym, ym]
            many: [e, ych, e, ych, ymi]
          animate:
            one: [y, ego, ego, ym, ym]
            many: [e, ych, e, ych, ymi]
          feminine:
            one: [a, ej, ą, ej, ą]
            many: [e, ych, e, ych, ymi]
          neuter:
            one: [e, ego, e, ym, ym]
            many: [e, ych, e, ych, ymi]
          personal:
            one: [y, ego, ego, ym, ym]
            many: [i, ych, ych, ych, ymi]
        ki:
          masculine:
            one: [ki, kiego, ki, kim, kim]
            many: [kie, kich, kie, kich, kimi]
          animate:
            one: [ki, kiego, kiego, kim, kim]
            many: [kie, kich, kie, kich, kimi]
          feminine:
            one: [ka, kiej, ką, kiej, ką]
            many: [kie, kich, kie, kich, kimi]
          neuter:
            one: [kie, kiego, kie, kim, kim]
            many: [kie, kich, kie, kich, kimi]
          personal:
            one: [ki, kiego, kiego, kim, kim]
            many: [cy, kich, kich, kich, kimi]
        ój:
          masculine:
            one: [ój, ojego, ój, oim, oim]
            many: [oje, oich, oje, oich, oimi]
          animate:
            one: [ój, ojego, ojego, oim, oim]
            many: [oje, oich, oje, oich, oimi]
          feminine:
            one: [oja, ojej, oją, ojej, oją]
            many: [oje, oich, oje, oich, oimi]
          neuter:
            one: [oje, ojego, oje, oim, oim]
            many: [oje, oich, oje, oich, oimi]
          personal:
            one: [ój, ojego, ojego, oim, oim]
            many: [oi, oich, oich, oich, oimi]
        ten:
          masculine:
            one: [ten, tego, ten, tym, tym]
            many: [te, tych, te, tych, tymi]
          animate:
            one: [ten, tego, tego, tym, tym]
            many: [te, tych, te, tych, tymi]
          feminine:
            one: [ta, tej, tę, tej, tą]
            many: [te, tych, te, tych, tymi]
          neuter:
            one: [to, tego, to, tym, tym]
            many: [te, tych, te, tych, tymi]
          personal:
            one: [ten, tego, tego, tym, tym]
            many: [ci, tych, tych, tych, tymi]
        gi:
          masculine:
            one: [gi, giego, gi, gim, gim]
            many: [gie, gich, gie, gich, gimi]
          animate:
            one: [gi, giego, giego, gim, gim]
            many: [gie, gich, gie, gich, gimi]
          feminine:
            one: [ga, giej, gą, giej, gą]
            many: [gie, gich, gie, gich, gimi]
          neuter:
            one: [gie, giego, gie, gim, gim]
            many: [gie, gich, gie, gich, gimi]
          personal:
            one: [gi, giego, giego, gim, gim]
            many: [dzy, gich, gich, gich, gimi]
        it:
          masculine:
            one: [on, go, go, nim, nim]
            many: [one, ich, je, nich, nimi]
          animate:
            one: [on, go, go, nim, nim]
            many: [one, ich, je, nich, nimi]
          feminine:
            one: [ona, jej, ją, niej, nią]
            many: [one, ich, je, nich, nimi]
          neuter:
            one: [ono, go, je, nim, nim]
            many: [one, ich, je, nich, nimi]
      alphabet: [a, ą, b, c, ć, d, e, ę, f, g, h, i, j, k, l, ł, m, n, ń, o, ó, p, q, r, s, ś, t, u, v, w, x, y, z, ź, ż]
      clinging: [a, i, o, u, w, z]
      moods: [infinitive, you, third]
      exchange: infinitive
      not_verbs: [jest, jesteś, to, liczy, działa, nie, nic, pierwszeństwo, zaczyna]
      verbs:
        dobierz: [dobrać, dobierzesz, dobiera]
        importuj: [importować, importujesz, importuje]
        kontynuuj: [kontynuować, kontynuujesz, kontynuuje]
        kup: [kupić, kupisz, kupuje]
        obejmij: [objąć, obejmiesz, obejmuje]
        odblokuj: [odblokować, odblokujesz, odblokowuje]
        oddaj: [oddać, oddasz, oddaje]
        odkryj: [odkryć, odkryjesz, odkrywa]
        odrzuć: [odrzucić, odrzucisz, odrzuca]
        odłóż: [odłożyć, odłożysz, odkłada]
        otrzymaj: [otrzymać, otrzymasz, otrzymuje]
        oznacz: [oznaczyć, oznaczysz, oznacza]
        pobierz: [pobrać, pobierzesz, pobiera]
        podpisz: [podpisać, podpiszesz, podpisuje]
        powtórz: [powtórzyć, powtórzysz, powtarza]
        połóż: [położyć, położysz, kładzie]
        potraktuj: [potraktować, potraktujesz, traktuje]
        pozostaw: [pozostawić, pozostawisz, pozostawia]
        przekaż: [przekazać, przekażesz, przekazuje]
        przenieś: [przenieść, przeniesiesz, przenosi]
        przesuń: [przesunąć, przesuniesz, przesuwa]
        rozegraj: [rozegrać, rozegrasz, rozgrywa]
        rozpatrz: [rozpatrzyć, rozpatrzysz, rozpatruje]
        rozpocznij: [rozpocząć, rozpoczniesz, rozpoczyna]
        spełnij: [spełnić, spełnisz, spełnia]
        sprawdź: [sprawdzić, sprawdzisz, sprawdza]
        strać: [stracić, stracisz, traci]
        ukończ: [ukończyć, ukończysz, kończy]
        umieść: [umieścić, umieścisz, umieszcza]
        usuń: [usunąć, usuniesz, usuwa]
        uzupełnij: [uzupełnić, uzupełnisz, uzupełnia]
        ułóż: [ułożyć, ułożysz, układa]
        użyj: [użyć, użyjesz, używa]
        zdejmij: [zdjąć, zdejmiesz, zdejmuje]
        weź: [wziąć, weźmiesz, bierze]
        wybierz: [wybrać, wybierzesz, wybiera]
        wydaj: [wydać, wydasz, wydaje]
        wykonaj: [wykonać, wykonasz, wykonuje]
        rzuć: [rzucić, rzucisz, rzuca]
        wylosuj: [wylosować, wylosujesz, losuje]
        wymień: [wymienić, wymienisz, wymienia]
        wypełnij: [wypełnić, wypełnisz, wypełnia]
        zagraj: [zagrać, zagrasz, zagrywa]
        zakryj: [zakryć, zakryjesz, zakrywa]
        zapamiętaj: [zapamiętać, zapamiętasz, zapamiętuje]
        zapłać: [zapłacić, zapłacisz, płaci]
        zasil: [zasilić, zasilisz, zasila]
        zbuduj: [zbudować, zbudujesz, buduje]
        zdobądź: [zdobyć, zdobędziesz, zdobywa]
        zwiększ: [zwiększyć, zwiększysz, zwiększa]
        zyskaj: [zyskać, zyskasz, zyskuje]
      contractions: {natychmiast możesz: możesz natychmiast}
      dropped_subject: repeated
      captions: names
      reflexive:
        after: [masz, nie masz, posiadasz, korzystasz, na koniec gry zdobądź]
        swaps:
          tw{-ój}: sw{-ój}
          twój: swój
          twoje: swoje
          twojego: swojego
          twojej: swojej
          twoją: swoją
          twoim: swoim
          twoich: swoich
          twoimi: swoimi
      gender_by_ending: {a: feminine, ść: feminine, e: neuter, o: neuter, um: neuter, otherwise: masculine}
      commas:
        before: [jeśli, dopóki]
        never_after: [a, i, albo, lub, oraz, ale, nawet, tylko, że, także, też]
      voices:
        who_many:
          swaps: {masz: mają, nie masz: nie mają}
        they:
          swaps:
            masz: "{subject} ma"
            nie masz: "{subject} nie ma"
            możesz: "{subject} może"
            nie możesz: "{subject} nie może"
            jesteś: "{subject} jest"
            nie jesteś: "{subject} nie jest"
            posiadasz: "{subject} posiada"
            nie posiadasz: "{subject} nie posiada"
            spełniasz: "{subject} spełnia"
            nie spełniasz: "{subject} nie spełnia"
            u ciebie: u niego
            do ciebie: do niego
            za ciebie: za niego
            dla ciebie: dla niego
            cię: go
            wytwarzasz: "{subject} wytwarza"
            pełnisz: "{subject} pełni"
            tracisz: "{subject} traci"
            płacisz: "{subject} płaci"
            używasz: "{subject} używa"
            tw{-ój}: jego
            twój: jego
            twoja: jego
            twoje: jego
            twojego: jego
            twojej: jego
            twoją: jego
            twoim: jego
            twoich: jego
            twoimi: jego

    phrases:
      # Articles and pointers
      my: tw{-ój} {noun}
      the: "{noun}"
      the_my: tw{-ój} {noun}
      own_my: sw{-ój} {noun}
      a: "{noun}"
      a_my: sw{-ój} {noun}
      a_my_subject: tw{-ój} {noun}
      each: każd{-y} {noun}
      each_my: każd{-y} sw{-ój} {noun}
      each_my_subject: każd{-y} tw{-ój} {noun}
      'no': żadn{-y} {noun}
      no_my: żadn{-y} {noun}
      all: wszyst{-ki} {noun}
      all_my: wszyst{-ki} sw{-ój} {noun}
      of_yours: ""
      this: "{-ten} {noun}"
      that: "{-ten} {noun}"
      those: "{-ten} {noun}"
      first_one: pierwsz{-y} {noun}
      second_one: dru{-gi} {noun}
      third_one: następn{-y} {noun}
      candidate: dan{-y} {noun}
      picked.chosen: "wybran{-y} {noun}"
      picked.drawn: "wylosowan{-y} {noun}"
      others: pozostał{-y} {noun}
      other_players: inn{-y} {noun}
      of_your_choice: dowoln{-y} {noun}
      rival: "{noun} innych graczy"
      every: "{noun} (w grze lub poza nią)"

      # Names, and words that have only an id
      apposition: "{noun} {name}"
      called: "{noun} {name}"
      places_called: "{noun} „{name}”"
      areas_called: tw{-ój} {noun} „{name}”
      quoted: „{name}”
      term: wartość „{name}”
      variable: "{noun} „{name}”"
      normally: "{noun} (zwykle {usual})"
      option_value: wartość opcji {name}
      unlisted_noun: "{noun} „{name}”"
      unlisted_adjective: "{noun} z oznaczeniem „{name}”"
      unlisted_state: ""
      unlisted_field: wartość „{name}”
      unlisted_count: ""
      unlisted_effect: ""
      argument: "{name}: {value}"
      marked_part: "{marks} – {rule}"
      only_if: "{what}, jeśli {condition}"
      if_given: "{what}, jeśli tak mówi efekt"

      # Describing things
      in: "{noun} {~w} {other:loc}"
      in_it: ""
      within: "{~w} {other:loc}"
      from: "{noun} {~z} {other:gen}"
      from_it: ""
      outside: "{noun} poza {other:ins}"
      holding: "{noun} {~z} {other:ins}"
      holding_mine: "{noun} {~z} {other:ins.one}"
      without: "{noun} bez {other:gen}"
      except: "{noun} oprócz {other:gen}"
      one_of: "{noun} spośród {other:gen}"
      each_of: ""
      intersection: "{noun} spośród {other:gen}"
      gathered: różn{-y} {noun} wśród {other:gen}
      office.whose: "{noun}, gdzie pełnisz funkcję „{office}”,"
      office.vacant: nikt nie pełni funkcji „{office}” {~w} {subject:loc}
      office.held: ktoś pełni funkcję „{office}” {~w} {subject:loc}
      office.take: obejmij funkcję „{office}” {~w} {subject:loc}
      range_of_figures: "{noun} od {least} do {most}"
      without_unlisted: "{noun} bez oznaczenia „{name}”"
      range: "{noun} (najmniej {least}, najwięcej {most})"
      range_limited: "{noun} (najmniej {least}, najwięcej {most}, ale nie więcej niż {limit})"
      named_by: "{noun} {subject:gen} ({field})"
      named_by_it: ""
      named_by_you: tw{-ój} {noun} ({field})
      belonging: "{noun} {subject:gen}"
      belonging_it: ""
      belonging_you: tw{-ój} {noun}
      owner: "{noun} posiadając{-y} {subject:acc}"
      owner_it: ""
      place: "{noun} {~z} {subject:ins}"
      place_it: ""
      things_if: "{noun} (jeśli {condition}; w przeciwnym razie: {otherwise})"
      in_order: "{noun} (rosnąco; decyduje {order})"
      in_falling_order: "{noun} (malejąco; decyduje {order})"
      starting_with: "{noun} (po kolei; najpierw {first})"
      where: "{noun} (o ile {condition})"
      where_there: "{noun}, gdzie {condition},"
      whose: "{noun}, któr{-y:gen} {condition},"
      lacking: "{noun} bez wskazania ({field})"
      whose_is_yours: "{noun}, któr{-y:gen} {field} należy do ciebie,"
      showing: "{noun}, któr{-y:gen} {field} to {what},"
      whose_met: "{noun}, któr{-y:gen} warunek ({field}) spełniasz,"
      who: "{noun}, któr{-y:nom} {condition},"
      who_many: "{noun}, którzy {condition},"
      that_is_not: nie{adjective} {noun}
      and_also: "{noun}"
      unowned: "{noun} bez właściciela"
      not_unowned: "{noun} dowolnego gracza"
      not_owned_by_you: "{noun}, któr{-y:gen} nie posiadasz,"
      owned_by: "{noun} {owner:gen}"
      not_owned_by: "{noun} spoza zasobów {owner:gen}"
      with_most: "{noun} z największą liczbą {things:gen}"
      with_fewest: "{noun} z najmniejszą liczbą {things:gen}"
      with_most_mine: "{noun}, gdzie masz najwięcej {things:gen},"
      with_fewest_mine: "{noun}, gdzie masz najmniej {things:gen},"
      with_highest: "{noun}, któr{-y:gen} {field} ma najwyższą wartość,"
      with_lowest: "{noun}, któr{-y:gen} {field} ma najniższą wartość,"
      with_highest_of: "{noun} z najwyższym wynikiem (liczy się {measure})"
      with_lowest_of: "{noun} z najniższym wynikiem (liczy się {measure})"
      beside_you.at_least: "{noun} z nie mniejszą liczbą {things:gen} niż ty"
      beside_you.more_than: "{noun} z większą liczbą {things:gen} niż ty"
      beside_you.at_most: "{noun} z nie większą liczbą {things:gen} niż ty"
      beside_you.less_than: "{noun} z mniejszą liczbą {things:gen} niż ty"
      beside_you.exactly: "{noun} z taką liczbą {things:gen} jak ty"
      like_yours.more_than: ""
      like_yours.at_least: ""
      like_yours.less_than: ""
      like_yours.at_most: ""
      like_yours.exactly: ""

      # Numbers
      count: liczba {things:gen.many}
      count_uncounted: ""
      players: liczba graczy
      field_of: "{field} {subject:gen}"
      field_of_it: ""
      field_of_you: "{field} u ciebie"
      field_of_its: "{field} {part:gen}"
      resource_of: liczba {things:gen} u {subject:gen}
      printed: "liczba przy symbolu {what:gen} ({field})"
      position: pozycja {subject:gen}
      position_it: ""
      seat: numer miejsca {subject:gen}
      seat_you: numer twojego miejsca
      plus: "{a} plus {b}"
      minus: "{a} minus {b}"
      times: "{a} × {b}"
      divided: "{a} ÷ {b} (w zaokrągleniu w dół)"
      twice: 2 × {a}
      half: ""
      figure: "{label}: {value}"
      half_count: połowa liczby {things:gen.many} (w zaokrągleniu w dół)
      as_many_twice: dwa razy tyle {things:gen}, ile wynosi {number}
      up_to: "{noun} (najwyżej {limit})"
      no_less_than: "{noun} (co najmniej {limit})"
      number_if: "{then}, jeśli {condition}, a w przeciwnym razie {otherwise}"
      fields.sum: łączn{-y} {field} {things:gen}
      fields.highest: najwyższ{-y} {field} wśród {things:gen}
      fields.lowest: najniższ{-y} {field} wśród {things:gen}
      owned.sum: łączna liczba {things:gen} u {players:gen}
      owned.highest: największa liczba {things:gen} u jednego z {players:gen}
      owned.lowest: najmniejsza liczba {things:gen} u jednego z {players:gen}
      over.sum: "{each} (łącznie)"
      over.highest: "{each} (liczy się tylko najwyższa wartość)"
      over.lowest: "{each} (liczy się tylko najniższa wartość)"

      # Amounts
      per: "{noun} za {things:acc.each}"
      per_owned: "{noun} za {things:acc.each} w swoich zasobach"
      amounts_for_each: za {things:acc.each} {amounts}
      per_every: "{noun} za każde {things:acc}"
      per_every_mine: "{noun} za każde {things:acc} w swoim posiadaniu"
      amount_if: "{noun}, jeśli {condition}"
      and_more: "{a} oraz {b}"
      and_less: "{a} minus {b}"
      or_instead: "{a} (albo {b})"
      as_many: tyle {things:gen}, ile wynosi {number}
      summed: za {members:acc.each} tyle {things:gen}, ile wynosi {number}
      that_many: tyle {noun:gen}
      times_as_many: "{factor} razy {noun}"
      twice_as_many: dwa razy {noun}
      all_of: wszyst{-ki} sw{-ój} {noun}
      half_of: połowę sw{-ój:gen} {noun:gen} (w zaokrągleniu w dół)
      at_least: co najmniej {noun}
      more_than: więcej niż {noun}
      at_most: co najwyżej {noun}
      less_than: mniej niż {noun}
      fewer_than: ""
      exactly: dokładnie {noun}

      # Conditions
      compared.at_least: "{a} wynosi co najmniej tyle, ile {b}"
      compared.more_than: "{a} wynosi więcej niż {b}"
      compared.at_most: "{a} wynosi co najwyżej tyle, ile {b}"
      compared.less_than: "{a} wynosi mniej niż {b}"
      compared.exactly: "{a} wynosi tyle, ile {b}"
      than_theirs.at_least: "{a} wynosi co najmniej tyle, co u {player:gen}"
      than_theirs.more_than: "{a} wynosi więcej niż u {player:gen}"
      than_theirs.at_most: "{a} wynosi co najwyżej tyle, co u {player:gen}"
      than_theirs.less_than: "{a} wynosi mniej niż u {player:gen}"
      have: masz {amount:acc}
      have_any: masz co najmniej {one:acc}
      have_none: nie masz {things:gen.no}
      have_in: masz {things:acc} {where}
      have_in_all: "masz łącznie {amount:acc}"
      have_most: masz najwięcej {things:gen} (także przy remisie)
      untied.highest: "tylko jeden gracz ma najwięcej {things:gen}"
      untied.lowest: "tylko jeden gracz ma najmniej {things:gen}"
      have_fewest: masz najmniej {things:gen} (także przy remisie)
      have_more.at_least: masz co najmniej tyle {things:gen}, co {other:gen}
      have_more.more_than: masz więcej {things:gen} niż {other:gen}
      have_more.at_most: masz co najwyżej tyle {things:gen}, co {other:gen}
      have_more.less_than: masz mniej {things:gen} niż {other:gen}
      have_more.exactly: masz tyle samo {things:gen}, co {other:gen}
      have_more_than.at_least: masz co najmniej tyle {things:gen}, co {player}
      have_more_than.more_than: masz więcej {things:gen} niż {player}
      have_more_than.at_most: masz co najwyżej tyle {things:gen}, co {player}
      have_more_than.less_than: masz mniej {things:gen} niż {player}
      have_more_than.exactly: masz tyle samo {things:gen}, co {player}
      player_who: "{player} {condition}"
      amounts_to: "{a} wynosi {b}"
      there_are: ""
      any: w grze jest co najmniej {one}
      none: nie ma {things:gen.no}
      absent: brak {things:gen}
      not_absent: "{things} istnieje"
      lacks: "{subject} nie ma jeszcze wskazania ({field})"
      not_lacks: "{subject} ma już wskazanie ({field})"
      is: "{a} to {b}"
      not_is: "{a} to nie {b}"
      is_you: jesteś {b:ins}
      not_is_you: nie jesteś {b:ins}
      among: "{a} to {b:one}"
      not_among: "{a} to nie {b:one}"
      among_you: jesteś {b:ins.one}
      not_among_you: nie jesteś {b:ins.one}
      is_so: "{a} jest {adjective}"
      not_is_so: "{a} nie jest {adjective}"
      marked_you: masz oznaczenie {name}
      not_marked_you: nie masz oznaczenia {name}
      marked: "{a} ma oznaczenie {name}"
      not_marked: "{a} nie ma oznaczenia {name}"
      marked_in_play: ""
      not_marked_in_play: ""
      lies_in: "{a} jest {where}"
      not_lies_in: "{a} nie jest {where}"
      you_own: posiadasz {a:acc}
      not_you_own: nie posiadasz {a:gen}
      nobody_owns: "{a} nie ma właściciela"
      not_nobody_owns: "{a} ma właściciela"
      met: spełniasz warunek ({what})
      not_met: nie spełniasz warunku ({what})
      in_effect: obowiązuje {name}
      not_in_effect: nie obowiązuje {name}
      option_on: gra toczy się z opcją {name}
      not_option_on: gra toczy się bez opcji {name}
      and: "{a} oraz {b}"
      or: "{a} lub {b}"
      not: nie jest tak, że {condition}
      'true': zawsze
      'false': nigdy
      holds: zachodzi {what}
      given: efekt mówi {name}
      not_given: żaden efekt nie mówi {name}
      can: możliwe jest polecenie „{action}”
      able: możesz {action}
      not_able: nie możesz wykonać polecenia „{action}”
      condition_if: "{then}, jeśli {condition}, a w przeciwnym razie {otherwise}"
      builtin.all: dla {a:gen.each} {b}
      builtin.sum: suma dla {a:gen} (liczy się {b})
      builtin.highest: najwyższa wartość wśród {a:gen} (liczy się {b})
      builtin.lowest: najniższa wartość wśród {a:gen} (liczy się {b})
      builtin.gather: "{noun} (dla {a:gen.each}: {b})"
      builtin.first: pierwsz{-y} {noun} spośród {a:gen}
      builtin.last: końcow{-y} {noun} spośród {a:gen}
      builtin.item: "{noun} (pozycja: {b}) spośród {a:gen}"
      builtin.min: najniższa z wartości ({a})
      builtin.max: najwyższa z wartości ({a})
      builtin.tiers: odpowiednio {c}, gdy {a} osiąga {b}
      builtin.reach: "{noun} w zasięgu {a:gen} przez {b:acc}"
      builtin.for_player: "{b} (z perspektywy {a:gen})"

      # Commands. Each starts with its verb, which `grammar.verbs` puts in other moods.
      gain: otrzymaj {amounts:acc}
      pay: zapłać {amounts:acc}
      pay_to: zapłać {amounts:acc} na rzecz {recipient:gen}
      lose: odrzuć {amounts:acc}
      lose_above: odrzuć nadwyżkę {things:gen} ponad {kept}
      lose_all_but: "odrzuć nadwyżkę {things:gen} (limit to {kept})"
      choose: wybierz {things:acc.a}
      choose_by: wybierz {things:acc.a} według listy {priority}
      draw: wylosuj {things:acc.a.from}
      note: zapamiętaj {things:acc}
      note_whether: zapamiętaj jako {name}, czy {condition}
      move: "przenieś {things:acc} (cel: {place})"
      put_into: przenieś {things:acc.own.it} do {place:gen}
      put_onto: przenieś {things:acc.own.it} na {place:acc}
      take: weź {things:acc.it} na własność
      take_into: weź {things:acc.it} do {place:gen}
      take_onto: weź {things:acc.it} na {place:acc}
      give: przekaż {things:acc.own.it} na własność {recipient:gen}
      give_up: pozostaw {things:acc.own.it} bez właściciela
      give_up_into: odłóż {things:acc.own.it} do {place:gen}
      give_up_onto: odłóż {things:acc.own.it} na {place:acc}
      mark: oznacz {subject:acc.it} jako {name}
      unmark: usuń oznaczenie {name} {~z} {subject:gen}
      mark_as: oznacz {subject:acc.it} jako {adjective:acc}
      unmark_as: oznacz {subject:acc.it} jako nie{adjective:acc}
      mark_you: weź oznaczenie {name}
      unmark_you: odrzuć oznaczenie {name}
      set: "{target} wynosi odtąd {value}"
      add: "{target} zmienia się (zmiana: {value})"
      increase: "{target} rośnie o {value}"
      to_at_most: "{action} (nie powyżej {limit})"
      to_at_least: "{action} (nie poniżej {limit})"
      to_at_most_named: "{action} (górna granica: {limit})"
      to_at_least_named: "{action} (dolna granica: {limit})"
      decrease: "{target} maleje o {value}"
      increase_by: "{target} rośnie o tyle, ile wynosi {value}"
      decrease_by: "{target} maleje o tyle, ile wynosi {value}"
      resolve: rozpatrz efekt {subject:gen} ({field})
      resolve_it: ""
      perform: wykonaj {verb}
      again: powtórz to wszystko
      do_so: "wykonaj to"
      pass: nic nie rób
      repeat_this: wykonaj to
      one_of_these: "wybierz jedno: {options}"
      scores_points: zdobądź {points point:acc}
      loses_points: strać {points point:acc}
      prefer: pierwszeństwo ma {things}, o ile {test}
      prefer_this: pierwszeństwo ma {things}
      prefer_most: pierwszeństwo ma {things} o najwyższej wartości (liczy się {test})
      prefer_least: pierwszeństwo ma {things} o najniższej wartości (liczy się {test})

      # What happens, whoever acts
      require: jest to możliwe tylko wtedy, gdy {condition}
      let: "{name} to {value}"
      become: "{target} to od teraz {value}"
      become_you: jesteś od teraz {target:ins}
      clear: "{target} przestaje obowiązywać"
      begin: "{name} zaczyna obowiązywać"
      cease: "{name} przestaje obowiązywać"
      announce: liczy się to jako {event}
      also_triggers: to, co dzieje się {when}, dzieje się także teraz
      limited: działa to tylko {limit}
      once_per_game: raz na grę
      not_for: nie dotyczy to {subject:gen}
      narrow_down: "Zawężaj wybór kolejno, pomijając punkty, których nic nie spełnia"
      option_usual: ta opcja obowiązuje, chyba że ustalicie inaczej
      option_unusual: przed grą ustalcie, czy gracie z tą opcją
      option_number: przed grą ustalcie liczbę od {least} do {most} (zwykle {usual})

      # Joining clauses
      then: "{a}, a potem {b}"
      next: następnie {action}
      next_anyway: "następnie, niezależnie od tego, {action}"
      do_this: "kolejno: {steps}"
      do_this_fork: "obowiązuje zasada: {steps}"
      either: "{first} albo {last}"
      either_amount: "{first} albo {last}"
      may: opcjonalnie {action}
      may_do: możesz {action}
      may_do_this: "możesz zrobić tak: {action}"
      if_you_do: w takim przypadku {action}
      in_exchange: "{price}, aby {reward}"
      try: jeśli możesz, {action}
      if_and_able: "jeśli {condition} i jest to możliwe, {action}"
      if_able: "{action}, jeśli to możliwe"
      if: jeśli {condition}, {action}
      otherwise: "{a}; w przeciwnym razie {b}"
      for_each: w przypadku {things:gen.each} {action}
      each_time: "{action} za {things:acc.each}"
      repeat: "{action} {times time:acc}"
      repeat_so_often: "{action} tyle razy"
      repeat_twice: "{action} dwukrotnie"
      repeat_as_often: "{action} tyle razy, ile wynosi {number}"
      while: dopóki {condition}, {action}

      # Other people
      in_turn.forwards: "w kolejności rozgrywki {action}"
      in_turn.backwards: "w odwrotnej kolejności rozgrywki {action}"
      as: "{player} wykonuje polecenie: {action}"
      third: "{subject} {action}"
      third_may: "{subject} może {action}"
      for_each_player: "{players} postępuje tak: {action}"
      but_instead: zamiast tego {action}
      any_player: dowolny gracz
      another_player: inny gracz

      # Abilities
      supply.shared: "gra zawiera {pieces:acc}"
      supply.each: "każdy gracz ma {pieces:acc}"
      supply.placed: "na początku gry umieść {pieces:acc} {where}"
      supply.yours: "zaczynasz grę, mając {pieces:acc} {where}"
      supply.active: "korzystasz ze zdolności {things:gen}"
      supply.state: "zaznaczaj dowolnymi żetonami na {things:loc.each}: {fields}"
      supply.lifetime: "wszystko to działa tylko wtedy, gdy {condition}"
      supply.active_for_all: "zdolności {things:gen} działają dla każdego gracza"
      supply.effects: efekt {things:gen} dotyczy tylko gracza, który go rozpatruje, chyba że wymienia innych
      supply.counter: "każdy gracz zaznacza liczbę swoich {things:gen} dowolnymi żetonami, zaczynając od 0, o ile przygotowanie gry tego nie zmienia"
      supply.tally: "każdy gracz zaznacza {fields} dowolnymi żetonami, zaczynając od 0, o ile przygotowanie gry tego nie zmienia"
      supply.marked: "{name:acc} oznaczajcie dowolnym żetonem; kładzie się go dopiero wtedy, gdy każe to przygotowanie gry lub inna zasada"
      supply.variable: "{name} jest wspólna dla wszystkich graczy i na początku wynosi 0, o ile przygotowanie gry tego nie zmienia; zaznaczajcie ją dowolnymi żetonami"
      now: natychmiast {action}
      after: "{when} {action}"
      after_clause: "{when}, {action}"
      after_anyone: "{when} (przez dowolnego gracza) {action}"
      after_anyone_clause: ""
      after_rivals: "{when} (tylko przez innego gracza) {action}"
      after_rivals_clause: ""
      after_event: po zdarzeniu {event}
      after_verb: po wykonaniu czynności {verb}
      when_over: po zakończeniu czynności {verb}
      before_verb: przed wykonaniem czynności {verb}
      whenever: gdy {subject} {action}
      after_subject: "gdy {subject} {action}"
      whenever_you: gdy {action}
      instead: "zamiast czynności {verb}: {action}"
      would: gdy masz {usual}, zamiast tego {action}
      offers: "{verb} daje ci dodatkową możliwość: {action}"
      scores: na koniec gry zdobądź {points point:acc}
      at_the_end: na koniec gry {action}
      rule_if: "{rule}, jeśli {condition}"
      rule_unless: "{rule} (albo {amount}, jeśli {condition})"
      rule_at: "{where} {rule}"
      rule_where: "{rule}, gdzie {name} to {number}"
      modifies.sum: "{value} rośnie o {amount}"
      modifies.lower: "{value} maleje o {amount}"
      modifies.product: "{value} ma mnożnik {amount}"
      modifies.max: "{value} wynosi co najmniej {amount}"
      modifies.min: "{value} wynosi co najwyżej {amount}"
      modifies.any: zasada {value} działa też, jeśli {amount}
      modifies.union: "{value} obejmują też {amount:acc}"
      copies: "egzemplarze: {count}"
