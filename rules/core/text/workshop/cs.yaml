text:
  cs:
    phrases:
      workshop:
        components: Komponenty
        my_pack: Můj balíček
        stand_ins: Náhradní †
        kind: Druh komponenty
        groups:
          tiles: Destičky a karty
          maps: Herní plán
          rules: Pravidla a efekty
          others: Ostatní
        back: Zpět
        edit: Upravit
        copy: Vytvořit podobnou
        as_written: Zápis v souborech
        working: Pracuje se…
        mend: V balíčcích jsou chyby. Opravte je, nebo zvolte jiné balíčky, a stránka se obnoví.
        gone: To už v těchto balíčcích není. Možná to bylo přejmenováno nebo odstraněno.
        scenario_faults: Některý scénář už balíčku neodpovídá. Dokud ho neopravíte, nové hry používají dřívější pravidla.
        new: "Nová komponenta: {name}"
        patching: Změny se uloží do vašeho balíčku {name}. Originál zůstane beze změny.
        fields:
          id: Identifikátor (tiskne se na komponentu)
          name: Název (nepovinný)
          copies: Počet kusů
          ruling: Domácí pravidlo
          now: Ihned po získání
          after: Pokaždé, když něco uděláte
          after_anyone: Pokaždé, když kdokoli něco udělá
          modifies: Trvale mění hodnotu
          instead: Nahrazuje pravidlo
          offers: Nabízí další možnost
          scores: Body na konci hry
        hints:
          number: Číslo
          numbers: Čísla oddělená čárkami
          condition: "Podmínka: count(…) >= 2, any(…)"
          effect: "Efekt: gain 2 …"
          action: "Akce: gain 2 …, pay 1 …"
        words: Slova, která mohou následovat
        pick: Vyberte…
        add: Přidat
        remove: Odebrat
        more: Další
        blank: Toto vyplňte.
        missing: "Zbývá vyplnit: {names}."
        save: Uložit
        save_to: "Uložit do:"
        saved: Uloženo do balíčku {name}.
        not_saved: Zatím neuloženo. Zkontrolujte označená místa.
        cancel: Zrušit
        close: Zavřít
        will_write: Co se zapíše
        not_in_play: Komponenta je v pořádku, ale do hry se dostane, až na ni něco odkáže, tak jako mapa odkazuje na svá místa.
        displaces: "Tím ze hry zmizí: {names}."
        take_out: Odebrat ze hry
        remove_sure: Odebrat tuto komponentu ze hry? Vrátit ji můžete na kartě Můj balíček.
        delete_sure: Smazat tuto komponentu z balíčku? Nelze to vrátit.
        restore: Vrátit mé změny
        restore_sure: Smazat všechny změny, které váš balíček v této komponentě dělá?
        needed: Nic se nezměnilo, protože by v balíčcích vznikly chyby.
        clash: "Toto pole se během vašich úprav v souboru změnilo. Teď je tam:"
        take_theirs: Použít verzi ze souboru
        keep_mine: Ponechat moji verzi
        refused:
          not_yours: "Toto zde měnit nemůžete: {name}. Nic se neuložilo."
          outdated: Soubor {name} se právě změnil jinde. Nic se neuložilo; zkuste to znovu.
          intricate: V souboru {name} je tato hodnota sdílena kotvou nebo zapsána tak, že ji bezpečně změní jen editor. Nic se neuložilo.
          unwritable: "Nelze zapsat: {name}. Soubor může být jen pro čtení nebo otevřený v jiném programu."
          taken: „{name}“ už existuje. Zvolte něco jiného.
          bad_id: „{name}“ nelze použít jako identifikátor. Použijte písmena a číslice, bez mezer a teček.
        stand_ins_title: Opravte náhradní komponenty
        stand_ins_about: Kde se nepodařilo zjistit, co na komponentě je, vymysleli jsme to a označili †. Pokud hru máte, zvolte druh, každou komponentu porovnejte se svou a potvrďte ji, nebo opravte.
        none_left: V těchto balíčcích už žádné náhradní komponenty nejsou.
        left: zbývá {count}
        left_of: zbývá {count} z {total}
        compare: Vše porovnejte se svou hrou. Co jsme vymysleli, je označeno †.
        is_done: Toto není náhradní komponenta, ale opravit ji můžete.
        parts_first: Některé části jsou stále náhradní, takže celek zatím potvrdit nelze. Nejdřív projděte je.
        confirm: Souhlasí
        correct: Uložit opravu
        skip: Přeskočit
        previous: Předchozí
        start: Založit balíček
        go_on: "Nebo pokračujte v balíčku:"
        start_another: Založit další
        start_about: Balíček obsahuje vaše vlastní komponenty a změny hry. Můžete s ním hrát, vytisknout ho i sdílet.
        start_owner: Vaše opravy se uloží do samostatného balíčku, který lze použít s každou variantou.
        start_from: Výchozí obsah
        start_where: Nová složka vznikne v umístění {name}.
        pack_name: Název balíčku
        my_box: Moje krabice
        starters:
          none: "Nic: prázdný balíček"
          contracts: Dva nové kontrakty
          experiment: Nový experiment
          map: Malá mapa
          house-rule: Domácí pravidlo
          baron: Úpravy Barona
        author: Přidat či upravit komponenty
        run: Spustit scénáře
        passed: "Úspěšné scénáře: {count} z {total}"
        no_scenarios: Tento balíček nemá žádné scénáře.
        zip: Stáhnout jako zip
        diff: Co ve hře mění
        put_back: Vrátit {name}
        header: Název a vyžadované balíčky
        requires: Staví na
        only_mine: Jen moje destičky
        no_warnings: Hotovo, bez varování.
        documents:
          reference_pdf: Přehled pravidel
          reference_html: Přehled pravidel k prohledávání na obrazovce
          aids_pdf: Přehledy pro hráče
          tiles_pdf: Destičky a karty k vystřižení
          board_pdf: Herní plán
          companion_html: Pomocník do telefonu ke stolu
          text_json: Všechen text pro strojové zpracování
          everything_zip: Vše najednou
