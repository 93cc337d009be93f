# The titles and columns that format 1 took for granted. This file never changes.
titles:
  permissions.yaml: {en: "Is it allowed?", ru: "Разрешено ли это?", de: "Ist das erlaubt?", fr: "Est-ce permis ?"}
  figures.yaml: {en: Numbers in the rules, ru: Числа из правил, de: Zahlen aus den Regeln, fr: Valeurs données par les règles}
tables:
  tables/cards.yaml:
    title: {en: Cards, ru: Карты, de: Karten, fr: Cartes}
    show: cards
    columns:
      effect: {type: text, label: {en: Effect, ru: Действие, de: Wirkung, fr: Effet}}
      in_deck:
        type: text
        label: {en: When it is in the deck, ru: Когда она в колоде, de: Wann sie im Stapel ist, fr: Quand elle est dans le paquet}
      action_dice: {type: whole, label: {en: Action Dice, ru: Кубы Действия, de: Aktionswürfel, fr: Dés d'action}}
      year: {type: whole, label: {en: In the year, ru: В году, de: Im Jahr, fr: En l'année}}
      later_action_dice:
        type: whole
        label: {en: Action Dice later, ru: Кубы Действия позднее, de: Aktionswürfel später, fr: Dés d'action ensuite}
      later_year:
        type: whole
        label:
          en: Until the first half of the year
          ru: До первой половины года
          de: Bis zur ersten Hälfte des Jahres
          fr: Jusqu'à la première moitié de l'année
      initiative:
        type: modifier
        label: {en: Change to Initiative, ru: Изменение Инициативы, de: Änderung der Initiative, fr: Modification de l'Initiative}
  tables/leaders.yaml:
    title:
      en: Uses of a Leader's Initiative
      ru: На что Лидер тратит Инициативу
      de: Verwendungen der Initiative eines Anführers
      fr: Usages de l'Initiative d'un Chef
    columns:
      cost: {type: whole, label: {en: Cost in Initiative, ru: Стоимость в Инициативе, de: Kosten in Initiative, fr: Coût en Initiative}}
      condition: {type: text, label: {en: Condition, ru: Условие, de: Bedingung, fr: Condition}}
  tables/signals.yaml:
    title: {en: Signals, ru: Сигналы, de: Signale, fr: Signaux}
    columns:
      inches: {type: whole, label: {en: Range in inches, ru: Дальность в дюймах, de: Reichweite in Zoll, fr: Portée en pouces}}
      whole_table:
        type: flag
        label: {en: Covers the whole table, ru: Слышен на всём столе, de: Reicht über den ganzen Tisch, fr: Couvre toute la table}
  tables/commands.yaml:
    title: {en: Signal commands, ru: Сигнальные команды, de: Signalbefehle, fr: Ordres par signal}
    columns: {effect: {type: text, label: {en: Effect, ru: Действие, de: Wirkung, fr: Effet}}}
  tables/units.yaml:
    title: {en: Unit types, ru: Типы войск, de: Truppentypen, fr: Types d'unités}
    columns:
      role: {type: text, label: {en: Role, ru: Роль, de: Rolle, fr: Rôle}}
      acts_as: {type: ids, label: {en: Also acts as, ru: Действует также как, de: Handelt auch als, fr: Agit aussi comme}}
      action_dice: {type: whole, label: {en: Action Dice, ru: Кубы Действия, de: Aktionswürfel, fr: Dés d'action}}
      men: {type: whole, label: {en: Men, ru: Солдат, de: Mann, fr: Hommes}}
  tables/actions.yaml:
    title: {en: Costs of actions, ru: Стоимость действий, de: Kosten der Aktionen, fr: Coût des actions}
    columns:
      action_dice:
        type: whole
        label: {en: Cost in Action Dice, ru: Стоимость в Кубах Действия, de: Kosten in Aktionswürfeln, fr: Coût en dés d'action}
      whole_activation:
        type: flag
        label: {en: Takes the whole activation, ru: Занимает всю активацию, de: Dauert die ganze Aktivierung, fr: Prend toute l'activation}
  tables/movement.yaml:
    title: {en: Movement, ru: Движение, de: Bewegung, fr: Mouvement}
    columns:
      per_die:
        type: modifier
        label:
          en: Change to each die (inches)
          ru: Поправка на каждый куб (дюймы)
          de: Änderung je Würfel (Zoll)
          fr: Modificateur par dé (pouces)
        zero: {en: as rolled, ru: как на кубе, de: wie gewürfelt, fr: valeur du dé}
      extra_dice: {type: modifier, label: {en: Extra dice, ru: Дополнительные кубы, de: Zusätzliche Würfel, fr: Dés supplémentaires}}
      fixed_dice:
        type: whole
        label: {en: Dice for the whole move, ru: Кубы на всё движение, de: Würfel für die ganze Bewegung, fr: Dés pour tout le mouvement}
      drops_lowest:
        type: flag
        label: {en: Lower die discarded, ru: Меньший куб отбрасывается, de: Niedrigerer Würfel gestrichen, fr: Dé le plus faible écarté}
      moves_like: {type: ids, label: {en: Moves like, ru: Движется как, de: Bewegt sich wie, fr: Se déplace comme}}
      note: {type: text, label: {en: Note, ru: Примечание, de: Anmerkung, fr: Remarque}}
  tables/terrain.yaml:
    title: {en: Terrain, ru: Местность, de: Gelände, fr: Terrain}
    columns:
      per_die:
        type: modifier
        label:
          en: Change to each die (inches)
          ru: Поправка на каждый куб (дюймы)
          de: Änderung je Würfel (Zoll)
          fr: Modificateur par dé (pouces)
        zero: {en: as rolled, ru: как на кубе, de: wie gewürfelt, fr: valeur du dé}
      closed_to: {type: ids, label: {en: Closed to, ru: Закрыта для, de: Gesperrt für, fr: Interdit à}}
      breaks_formations:
        type: flag
        label: {en: Breaks up Formations, ru: Рассыпает Формации, de: Löst Formationen auf, fr: Disloque les Formations}
  tables/crossings.yaml:
    title: {en: Crossing obstacles, ru: Преодоление препятствий, de: Hindernisse überwinden, fr: Franchissement d'obstacles}
    columns:
      action_dice:
        type: whole
        label: {en: Cost in Action Dice, ru: Стоимость в Кубах Действия, de: Kosten in Aktionswürfeln, fr: Coût en dés d'action}
      free_for: {type: ids, label: {en: Free for, ru: Бесплатно для, de: Kostenlos für, fr: Gratuit pour}}
      note: {type: text, label: {en: Note, ru: Примечание, de: Anmerkung, fr: Remarque}}
  tables/arcs.yaml:
    title: {en: Arcs of fire, ru: Секторы огня, de: Feuerbereiche, fr: Arcs de tir}
    columns:
      degrees: {type: whole, label: {en: Arc in degrees, ru: Сектор в градусах, de: Feuerbereich in Grad, fr: Arc en degrés}}
      turns_freely:
        type: flag
        label: {en: Any turn is free, ru: Любой разворот бесплатен, de: Jede Drehung ist kostenlos, fr: Tout pivot est gratuit}
      free_pivot:
        type: whole
        label: {en: Free pivot in degrees, ru: Бесплатный поворот в градусах, de: Kostenloser Schwenk in Grad, fr: Pivot gratuit en degrés}
      pivot_dice:
        type: whole
        label:
          en: Action Dice for a wider pivot
          ru: Кубы Действия за больший поворот
          de: Aktionswürfel für einen weiteren Schwenk
          fr: Dés d'action pour un pivot plus large
  tables/options.yaml:
    title: {en: Tactical options, ru: Тактические опции, de: Taktische Optionen, fr: Options tactiques}
    show: cards
    columns:
      category: {type: text, label: {en: Category, ru: Категория, de: Kategorie, fr: Catégorie}}
      cost: {type: whole, label: {en: Cost (AP), ru: Стоимость (AP), de: Kosten (AP), fr: Coût (AP)}}
      picks: {type: whole, label: {en: Picks per campaign, ru: Раз за кампанию, de: Wählbar je Kampagne, fr: Choix par campagne}}
      restriction: {type: text, label: {en: Applies to, ru: К кому относится, de: Gilt für, fr: S'applique à}}
      grants: {type: text, label: {en: Grants, ru: Что даёт, de: Verleiht, fr: Confère}}
      reach: {type: whole, label: {en: Within (inches), ru: Радиус (дюймы), de: Umkreis (Zoll), fr: Rayon (pouces)}}
      modifier: {type: modifier, label: {en: Modifier, ru: Модификатор, de: Modifikator, fr: Modificateur}}
  tables/barriers.yaml:
    title: {en: Obstacles, ru: Препятствия, de: Hindernisse, fr: Obstacles}
    columns:
      cover_save:
        type: whole
        label:
          en: Cover save (or more)
          ru: Спасбросок за укрытие (и выше)
          de: Deckungswurf (oder mehr)
          fr: Sauvegarde de couvert (ou plus)
      slows_troops:
        type: flag
        label:
          en: Difficult terrain for non-vehicles
          ru: Трудная местность для всех, кроме техники
          de: Schwieriges Gelände für Nicht-Fahrzeuge
          fr: Terrain difficile hors véhicules
      slows_vehicles:
        type: flag
        label:
          en: Difficult terrain for vehicles
          ru: Трудная местность для техники
          de: Schwieriges Gelände für Fahrzeuge
          fr: Terrain difficile pour les véhicules
      stops_vehicles:
        type: flag
        label:
          en: Impassable to vehicles other than skimmers
          ru: Непроходимо для техники, кроме антигравов
          de: Unpassierbar für Fahrzeuge außer Antigravs
          fr: Infranchissable pour les véhicules sauf antigravs
  tables/shells.yaml:
    title: {en: Types of siege shell, ru: Типы осадных снарядов, de: Sorten von Belagerungsgranaten, fr: Types d'obus de siège}
    columns:
      roll_needed:
        type: whole
        label: {en: Roll needed (or more), ru: Нужный бросок (и выше), de: Nötiger Wurf (oder mehr), fr: Jet requis (ou plus)}
      ruins_only:
        type: flag
        label: {en: Affects ruins only, ru: Действует только на руины, de: Wirkt nur auf Gebäuderuinen, fr: N'affecte que les ruines}
      destroys:
        type: flag
        label:
          en: Destroys a ruin that is already dangerous
          ru: Уничтожает уже опасные руины
          de: Zerstört eine bereits gefährliche Ruine
          fr: Détruit une ruine déjà dangereuse
  tables/profiles.yaml:
    title: {en: Weapon profiles, ru: Профили оружия, de: Waffenprofile, fr: Profils d'armes}
    columns:
      range: {type: whole, label: {en: Range (inches), ru: Дальность (дюймы), de: Reichweite (Zoll), fr: Portée (pouces)}}
      strength: {type: whole, label: {en: Strength, ru: Сила, de: Stärke, fr: Force}}
      kind: {type: text, label: {en: Type, ru: Тип, de: Typ, fr: Type}}
      shots: {type: whole, label: {en: Shots, ru: Выстрелы, de: Schüsse, fr: Tirs}}
      template: {type: whole, label: {en: Template (inches), ru: Шаблон (дюймы), de: Schablone (Zoll), fr: Gabarit (pouces)}}
  tables/postures.yaml:
    title: {en: Postures, ru: Роли, de: Haltungen, fr: Postures}
    columns: {hand_size: {type: whole, label: {en: Hand size, ru: Размер руки, de: Handgröße, fr: Taille de main}}}
