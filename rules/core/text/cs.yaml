# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    grammar:
      cases: [nom, gen, acc, loc, ins]
      genders: [masculine, animate, feminine, neuter]
      counting:
        other: {nom: gen, acc: gen}
      before:
        v: [ve, v, f, tv, sv, st, sp, zl, zv, zw, hř]
        s: [se, s, z, š, ž, vš]
        z: [ze, s, z, š, ž, vš]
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
      alphabet: [a, b, c, č, d, e, f, g, h, ch, i, j, k, l, m, n, o, p, q, r, ř, s, š, t, u, v, w, x, y, z, ž]
      clinging: [a, i, k, o, s, u, v, z]

    nouns:
      player:
        gender: animate
        one: [hráč, hráče, hráče, hráči, hráčem]
        many: [hráči, hráčů, hráče, hráčích, hráči]
      place:
        gender: neuter
        one: [místo, místa, místo, místě, místem]
        many: [místa, míst, místa, místech, místy]
      area:
        gender: feminine
        one: [oblast, oblasti, oblast, oblasti, oblastí]
        many: [oblasti, oblastí, oblasti, oblastech, oblastmi]
      thing:
        gender: masculine
        one: [prvek, prvku, prvek, prvku, prvkem]
        many: [prvky, prvků, prvky, prvcích, prvky]
      number:
        gender: neuter
        one: [číslo, čísla, číslo, čísle, číslem]
        many: [čísla, čísel, čísla, číslech, čísly]
      point:
        gender: masculine
        one: [bod, bodu, bod, bodu, bodem]
        many: [body, bodů, body, bodech, body]
      time: {gender: masculine, one: krát, many: krát}
      me:
        one: [ty, tebe, tebe, tobě, tebou]
      nothing:
        one: [nic, ničeho, nic, ničem, ničím]
      ability:
        one: [tvé schopnosti, tvých schopností, tvé schopnosti, tvých schopnostech, tvými schopnostmi]

    fields:
      abilities: efekt
      now: okamžitý efekt
      scores: závěrečné body
      hidden: skryté
      private: soukromé

    phrases:
      my: tv{-ůj} {noun}
      the: "{noun}"
      the_my: tv{-ůj} {noun}
      a: "{noun}"
      a_my: sv{-ůj} {noun}
      each: každ{-ý} {noun}
      each_my: každ{-ý} sv{-ůj} {noun}
      'no': žádn{-ý} {noun}
      no_my: žádn{-ý} {noun}
      this: "{-tento} {noun}"
      that: dan{-ý} {noun}
      those: dan{-ý} {noun}
      rival: "{noun} ostatních hráčů"
      every: "{noun} (ve hře i mimo ni)"
      apposition: "{noun} {name}"
      called: "{noun} {name}"
      quoted: „{name}“
      argument: "{name}: {value}"
      only_if: "{what}, pokud {condition}"
      where: "{noun} (pokud {condition})"
      in: "{noun} {~v} {other:loc}"
      holding: "{noun} {~s} {other:ins}"
      except: "{noun} kromě {other:gen}"
      intersection: "{noun} {~z} {other:gen}"
      range: "{noun} (nejméně {least}, nejvýše {most})"
      named_by: "{noun} {subject:gen} ({field})"
      owner: "{noun} (vlastník {subject:gen})"
      place: "{noun} {~s} {subject:ins}"
      things_if: "{noun} (pokud {condition}; jinak: {otherwise})"
      in_order: "{noun} (vzestupně; rozhoduje {order})"
      count: počet {things:gen.many}
      players: počet hráčů
      field_of: "{field} {subject:gen}"
      position: pořadí {subject:gen}
      plus: "{a} plus {b}"
      minus: "{a} minus {b}"
      times: "{a} × {b}"
      divided: "{a} děleno {b} (zaokrouhleno dolů)"
      number_if: "{then}, pokud {condition}, jinak {otherwise}"
      per: "{noun} za {things:acc.each}"
      amount_if: "{noun}, pokud {condition}"
      as_many: tolik {things:gen}, kolik činí {number}
      at_least: alespoň {noun}
      more_than: více než {noun}
      at_most: nejvýše {noun}
      less_than: méně než {noun}
      exactly: přesně {noun}
      compared:
        at_least: "{a} ≥ {b}"
        more_than: "{a} > {b}"
        at_most: "{a} ≤ {b}"
        less_than: "{a} < {b}"
        exactly: "{a} = {b}"
      have: máš {amount:acc}
      amounts_to: "{a} je {b}"
      have_any: máš alespoň {one:acc}
      have_none: nemáš {things:acc.no}
      any: existuje alespoň {one}
      none: neexistují {things:no}
      is: "{a} je {b}"
      not_is: "{a} není {b}"
      among: "{a} patří mezi {b:acc}"
      not_among: "{a} nepatří mezi {b:acc}"
      and: "{a} a zároveň {b}"
      or: "{a} nebo {b}"
      not: neplatí, že {condition}
      'true': vždy
      'false': nikdy
      holds: platí {what}
      can: lze splnit pokyn „{action}“
      condition_if: "{then}, pokud {condition}, jinak {otherwise}"
      builtin:
        all: pro {a:acc.each} platí, že {b}
        sum: součet pro {a:acc} (počítá se {b})
        highest: nejvyšší hodnota mezi {a:ins} (počítá se {b})
        lowest: nejnižší hodnota mezi {a:ins} (počítá se {b})
        gather: "{noun} (pro {a:acc.each}: {b})"
        first: prvn{-í} {noun} {~z} {a:gen}
        last: posledn{-í} {noun} {~z} {a:gen}
        item: "{noun} (pořadí: {b}) {~z} {a:gen}"
        min: nejnižší z hodnot ({a})
        max: nejvyšší z hodnot ({a})
        tiers: postupně {c}, když {a} dosáhne {b}
        reach: "{noun} v dosahu {a:gen} přes {b:acc}"
        for_player: "{b} (z pohledu {a:gen})"
      gain: získej {amounts:acc}
      pay: zaplať {amounts:acc}
      lose: odhoď {amounts:acc}
      require: ověř, že {condition}
      let: ber, že {name} je {value}
      choose: vyber {things:acc.a}
      choose_by: vyber {things:acc.a} podle priorit {priority}
      draw: vylosuj {things:acc.a}
      either: buď {first}, nebo {last}
      may: volitelně {action}
      try: pokud můžeš, {action}
      if: pokud {condition}, {action}
      otherwise: "{a}; jinak {b}"
      then: "{a} a poté {b}"
      for_each: za {things:acc.each} {action}
      repeat: "{action} (počet provedení: {times})"
      while: dokud {condition}, {action}
      as: "{player} splní pokyn: {action}"
      move: "přesuň {things:acc} (cíl: {place})"
      set: od této chvíle {target} je {value}
      add: "{target} se změní (změna: {value})"
      resolve: vyhodnoť efekt {subject:gen} ({field})
      announce: počítá se to jako {event}
      perform: proveď {verb}
      pass: nedělej nic
      now: "ihned: {action}"
      after: "{when}: {action}"
      after_anyone: "{when} (kterýmkoli hráčem): {action}"
      after_event: po události {event}
      instead: "místo postupu {verb}: {action}"
      offers: "{verb} ti dává další možnost: {action}"
      scores: na konci hry získej {points point:acc}
      modifies:
        sum: k hodnotě {value} se přičítá {amount}
        product: "hodnota {value} má násobitel: {amount}"
        max: hodnota {value} je alespoň {amount}
        min: hodnota {value} je nejvýše {amount}
        any: pravidlo {value} platí také, pokud {amount}
        union: "{value} zahrnují také {amount:acc}"
      prefer: přednost má {things}, pokud {test}
      prefer_most: přednost má {things} s nejvyšší hodnotou (počítá se {test})
      log:
        gain: "{player} získává {amount resource:acc}."
        pay: "{player} platí {amount resource:acc}."
        lose: "{player} ztrácí {amount resource:acc}."
        candidates: "{priority}. Na výběr: {kept}."
        narrowed: "→ {preference} Vypadává: {dropped}. Zbývá: {kept}."
      choose_option: Vyber jednu z možností
      decline: Nevyužít
      yes_answer: ano
      no_answer: ne
      plain: bez označení
      house_ruling: Domácí pravidlo
      reference: Přehled pravidel
      contents: Obsah
      further_components: Další pravidla a komponenty
      changes: Volby a změny
      rulings: Další domácí pravidla
      preface: >-
        Tento neoficiální přehled vznikl ze stejných pravidel, podle kterých běží hratelná verze hry. Pokud
        se liší od pravidel v krabici, platí pravidla v krabici.
      stand_ins: >-
        Vše, co je označeno †, je náhradní údaj: nepodařilo se zjistit, co obsahuje vydaná hra, a tak jsme
        vymysleli něco, s čím se dá hrát. Domácí pravidlo řeší otázku, kterou naše zdroje nechávají otevřenou.
      translation: Text přeložil jazykový model; termíny vydavatele zachovává tam, kde jsou známé.
      footnote: † Náhradní údaj, nepochází z vydané hry.
      prefer_this: "přednost: {things}"
      play:
        commands: "Zadej číslo, nebo: deska · proč · text NÁZEV · záznam · zpět · nápověda · konec"
        word:
          board: deska
          why: proč
          text: text
          log: záznam
          undo: zpět
          help: nápověda
          quit: konec
        help:
          board: "ukáže celý stůl, nebo část, kterou uvedeš za ním: {panels}"
          why: vysvětlí poslední tah automatického soupeře
          text: vypíše text komponenty nebo pravidla podle označení či názvu
          log: ukáže vše, co se stalo
          undo: vezme zpět poslední volbu
          help: ukáže tento přehled; stačí první písmena příkazu
          quit: ukončí program; hra se ukládá po každém tahu
        unknown: To není volba od 1 do {most} ani příkaz.
        not_found: Nic se tu nejmenuje {name}.
        nothing_to_explain: Žádný automatický soupeř ještě nehrál.
        nothing_to_undo: Není co vzít zpět.
        undo_warning: Od této volby se něco losovalo a výsledek už znáš. Přesto vzít zpět? ({yes}/{no})
        undone: Vzato zpět.
        saved: "Hra je uložena. Pokračování: {command}"
        followed: Hra mezitím pokračovala v jiném okně a tamní tahy zůstávají zachovány.
        ask_again: Zadaný text nebyl použit. Toto je současný stav hry.
        kept_beside: >-
          Soubor {file} změnil jiný program, a tak zůstává nedotčen. Tato hra se odteď ukládá do souboru
          {other}.
        kept_meanwhile: >-
          Do souboru {file} nelze zapisovat; možná je otevřený v jiném programu. Hra se zatím ukládá do
          souboru {other}.
        not_saved: >-
          Hru nelze uložit do souboru {file} ani vedle něj. Hrát lze dál; uložení se zkusí znovu po každém
          tahu.
        saved_again: Hra se opět ukládá do souboru {file}.
        final_scores: Konečné pořadí
        total: Celkem
        winners: "Vítězí: {players}"
      serve:
        workshop: Dílna
        table: Stůl
        packs: Balíčky
        language: Jazyk
        apply: Použít
        search: Hledat komponenty
        own: Z tvých balíčků
        found: "Zobrazeno: {shown} z {found}"
        last_good: V balíčcích jsou chyby. Vidíš poslední verzi bez chyb.
        warnings: "Varování: {count}"
        origins: Odkud hodnoty pocházejí
        scratch: Pískoviště
        scratch_hint: Piš YAML jako v balíčku, bez hlavičky. Nic se tu neukládá.
        to_scratch: Zkopírovat na pískoviště
        downloads: K tisku
        new_game: Nová hra
        players: Hráči včetně botů
        bots: Boti
        seed: Semínko náhody (nepovinné)
        start: Začít
        saved_games: Uložené hry
        log: Záznam
        whole_log: Zobrazit celý záznam
        why: Proč?
        undo: Zpět
        undo_warning: Od této volby se něco losovalo a výsledek už znáš. Přesto vzít zpět?
        zoom: Zvětšit
        cost: "Cena: {amounts}"
        least_cost: "Cena: {amounts} nebo více"
        stale: Kliknutí přišlo ze zastaralé stránky, a tak nic nezměnilo.
        offline: Server neodpovídá. Spusť ho znovu a o nic nepřijdeš.
      automatic: "{player}"
      details: podrobnosti
      unofficial: Neoficiální fanouškovský materiál.
      withheld: >-
        Toto vydání obsahuje jen to, co o vydané hře víme. Co se nepodařilo zjistit, je vynecháno nebo
        nahrazeno otazníkem. Domácí pravidlo řeší otázku, kterou naše zdroje nechávají otevřenou.
      withheld_footnote: Otazník označuje to, co nevíme.
      search: Hledat v pravidlech
      no_match: Nic nebylo nalezeno.
      glossary: Slovníček
      glossary_note: U každého pojmu je uveden překlad ({languages}).
      index: Rejstřík
      player_counts: Podle počtu hráčů
      aids: Přehledy pro hráče
      tiles: Destičky k vytištění
      no_tiles: Není co vytisknout.
      board: Herní plán
      board_printing: >-
        Tiskněte v měřítku 100 %, jednostranně. Každý list ořízněte podél horního a levého okraje obrázku a
        přilepte jej tam přes sousední listy tak, aby byly terčíky opět celé.
      printing_fronts: Tiskněte v měřítku 100 %. Rozměry jsou naše a mohou se lišit od těch v krabici.
      printing: >-
        Tiskni v měřítku 100 %, oboustranně, s otočením podél delší strany. Rozměry jsou naše a mohou se
        lišit od těch v krabici.
      diff:
        added: Přidáno
        changed: Změněno
        removed: Odebráno
        before: Dříve
        after: Nyní
        nothing: Nemění žádné pravidlo.
