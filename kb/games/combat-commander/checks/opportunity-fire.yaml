# One opportunity fire attack, how many a move allows, and a whole Move Order.

- id: cc-opportunity-shot
  title:
    en: One opportunity fire attack
    ru: Одна атака огнём по возможности
    de: Ein Angriff mit Gelegenheitsfeuer
    fr: Une attaque en tir d'opportunité
  clause: [cc-opportunity-fire, cc-one-attack-per-expenditure, cc-stay-activated, cc-no-ordnance, cc-broken-unit,
    cc-minimum-firepower]
  facts:
    move_order:
      label:
        en: The enemy is carrying out a Move Order
        ru: Противник выполняет Приказ «Движение»
        de: Der Gegner führt einen Bewegungsbefehl aus
        fr: L'ennemi exécute un Ordre de Déplacement
      default: true
    new_hex:
      label:
        en: An enemy unit has just entered a new hex
        ru: Вражеский отряд только что вошёл в новый гекс
        de: Eine gegnerische Einheit hat gerade ein neues Hexfeld betreten
        fr: Une unité ennemie vient d'entrer dans un nouvel hexagone
      default: true
    spent_in_place:
      label:
        en: It has just spent MP without entering a hex
        ru: Он только что потратил ОД, не входя в гекс
        de: Sie hat gerade BP ausgegeben, ohne ein Hexfeld zu betreten
        fr: Elle vient de dépenser des PM sans entrer dans un hexagone
      default: false
    at_that_hex:
      label:
        en: The attack is at the hex that it is now in
        ru: Атака идёт по гексу, где он сейчас
        de: Der Angriff gilt dem Hexfeld, in dem sie jetzt steht
        fr: L'attaque vise l'hexagone où elle se trouve
      default: true
    activated:
      label:
        en: The firing units were activated earlier in this Move Order
        ru: Стреляющие отряды активированы раньше в этом Приказе «Движение»
        de: Die feuernden Einheiten wurden früher in diesem Bewegungsbefehl aktiviert
        fr: Les unités qui tirent ont été activées plus tôt dans cet Ordre de Déplacement
      default: false
    fire_action:
      label:
        en: A Fire Action is played for them now
        ru: За них сейчас играется Действие «Огонь»
        de: Für sie wird jetzt eine Feuer-Aktion gespielt
        fr: Une Action Tir est jouée pour elles maintenant
      default: true
    attacks:
      label:
        en: Attacks on this expenditure of MP, this one included
        ru: Атак на эту трату ОД, включая эту
        de: Angriffe auf diese BP-Ausgabe, diesen eingeschlossen
        fr: Attaques sur cette dépense de PM, celle-ci comprise
      whole: [1, 20]
      default: 1
    ordnance: &ordnance
      label: {en: Ordnance fires, ru: Стреляет артиллерийское оружие, de: Ein Geschütz feuert, fr: Une arme d'artillerie tire}
      default: false
    broken: &broken
      label: {en: The unit is broken, ru: Отряд сломлен, de: Die Einheit ist gebrochen, fr: L'unité est désorganisée}
      default: false
    firepower: {label: {en: Firepower, ru: Огневая мощь, de: Feuerkraft, fr: Puissance de feu}, whole: [-20, 99], optional: true}
    hindrance:
      label: {en: Largest hindrance, ru: Наибольшая помеха, de: Größte Behinderung, fr: Plus grand obstacle}
      whole: [0, 20]
      default: 0
  let:
    most: number("attacks-per-expenditure")
  rules:
  - if: ordnance
    clause: cc-no-ordnance
    forbid: &ordnance-may-not
      en: Ordnance may not be used for opportunity fire.
      ru: Артиллерийское оружие нельзя использовать для огня по возможности.
      de: Geschütze dürfen nicht für Gelegenheitsfeuer eingesetzt werden.
      fr: On ne peut pas employer les armes d'artillerie pour un tir d'opportunité.
  - if: broken
    clause: cc-broken-unit
    forbid: &a-broken-unit-may
      en: A broken unit may not fire.
      ru: Сломленный отряд не может стрелять.
      de: Eine gebrochene Einheit darf nicht feuern.
      fr: Une unité désorganisée ne peut pas tirer.
  - if: not move_order
    forbid:
      en: Opportunity fire happens only during an enemy Move Order.
      ru: Огонь по возможности ведётся только во время вражеского Приказа «Движение».
      de: Gelegenheitsfeuer gibt es nur während eines gegnerischen Bewegungsbefehls.
      fr: Le tir d'opportunité n'a lieu que pendant un Ordre de Déplacement ennemi.
  - if: attacks > most
    forbid: &only-attack-is-allowed
      en: Only {most} attack is allowed for each expenditure of MP, whatever it cost.
      ru: На каждую трату ОД разрешена только {most} атака, сколько бы та ни стоила.
      de: Je Ausgabe von BP ist nur {most} Angriff erlaubt, gleich wie hoch sie war.
      fr: Seulement {most} attaque est permise par dépense de PM, quel qu'en soit le coût.
  - if: not (activated or fire_action)
    forbid: &units-must-be
      en: Units must be activated by a Fire Action played during this Move Order.
      ru: Отряды должны быть активированы Действием «Огонь», сыгранным во время этого Приказа «Движение».
      de: Einheiten müssen durch eine während dieses Bewegungsbefehls gespielte Feuer-Aktion aktiviert sein.
      fr: Les unités doivent être activées par une Action Tir jouée pendant cet Ordre de Déplacement.
  - if: firepower != none
    set: {left: firepower - hindrance}
    use: too-weak
  - if: not at_that_hex
    forbid:
      en: The attack must be at the hex that the unit has just entered.
      ru: Атака должна идти по гексу, в который отряд только что вошёл.
      de: Der Angriff muss dem Hexfeld gelten, das die Einheit gerade betreten hat.
      fr: L'attaque doit viser l'hexagone que l'unité vient d'atteindre.
  - first:
    - if: spent_in_place and activated
      rules:
      - if: reading("cc-gap-expenditure-in-place") != "any-expenditure"
        forbid:
          en: MP spent without entering a new hex allow no attack.
          ru: Трата ОД без входа в новый гекс не даёт права на атаку.
          de: BP, die ohne neues Hexfeld ausgegeben werden, erlauben keinen Angriff.
          fr: Des PM dépensés sans nouvel hexagone ne permettent aucune attaque.
    - if: not new_hex or spent_in_place
      forbid:
        en: Opportunity fire needs an enemy unit that has just entered a new hex.
        ru: Для огня по возможности нужен вражеский отряд, только что вошедший в новый гекс.
        de: Gelegenheitsfeuer verlangt eine gegnerische Einheit, die gerade ein neues Hexfeld betreten hat.
        fr: Le tir d'opportunité exige une unité ennemie qui vient d'entrer dans un nouvel hexagone.
  - if: activated
    clause: cc-stay-activated
    allow:
      en: The units are still activated and may attack that hex.
      ru: Отряды всё ещё активированы и могут атаковать этот гекс.
      de: Die Einheiten sind noch aktiviert und dürfen dieses Hexfeld angreifen.
      fr: Les unités sont toujours activées et peuvent attaquer cet hexagone.
  - allow:
      en: The Fire Action activates the units, and they may attack that hex.
      ru: Действие «Огонь» активирует отряды, и они могут атаковать этот гекс.
      de: Die Feuer-Aktion aktiviert die Einheiten, und sie dürfen dieses Hexfeld angreifen.
      fr: L'Action Tir active les unités, qui peuvent attaquer cet hexagone.

- id: cc-most-attacks
  title:
    en: Most opportunity fire attacks in a move
    ru: Наибольшее число атак по возможности за движение
    de: Höchstzahl an Gelegenheitsfeuer-Angriffen in einer Bewegung
    fr: Nombre maximal de tirs d'opportunité pendant un déplacement
  clause: [cc-one-attack-per-expenditure, cc-opportunity-fire, cc-stay-activated]
  facts:
    hexes:
      label:
        en: Hexes entered, each with an expenditure of MP
        ru: Пройдено гексов, каждый с отдельной тратой ОД
        de: Betretene Hexfelder, jedes mit einer BP-Ausgabe
        fr: Hexagones atteints, chacun avec une dépense de PM
      whole: [0, 40]
    movers:
      label:
        en: Units that each move so far, one by one
        ru: Отрядов, каждый из которых проходит столько по отдельности
        de: Einheiten, die einzeln je so weit ziehen
        fr: Unités qui font chacune ce trajet, une à une
      whole: [1, 20]
      optional: true
    other_hexes:
      label:
        en: Hexes entered in further moves
        ru: Гексов, пройденных в следующих перемещениях
        de: In weiteren Bewegungen betretene Hexfelder
        fr: Hexagones atteints lors d'autres déplacements
      whole: [0, 40]
      list: 6
      optional: true
    hexes_skipped:
      label:
        en: Hexes let pass without an attack
        ru: Гексов пропущено без атаки
        de: Ohne Angriff ausgelassene Hexfelder
        fr: Hexagones laissés passer sans attaque
      whole: [0, 40]
      optional: true
    expenditures_in_place:
      label:
        en: Expenditures of MP without a new hex
        ru: Трат ОД без нового гекса
        de: BP-Ausgaben ohne neues Hexfeld
        fr: Dépenses de PM sans nouvel hexagone
      whole: [0, 40]
      default: 0
    attacks_made:
      label: {en: Attacks already made, ru: Уже проведено атак, de: Bereits ausgeführte Angriffe, fr: Attaques déjà menées}
      whole: [0, 40]
      default: 0
    attacks:
      label: {en: Attacks intended, ru: Задумано атак, de: Geplante Angriffe, fr: Attaques prévues}
      whole: [1, 99]
      optional: true
    ordnance: *ordnance
    broken: *broken
    fire_action:
      label:
        en: A Fire Action is played in this Move Order
        ru: В этом Приказе «Движение» играется Действие «Огонь»
        de: In diesem Bewegungsbefehl wird eine Feuer-Aktion gespielt
        fr: Une Action Tir est jouée pendant cet Ordre de Déplacement
      default: true
  let:
    most: number("attacks-per-expenditure")
    entered: hexes * (movers or 1) + sum(other_hexes or [0])
  rules:
  - set: {possible: 0}
  - first:
    - {if: ordnance, clause: cc-no-ordnance, step: *ordnance-may-not}
    - {if: broken, clause: cc-broken-unit, step: *a-broken-unit-may}
    - {if: not fire_action, clause: cc-opportunity-fire, step: *units-must-be}
    - rules:
      - set: {chances: entered - (hexes_skipped or 0)}
      # Units are activated only when a hex is entered, so without one no expenditure can be fired on.
      - if: entered and expenditures_in_place and reading("cc-gap-expenditure-in-place") == "any-expenditure"
        set: {chances: chances + expenditures_in_place}
      - if: chances > 1
        clause: cc-stay-activated
        step: &activated-units-may
          en: Activated units may fire again during the same Move Order.
          ru: Активированные отряды могут стрелять снова в течение того же Приказа «Движение».
          de: Aktivierte Einheiten dürfen während desselben Bewegungsbefehls erneut feuern.
          fr: Les unités activées peuvent tirer de nouveau pendant le même Ordre de Déplacement.
      - step: *only-attack-is-allowed
        set: {possible: "max(chances * most - attacks_made, 0)"}
  - if: attacks == none
    clause: previous
    value: possible
    say: &at-most-can-be-made
      en: At most {possible} {possible|attack|attacks} can be made.
      ru: Можно провести самое большее {possible} {possible|атаку|атаки|атак}.
      de: Höchstens {possible} {possible|Angriff|Angriffe} {possible|ist|sind} möglich.
      fr: On peut mener au plus {possible} {possible|attaque|attaques}.
  - {if: attacks > possible, clause: previous, forbid: *at-most-can-be-made}
  - allow: *at-most-can-be-made

- id: cc-fire-cards
  title:
    en: Fire Actions needed for opportunity fire
    ru: Сколько Действий «Огонь» нужно для огня по возможности
    de: Nötige Feuer-Aktionen für Gelegenheitsfeuer
    fr: Actions Tir nécessaires au tir d'opportunité
  clause: [cc-stay-activated, cc-opportunity-fire]
  facts:
    move_orders:
      label:
        en: Move Orders in which the unit fires
        ru: Приказов «Движение», в которых отряд стреляет
        de: Bewegungsbefehle, in denen die Einheit feuert
        fr: Ordres de Déplacement pendant lesquels l'unité tire
      whole: [1, 20]
      default: 1
    activated:
      label:
        en: It is already activated in the current one
        ru: В текущем он уже активирован
        de: Im laufenden ist sie schon aktiviert
        fr: Elle est déjà activée dans l'Ordre en cours
      default: false
  rules:
  - {clause: cc-opportunity-fire, step: *units-must-be}
  - step: *activated-units-may
    quote: []
    value: move_orders - (1 if activated else 0)
    say:
      en: That takes {value} Fire {value|Action|Actions}, however often the unit fires.
      ru: Нужно {value} {value|Действие|Действия|Действий} «Огонь», сколько бы раз отряд ни стрелял.
      de: Das kostet {value} {value|Feuer-Aktion|Feuer-Aktionen}, gleich wie oft die Einheit feuert.
      fr: Il faut {value} {value|Action|Actions} Tir, quel que soit le nombre de tirs de l'unité.

# The events start inside a Move Order. Its rules are in engine/checks/coded.
- id: cc-opportunity-fire
  title:
    en: Opportunity fire over a Move Order
    ru: Огонь по возможности за весь Приказ «Движение»
    de: Gelegenheitsfeuer über einen Bewegungsbefehl
    fr: Tir d'opportunité au fil d'un Ordre de Déplacement
  clause: [cc-opportunity-fire, cc-one-attack-per-expenditure, cc-stay-activated, cc-no-ordnance, cc-broken-unit,
    cc-minimum-firepower, cc-broken-twice]
  facts:
    events:
      label: {en: "Events, in order", ru: События по порядку, de: "Ereignisse, der Reihe nach", fr: "Événements, dans l'ordre"}
      parts:
        kind:
          label: {en: Event, ru: Событие, de: Ereignis, fr: Événement}
          choice:
            spend-mp: {en: The mover spends MP, ru: Противник тратит ОД, de: Der Gegner gibt BP aus, fr: L'adversaire dépense des PM}
            enter-hex:
              en: The mover enters a hex
              ru: Противник входит в гекс
              de: Der Gegner betritt ein Hexfeld
              fr: L'adversaire entre dans un hexagone
            play-fire:
              en: A Fire Action is played
              ru: Сыграно Действие «Огонь»
              de: Eine Feuer-Aktion wird gespielt
              fr: Une Action Tir est jouée
            activate: {en: Units are activated, ru: Отряды активируются, de: Einheiten werden aktiviert, fr: Des unités sont activées}
            attack: {en: An attack is made, ru: Проводится атака, de: Ein Angriff wird ausgeführt, fr: Une attaque est menée}
            break:
              en: Firing units break
              ru: Стреляющие отряды сломлены
              de: Feuernde Einheiten brechen
              fr: Des unités qui tirent se désorganisent
            rally:
              en: Units stop being broken
              ru: Отряды перестают быть сломленными
              de: Einheiten sind nicht mehr gebrochen
              fr: Des unités cessent d'être désorganisées
            end-order:
              en: The Move Order ends
              ru: Приказ «Движение» завершён
              de: Der Bewegungsbefehl endet
              fr: L'Ordre de Déplacement prend fin
            move-order:
              en: A new Move Order begins
              ru: Начинается новый Приказ «Движение»
              de: Ein neuer Bewegungsbefehl beginnt
              fr: Un nouvel Ordre de Déplacement commence
        hex: {label: {en: Hex, ru: Гекс, de: Hexfeld, fr: Hexagone}, text: true, optional: true}
        mp: {label: {en: MP spent, ru: Потрачено ОД, de: Ausgegebene BP, fr: PM dépensés}, measure: [0, 20], optional: true}
        units: {label: {en: Units, ru: Отряды, de: Einheiten, fr: Unités}, text: true, list: 20, default: []}
        ordnance:
          label: {en: Ordnance fires, ru: Стреляет артиллерийское оружие, de: Ein Geschütz feuert, fr: Une arme d'artillerie tire}
          default: false
        firepower: {label: {en: Firepower, ru: Огневая мощь, de: Feuerkraft, fr: Puissance de feu}, whole: [-20, 99], optional: true}
        hindrance:
          label: {en: Largest hindrance, ru: Наибольшая помеха, de: Größte Behinderung, fr: Plus grand obstacle}
          whole: [0, 20]
          default: 0
      list: 120
      default: []
