# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    packs:
      solo: {name: Baron von Automat}

    nouns:
      baron:
        gender: animate
        one: [Baron, Barona, Barona, Baronovi, Baronem]
        many: [Baroni, Baronů, Barony, Baronech, Barony]
      human:
        gender: animate
        one: [lidský hráč, lidského hráče, lidského hráče, lidském hráči, lidským hráčem]
        many: [lidští hráči, lidských hráčů, lidské hráče, lidských hráčích, lidskými hráči]
      baron_rule:
        gender: neuter
        one: [pravidlo pro Barona, pravidla pro Barona, pravidlo pro Barona, pravidle pro Barona, pravidlem
            pro Barona]
        many: [pravidla pro Barona, pravidel pro Barona, pravidla pro Barona, pravidlech pro Barona, pravidly
            pro Barona]
      logic_card:
        gender: feminine
        one: [karta logiky, karty logiky, kartu logiky, kartě logiky, kartou logiky]
        many: [karty logiky, karet logiky, karty logiky, kartách logiky, kartami logiky]
      action_type:
        gender: feminine
        one: [hlavní akce, hlavní akce, hlavní akci, hlavní akci, hlavní akcí]
        many: [hlavní akce, hlavních akcí, hlavní akce, hlavních akcích, hlavními akcemi]
      industry_symbol:
        gender: masculine
        one: [symbol, symbolu, symbol, symbolu, symbolem]
        many: [symboly, symbolů, symboly, symbolech, symboly]
      number_symbol:
        gender: neuter
        one: [kritérium, kritéria, kritérium, kritériu, kritériem]
        many: [kritéria, kritérií, kritéria, kritériích, kritérii]

    fields:
      baron: i pro Barona
      numbers: kritérium
      building_order: budovy
      industry: průmysl
      row_place: pořadí

    number_symbols:
      highest_number: {name: nejvyšší číslo}
      lowest_number: {name: nejnižší číslo}

    industry_symbols:
      mine_symbol: {name: důl}
      turbine_symbol: {name: turbína}
      fewer_symbol: {name: méně zastoupená stavba}

    action_types:
      urbanizing: {name: Urbanizace}
      industrializing: {name: Industrializace}
      developing: {name: Rozvoj}
      contracting: {name: Kontraktace}
      energizing: {name: Elektrifikace}

    places:
      logic_deck:
        one: [balíček logiky, balíčku logiky, balíček logiky, balíčku logiky, balíčkem logiky]
      logic_discards: {name: použité karty logiky}

    kinds:
      rules:
        about: Baron se řídí jen pravidly, která jsou výslovně určena i jemu nebo automatickým hráčům.

    rules:
      solo_ending: {name: Konec sólové hry, about: ""}
      solo_nucleum: {name: Umístění nuklea ve hře s Baronem, about: ""}

    baron_rules:
      baron_setup: {name: Příprava Barona, about: ""}
      baron_turns: {name: Baronovy tahy, about: ""}
      baron_building: {name: Baronovy stavby, about: ""}
      baron_market: {name: Baronovy destičky a kontrakty, about: ""}
      baron_energizing: {name: Baronova Elektrifikace, about: ""}
      baron_subsidies: {name: Baronovy Dotace, about: ""}
      baron_ending: {name: Baron na konci hry, about: ""}

    panels:
      row:
        name: Baronova řada
        columns: {row_place: místo, stopblock: blokace}

    chapters:
      solo:
        name: "Sólový režim: Baron von Automat"
        about: >-
          Hrajete podle běžných pravidel a jste začínajícím hráčem.

          Baron ignoruje slevy a bonusy uvedené u hlavních akcí, nikdy neplatí za červený okraj a nesměňuje
          suroviny. Když vytvoříte shodu s jeho železniční destičkou, provede akci shodného konce, pokud
          může. Za každý posun příjmu VB mimo Dotaci, například za otevření trati, získá 1 VB. Když
          použijete jeho turbínu, platíte do banku a on získá {baron_turbine_vp vp:acc}.
      challenges:
        name: Výzvy krále Fridricha
        about: Každá výzva sólovou hru ztěžuje. Použijte jich tolik, na kolik si troufnete.

    options:
      barons:
        name: Jeden Baron, nebo dva
        about: >-
          Proti jednomu Baronovi připravte hru jako pro dva hráče, proti dvěma jako pro tři. Dva Baroni
          sdílejí balíček logiky.
      challenge_1:
        about: Po Baronově Rozvoji odhoďte destičku z pravého kraje nabídky a nabídku doplňte.
        name: Výzva 1
      challenge_2:
        about: >-
          Po Baronově Kontraktaci odhoďte z nabídky stříbrný kontrakt s nejmenším počtem VB a nabídku doplňte.
          Když si Baron místo kontraktu vezme tolar, nic neodhazujte.
        name: Výzva 2
      challenge_3:
        about: Když Baron pokládá železnici, provede obě její akce bez ohledu na shodu.
        name: Výzva 3
      challenge_4:
        about: Baron začíná i s druhou budovou, umístěnou stejně jako první.
        name: Výzva 4
      challenge_5:
        about: >-
          Při Elektrifikaci získává Baron VB za své turbíny a doly, pokud jsou s elektrárnou spojeny tratěmi
          libovolných hráčů.
        name: Výzva 5
      challenge_6: {about: Po Posílení Baron ihned odehraje další tah., name: Výzva 6}
      challenge_7:
        about: Když máte umístit nukleum, elektrárnu určí karta logiky a vy nedostanete odměnu.
        name: Výzva 7
      challenge_8:
        about: Baron získá {baron_pair_vp vp:acc} za každou postavenou dvojici dolu a turbíny.
        name: Výzva 8
      challenge_9:
        about: Při elektrifikaci budovy získá Baron také tolik VB, kolik činí její energetický požadavek.
        name: Výzva 9
      challenge_10:
        about: >-
          Baron začíná s jednou železnicí. Další kartou pro přípravu hry určete město, položte vedle něj
          náhodnou nepoužitou destičku a na ni dělníka z Baronovy rezervy. Pokud to jde, dokončete tak trať o
          jednom poli. Žádné efekty se nespouštějí.
        name: Výzva 10

    events:
      draw_logic_card:
        after: po dobrání karty logiky
      roll_die:
        after: po hodu kostkou
      stopblock_first:
        log: "{player} musí provést Posílení: blokace je na začátku řady."
      out_of_supplies:
        log: "{player} musí provést Posílení: nemá tolary ani dělníky."
      no_action_possible:
        log: "{player} nemůže provést ani jednu akci a zkouší to znovu."

    verbs:
      place_starting_building:
        name: Jeho první budova
        about: >-
          Doberte kartu pro přípravu hry a zjistěte, které město uvádí pro neutrální budovu. Vybírejte z těch
          vrchních budov Baronových hromádek, které se tam hodí na plochu bez červeného okraje. Umístěte tu s
          nejnižším energetickým požadavkem; při shodě losujte. Pokud karta neuvádí město na mapě nebo se nic
          nehodí, doberte další.
        ruling: Pokud se nehodí žádná nepoužitá karta pro přípravu hry, dobírá se znovu z použitých.
      need_logic_card:
        name: Balíček logiky
        about: >-
          Kartu logiky doberte, až ji Baron poprvé potřebuje. Platí po celý tah, potom ji odhoďte. Když
          balíček dojde, znovu ho zamíchejte.

          Pokud preference nerozhodnou, vyberte za Barona sami. Program volí první možnost v seznamu.
        ruling: Provádí-li Baron díky barevné shodě akci ve vašem tahu, dobere si v případě potřeby novou kartu.
      baron_regular_turn:
        name: Běžný tah
        about: >-
          Baron provede obě akce destičky v níže uvedeném pořadí; kterou provést nemůže, tu vynechá. Destičku
          potom přesuňte na pravý konec jeho řady. Urbanizaci, Industrializaci či Elektrifikaci vynechá, pokud
          v tu chvíli nemá žádný tolar. Pořadí akcí nikdy nemění, ani kdyby tím tolar získal.
      baron_supplies:
        name: Baronovy Dotace
        about: >-
          Dotací je každý konec destičky, který dává dělníky, tolary, příjem nebo úspěchy.

          Za prostou Dotaci (dělník, nebo tolary) získá 1 kus té suroviny, které má méně. Při shodě si vezme
          dělníka, a je-li rezerva prázdná, tolar.

          Za každý posun příjmu tolarů získá 1 tolar a 1 VB.

          Za každý posun příjmu dělníků získá 1 dělníka, a je-li rezerva prázdná, {baron_missing_worker_vp
          vp:acc}.

          Za každý posun příjmu VB nebo libovolného příjmu získá {baron_step_vp vp:acc} a nic neplatí.

          Za každý žeton úspěchu získá 1 VB.
        ruling: >-
          V našem výtisku pravidel v tabulce chybějí symboly, takže jsme museli odvodit, který řádek patří ke
          které akci.
      baron_recruits:
        says: vezměte si z rezervy {number worker:acc} (nejvýše tolik, kolik v ní zbývá)
      baron_hires:
        says: získejte {number worker:acc} (dojde-li rezerva, pak {vp_each vp:acc} za každého chybějícího dělníka)
      drop_cheapest_tile: {says: odhoďte destičku z pravého kraje nabídky}
      baron_last_turn:
        name: Konec sólové hry
        about: >-
          Konec nastane po splnění {solo_conditions_to_end} podmínek konce hry jiných než Posílení, nebo
          jakmile každý Baron provede své {recharges_to_end}. Posílení. Baron může splnit jen podmínky
          týkající se akčních destiček a kontraktů; za splnění získá {end_condition_vp vp:acc}. Dohrajte kolo
          a odehrajte ještě jedno jako obvykle. V posledním tahu Baron provede pouze Elektrifikaci, a to
          {baron_last_energizes}× a zdarma.

          Vyhráváte, jen pokud máte více VB než Baron.
        ruling: >-
          Baronovo třetí Posílení nepatří mezi podmínky konce hry. Žádný ukazatel podmínky se proto nepřesouvá
          a VB za její splnění se neudělují. Hrajete-li proti dvěma Baronům, musíte porazit oba.

    procedures:
      setup:
        steps:
          human_first: ""
          barons: V sólové hře připravte každého Barona.
      take_turn:
        steps: {logic_card: ""}
      play_out:
        steps: {final_turns: ""}
      set_up_baron:
        name: Příprava Barona
        about: >-
          Do začátku dostane {baron_starting_thaler thaler:acc} a {baron_starting_workers worker:acc}. Nemá
          počáteční kontrakt, technologie ani příjem. Jeho budovy složte do hromádek podle typu a seřaďte je
          shora podle úrovní takto: {baron_stack_order:and}.
        steps:
          experiment: Až si vyberete experiment, dejte Baronovi počáteční destičky náhodného experimentu.
          row: >-
            Přidejte k nim {baron_extra_tiles action_tile:acc} ze zbytku pokročilé sady. Vše zamíchejte a
            vyložte do řady lícem vzhůru. Na pravý konec položte jeho speciální směrnici jako blokaci.
          marker: >-
            Položte jeden z jeho žetonů cíle na pole {baron_first_marker}. Nukleum přitom neumisťujte.
          building: Umístěte jeho první budovu.
          challenge_4: ""
          challenge_10: ""
      baron_turn:
        name: Baronův tah
        steps:
          recharge: >-
            Pokud je blokace na začátku jeho řady nebo Baron nemá tolary ani dělníky, provede Posílení.
          roll: >-
            Jinak hoďte jeho kostkou ({baron_die}) a odpočítejte zleva tolik destiček. Dojdete-li k blokaci,
            použijte destičku těsně před ní. Pokud může, položí tuto destičku jako železnici, jinak s ní
            odehraje běžný tah.
          again: >-
            Pokud v běžném tahu nemohl provést žádnou akci, přesto přesuňte destičku na konec řady. Začněte
            znovu, s novým hodem a stejnou kartou logiky.
        ruling: Když si vezme tolar místo kontraktu, počítá se to jako akce.
      baron_recharge:
        name: Baronovo Posílení
        steps:
          supplies: >-
            Získá {baron_recharge_thaler thaler:acc} a {baron_recharge_workers worker:acc}; dělníky chybějící
            v rezervě mu nic nenahradí.
          marker: >-
            Jeho další žeton cíle položte o {baron_marker_step step:acc} výše než předchozí. Odpočítávejte pole, ne
            jejich čísla, protože některá čísla na stupnici chybějí. Žeton se počítá jen pro den krále.
          contracts: Odhodí své kontrakty.
          stopblock: Blokaci přesuňte na pravý konec jeho řady.
          kings_day: >-
            Pokud každý jiný hráč provedl alespoň stejný počet Posílení, vyhodnoťte den krále (nejvýše
            {kings_days} za hru).
          challenge_6: ""
        ruling: Při čtvrtém Posílení získá suroviny, ale žeton už neumístí.
      baron_railway:
        name: Baron pokládá železnici
        steps:
          conditions: >-
            Potřebuje {railway_workers worker:acc} a každá hlavní akce destičky (tedy každá kromě Dotace) musí
            být i na jiné destičce v jeho řadě, na kterékoli straně blokace. Blokace sama se nepočítá.
          space: >-
            Potřebuje pole, kde se shoduje aspoň jeden konec a kde destička

            (I) dokončí trať o nejméně dvou polích;

            (II) dokončí trať o jednom poli se shodou obou konců;

            (III) prodlouží trať o třech polích, kde už Baron má destičku; nebo

            (IV) rozšíří po prázdné trati síť s Baronovou stavbou směrem k městu mimo tuto síť (třeba i v
            jiné jeho síti).
          facing: Zvolí natočení destičky.
          place: >-
            Položí destičku a postaví na ni {railway_workers worker:acc} ze své zásoby. Město, kterého se
            dotýká, je ihned v jeho síti, trať však zatím nic nespojuje.
          matches: >-
            Akce shodných konců, i na svých starších destičkách, provede v obvyklém pořadí. Které provést
            nemůže, vynechá; tah platí i bez akce.
          neighbours: Ostatní hráči, s jejichž destičkami nastala shoda, provedou své akce.
          completion: Teprve teď je zaplněná trať dokončená a otevře se jako obvykle.
        ruling: >-
          Druhá destička se stejnou akcí může ležet před blokací i za ní; blokace sama žádnou akci nemá. Akce
          shodných konců nové destičky i svých starších destiček provádí Baron v jednom společném pořadí.
      baron_urbanize:
        name: Baronova Urbanizace
        says: proveďte Urbanizaci
        with: {free: zdarma}
        steps:
          type: >-
            Potřebuje {baron_action_price thaler:acc}. Z vrchních destiček svých hromádek vybere jednu, pro
            kterou má ve své síti plochu.
          city: Vybere ve své síti město s takovou plochou.
          site: Vybere plochu.
          price: ""
          place: Postaví tam budovu a zaplatí {baron_action_price thaler:acc}.
      baron_industrialize:
        name: Baronova Industrializace
        steps:
          type: >-
            Potřebuje {baron_action_price thaler:acc}. Vybere důl, nebo turbínu, vždy s nejnižším číslem;
            pokud nemůže postavit jedno, postaví druhé.
          site: Vybere plochu ve své síti.
          place: Umístí tam stavbu a zaplatí {baron_action_price thaler:acc}. Na jeho dolech uran neleží.
          challenge_8: ""
      baron_develop:
        name: Baronův Rozvoj
        steps:
          begin: ""
          rare_in_row: >-
            Pokud může, vezme z nabídky destičku s hlavní akcí, kterou má právě jedna destička v jeho řadě.
            Počítá se i ta, kterou teď hraje, pokud ji nepoložil jako železnici.
          rare_in_market: >-
            Pokud může, vezme destičku s hlavní akcí, kterou má právě jedna z destiček zbylých v nabídce.
          cheapest: Pokud ještě nemá dvě, vezme jednu libovolnou destičku.
          refill: >-
            Za destičky neplatí. Položte je na levý konec jeho řady tak, aby ta, kterou vzal první, byla zcela
            vlevo. Doplňte nabídku.
          challenge_1: ""
        ruling: Destička, kterou si Baron vzal jako první, bude ležet zcela vlevo.
      baron_contract:
        name: Baronova Kontraktace
        steps:
          take: >-
            Pokud má {baron_contract_limit contract:acc}, získá jen {baron_contract_thaler thaler:acc}. Jinak
            si vezme kontrakt z nabídky a získá jeho VB; je-li na něm technologie, přičte si i VB ve výši její
            úrovně. Kontrakt si ponechá lícem dolů. Doplňte nabídku.
          challenge_2: ""
          count_contracts: ""
        ruling: >-
          Pokud v nabídce není kontrakt žádané barvy, vezme si kontrakt druhé barvy, a pokud je nabídka
          prázdná, vezme si tolar.
      baron_energize:
        name: Baronova Elektrifikace
        says: proveďte Elektrifikaci
        with: {free: zdarma}
        steps:
          building: >-
            Potřebuje {baron_action_price thaler:acc}. Vybere vlastní nebo neutrální budovu, která stojí ve
            městě s elektrárnou nebo ji s ní spojují dokončené tratě libovolných hráčů. Elektrárna musí mít
            palivo, jak popisuje další krok.
          plant: >-
            Vybere elektrárnu, která musí být spojená s uhlím nebo s některým jeho dolem. Důl stačí, i když
            elektrárna nemá nukleum.
          coal: >-
            Zaplatí {baron_action_price thaler:acc}. Je-li elektrárna spojená s vagóny, Baron importuje
            zdarma tolik uhlí, kolik činí úroveň budovy (u neutrální budovy 1 uhlí). Vagóny otáčejte a
            odstraňujte jako obvykle.
          points: >-
            Leží-li elektrárna v jeho síti, získá 1 VB za každou svou turbínu v této síti. Má-li elektrárna
            nukleum, získá 1 VB i za každý svůj tamní důl. Vaše turbíny nikdy nepoužívá.
          flip: Otočí budovu a odměnu si nebere.
          challenge_9: ""
        ruling: >-
          Může využít i tratě druhého Barona. Má-li na výběr více elektráren, dá přednost té s nukleem a dále
          se řídí kartou logiky.
      score_baron:
        name: Baronovo závěrečné bodování
        steps:
          buildings: Za elektrifikované budovy získává VB stejně jako vy.
          milestones: >-
            Boduje každou destičku cíle bez ohledu na polohu svých žetonů. Destičky mají odspodu
            multiplikátory {baron_multipliers:and}.
          leftovers: Za každý zbylý tolar a každého zbylého dělníka získá 1 VB.
        ruling: Za neutrální budovy, které elektrifikoval, VB nezískává.

    priorities:
      baron_action_order:
        name: Výběr další akce
        about: Konec destičky bez hlavní akce, například s Dotací, je na řadě vždy poslední.
        log.prefer.affordable: Akce, kterou může zaplatit.
        prefer:
          affordable: ""
          urbanize: Urbanizace.
          industrialize: Industrializace.
          develop: Rozvoj.
          contract: Kontraktace.
          energize: Elektrifikace.
      baron_railway_space:
        name: Výběr železničního pole
        prefer:
          completes_long_line: "Podmínka I: destička dokončí trať o nejméně dvou polích."
          completes_short_line: "Podmínka II: destička dokončí trať o jednom poli se dvěma shodami."
          continues_line: >-
            Podmínka III: destička prodlouží trať o třech polích. Jinak podmínka IV.
          double_match: Shodují se oba konce.
          logic_card: >-
            Trať do města s nejvyšším nebo nejnižším číslem podle karty logiky. Počítají se obě města každé
            trati, i mimo jeho síť.
          clockwise: První trať kolem tohoto města po směru hodinových ručiček od dvanácté hodiny.
          nearest: Pole vedle tohoto města.
        ruling: >-
          Na prázdné trati zvolí Baron to pole s barevnou shodou, které leží nejblíže městu určenému kartou.
      baron_railway_facing:
        name: Výběr konce destičky natočeného k prvnímu městu
        prefer:
          both_ends: Shodují se oba konce.
          first_action: >-
            Shoduje se konec, jehož akce je v jeho pořadí výše. Akce, kterou nemůže zaplatit, je poslední.
          own_tile: Konec se shoduje s jeho vlastní destičkou.
          city: Konec se shoduje s městem.
          other_baron: Konec se shoduje s destičkou druhého Barona, ne s vaší.
      baron_urbanize_type:
        name: Výběr budovy
        prefer:
          logic_card: Typ, který je na kartě logiky uveden jako první.
      baron_urbanize_city:
        name: Výběr města
        prefer:
          power_plant: Město s elektrárnou nebo s ní spojené dokončenými tratěmi libovolných hráčů.
          nucleum: Město s nukleem nebo s takovým městem spojené.
          capital: Hlavní město, v Sasku tedy Praha.
          new_city: Město, kde Baron nemá svou městskou budovu.
          logic_card: Město s nejvyšším nebo nejnižším číslem podle karty logiky.
      baron_urbanize_site:
        name: Výběr městské plochy
        prefer:
          not_red: Plocha bez červeného okraje.
          one_icon: Plocha s jedním symbolem.
      baron_industrialize_type:
        name: Výběr mezi dolem a turbínou
        prefer:
          logic_card: Stavba uvedená na kartě logiky. Má-li to být ta méně zastoupená a Baron má stejně dolů jako turbín, zvolí turbínu.
      baron_industrialize_site:
        name: Výběr místa
        prefer:
          your_network: Město, které je i ve vaší síti.
          nucleum: "Pro turbínu: elektrárna s nukleem."
          uranium: "Pro důl: plocha s nejvyšším bonusem uranu."
          logic_card: Město s nejvyšším nebo nejnižším číslem podle karty logiky.
          not_red: Plocha bez červeného okraje.
      baron_develop_tile:
        name: Výběr destičky
        prefer:
          rightmost: Nejlevnější, tedy ta nejvíce vpravo.
      baron_contract_choice:
        name: Výběr kontraktu
        prefer:
          color: Před prvním Baronovým Posílením stříbrný kontrakt, potom zlatý.
          vp: Kontrakt s nejvyšším počtem VB.
          technology: Kontrakt s technologií nejvyšší úrovně.
          topmost: První shora v nabídce (na poli s nejnižším číslem).
      baron_energize_building:
        name: Výběr budovy k elektrifikaci
        prefer:
          own_government: Vlastní vládní budova.
          own: Vlastní budova má přednost před neutrální.
          lowest_need: Vlastní budova s nejnižším energetickým požadavkem.
          logic_card: Město s nejvyšším nebo nejnižším číslem podle karty logiky.
      baron_energize_plant:
        name: Výběr elektrárny
        prefer:
          own_network: Elektrárna v jeho síti.
          nucleum: Elektrárna s nukleem.
          logic_card: Město s nejvyšším nebo nejnižším číslem podle karty logiky.
      baron_coal_area:
        name: Výběr zdroje uhlí
        prefer:
          cheapest: Oblast s nejlevnějším uhlím.
          most_wagons: Oblast, kde je více vagónů za tuto cenu.
          chance: Náhodně vybraná oblast.
      baron_dropped_contract:
        name: Výběr kontraktu k odhození
        prefer:
          fewest_vp: Kontrakt s nejnižším počtem VB.
          lowest_technology: Kontrakt s technologií nejnižší úrovně.
      nucleum_by_card:
        name: Výběr elektrárny pro nukleum
        prefer: {logic_card: Město s nejvyšším nebo nejnižším číslem podle karty logiky.}
      baron_starting_railway:
        name: Výběr pole pro první železnici
        prefer: {short_line: Trať o jednom poli.}

    phrases:
      automatic: "{player} Baron"

    aids:
      baron_sheet.name: Baronův tah
