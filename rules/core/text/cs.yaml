# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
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
        one: [vy, vás, vás, vás, vámi]
      nothing:
        one: [nic, ničeho, nic, ničem, ničím]
      ability:
        one: [vaše schopnosti, vašich schopností, vaše schopnosti, vašich schopnostech, vašimi schopnostmi]

    fields:
      abilities: efekt
      now: okamžitý efekt
      scores: závěrečné body
      hidden: skryté
      private: soukromé

    phrases:
      log:
        gain: "{player} získává {amount resource:acc}."
        pay: "{player} platí {amount resource:acc}."
        lose: "{player} ztrácí {amount resource:acc}."
        candidates: "{priority}: v úvahu připadají {kept:nom}."
        narrowed: "→ {preference} To vylučuje {dropped:acc}. Výběr se zužuje na {kept:acc}."
      choose_option: Vyberte jednu z možností
      decline: Nevyužít
      yes_answer: ano
      no_answer: ne
      plain: bez symbolu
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
      play:
        commands: "Zadejte číslo nebo příkaz: deska · proč · text NÁZEV · záznam · tahy · rada · zpět · nápověda · konec"
        word:
          board: deska
          why: proč
          text: text
          log: záznam
          undo: zpět
          help: nápověda
          quit: konec
        help:
          board: "ukáže celý stůl, nebo část, kterou uvedete za ním: {panels}"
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
        undo_warning: Po této volbě se losovalo a výsledek už znáte. Přesto vzít zpět? ({yes}/{no})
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
        own: Z vašich balíčků
        found: "Zobrazeno: {shown} z {found}"
        last_good: V balíčcích jsou chyby. Vidíte poslední verzi bez chyb.
        warnings: "Varování: {count}"
        origins: Odkud hodnoty pocházejí
        scratch: Pískoviště
        scratch_hint: Pište YAML jako v balíčku, bez hlavičky. Nic se tu neukládá.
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
        undo_warning: Po této volbě se losovalo a výsledek už znáte. Přesto vzít zpět?
        zoom: Zvětšit
        cost: "Cena: {amounts}"
        least_cost: "Cena: {amounts} nebo více"
        stale: Stránka už nebyla aktuální, a tak se nic nezměnilo.
        offline: Server neodpovídá. Spusťte ho znovu a o nic nepřijdete.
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
        Tiskněte v měřítku 100 %, oboustranně, s otočením podél delší strany. Rozměry jsou naše a mohou se
        lišit od těch v krabici.
      diff:
        added: Přidáno
        changed: Změněno
        removed: Odebráno
        before: Dříve
        after: Nyní
        nothing: Nemění žádné pravidlo.
