# Formations, cavalry and limbers.

- id: rolling-separately
  part: true
  rules:
  - if: wanted == "rolls"
    quote: []
    value: groups
    say: &separately
      en: The Groups move separately.
      ru: Группы идут по отдельности.
      de: Die Gruppen bewegen sich einzeln.
      fr: Les Groupes se déplacent séparément.
  - headline: {en: Separate rolls, ru: Отдельные броски, de: Getrennte Würfe, fr: Jets séparés}
  - {if: wanted == "separate-rolls", quote: [], allow: *separately}
  - {quote: [], forbid: *separately}

- id: breaking-up
  part: true
  rules:
  - if: wanted in ["rolls", "separate-rolls"]
    quote: []
    undecided:
      en: The Formation breaks up, and the text does not say how that move is rolled.
      ru: Формация рассыпается, а как бросать на это движение, в тексте не сказано.
      de: Die Formation löst sich auf, und der Text sagt nicht, wie für diese Bewegung gewürfelt wird.
      fr: La Formation se disloque, et le texte ne dit pas comment lancer les dés pour ce mouvement.
  - quote: []
    headline: {en: Breaks up, ru: Рассыпается, de: Löst sich auf, fr: Se disloque}
    forbid: {en: The Formation breaks up., ru: Формация рассыпается., de: Die Formation löst sich auf., fr: La Formation se disloque.}

- id: mb-formation
  title: {en: Moving a Formation, ru: Движение Формации, de: Eine Formation bewegen, fr: Déplacer une Formation}
  clause: [mb-formation-move, mb-formation-breaks, mb-cavalry-formation, mb-cavalry-end-of-turn,
    mb-no-cavalry-in-difficult]
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        holds: {en: Whether the Formation holds, ru: Сохраняется ли Формация, de: Ob die Formation hält, fr: Si la Formation tient}
        one-roll:
          en: Whether it moves on a single roll
          ru: Идёт ли она по общему броску
          de: Ob sie mit einem gemeinsamen Wurf zieht
          fr: Si elle bouge sur un jet commun
        separate-rolls:
          en: Whether its Groups roll separately
          ru: Бросают ли её Группы по отдельности
          de: Ob ihre Gruppen einzeln würfeln
          fr: Si ses Groupes lancent séparément
        rolls:
          en: The number of movement rolls
          ru: Число бросков на движение
          de: Die Zahl der Bewegungswürfe
          fr: Le nombre de jets de mouvement
      default: holds
      asked: true
    groups: {label: {en: Number of Groups, ru: Число Групп, de: Zahl der Gruppen, fr: Nombre de Groupes}, whole: [2, 20]}
    terrain: {label: {en: Terrain, ru: Местность, de: Gelände, fr: Terrain}, table: terrain, default: open}
    crosses_obstacle:
      label: {en: It crosses an obstacle, ru: Она преодолевает препятствие, de: Sie überwindet ein Hindernis, fr: Elle franchit un obstacle}
      default: false
    shock: {label: {en: Points of Shock, ru: Очки Шока, de: Schockpunkte, fr: Points de Choc}, whole: [0, 50], default: 0}
    gait:
      label:
        en: Gait, if it is cavalry
        ru: Аллюр, если это кавалерия
        de: Gangart, falls es Kavallerie ist
        fr: Allure, s'il s'agit de cavalerie
      choice: &gait-choices
        walk: {en: Walk, ru: Шаг, de: Schritt, fr: Pas}
        trot: {en: Trot, ru: Рысь, de: Trab, fr: Trot}
        gallop: {en: Gallop, ru: Галоп, de: Galopp, fr: Galop}
      optional: true
    end_of_turn:
      label:
        en: It moves on the End of Turn card
        ru: Она движется по карте «Конец хода»
        de: Sie bewegt sich mit der Zugende-Karte
        fr: Elle bouge sur la carte Fin de tour
      default: false
  let:
    breaks: cell("terrain", terrain, "breaks_formations")
    slows: cell("terrain", terrain, "per_die") != 0
  rules:
  - if: cell("terrain", terrain, "closed_to") and gait
    quote: '{source("terrain", terrain, "closed_to")}'
    forbid:
      en: These troops may not enter this terrain.
      ru: Этим войскам нельзя входить в такую местность.
      de: Diese Truppen dürfen dieses Gelände nicht betreten.
      fr: Ces troupes ne peuvent pas entrer dans ce terrain.
  - {if: wanted != "holds" and (breaks or shock), quote: mb-formation-move, use: rolling-separately}
  - {if: breaks, quote: mb-formation-breaks, gaps: mb-gap-formation-in-difficult, use: breaking-up}
  - {if: crosses_obstacle, quote: mb-formation-breaks, use: breaking-up}
  - if: gait in ["trot", "gallop"] and end_of_turn
    quote: mb-cavalry-end-of-turn
    use: breaking-up
  - {if: gait == "gallop", quote: mb-cavalry-formation, use: breaking-up}
  - quote: mb-formation-move
  - if: wanted == "holds" and shock and reading("mb-gap-formation-shock") == "breaks"
    use: breaking-up
  - {if: gait, quote: mb-cavalry-formation}
  - if: wanted == "holds"
    rules:
    - {if: slows, quote: mb-formation-breaks}
    - quote: []
      headline: {en: Holds together, ru: Сохраняется, de: Bleibt bestehen, fr: Se maintient}
      allow:
        en: Nothing here breaks the Formation up.
        ru: Формация от этого не рассыпается.
        de: Nichts davon löst die Formation auf.
        fr: Rien ici ne disloque la Formation.
  - if: slows
    quote: []
    undecided:
      en: The text settles this only for open ground and difficult terrain.
      ru: Текст решает это только для ровной и для сложной местности.
      de: Der Text regelt das nur für offenes und für schwieriges Gelände.
      fr: Le texte ne règle ce point que pour le terrain dégagé et le terrain difficile.
  - headline: {en: One roll, ru: Один бросок, de: Ein Wurf, fr: Un seul jet}
  - if: wanted == "one-roll"
    quote: []
    allow: &single-roll
      en: The Formation moves on a single roll.
      ru: Формация идёт по общему броску.
      de: Die Formation bewegt sich mit einem gemeinsamen Wurf.
      fr: La Formation se déplace sur un jet commun.
  - {if: wanted == "rolls", quote: [], value: 1, say: *single-roll}
  - {quote: [], forbid: *single-roll}

- id: mb-gaits
  title: {en: Cavalry gaits, ru: Аллюры кавалерии, de: Gangarten der Kavallerie, fr: Allures de la cavalerie}
  clause: mb-cavalry-walk
  facts:
    first_gait:
      label: {en: Gait at the start, ru: Аллюр в начале, de: Gangart am Anfang, fr: Allure au début}
      choice: *gait-choices
    last_gait:
      label: {en: Gait at the end, ru: Аллюр в конце, de: Gangart am Ende, fr: Allure à la fin}
      choice: *gait-choices
  rules:
  - if: first_gait == "walk" or last_gait == "walk"
    quote: mb-cavalry-walk
    allow:
      en: The movement starts or ends at a walk, so it is allowed.
      ru: Движение начинается или заканчивается шагом, поэтому так можно.
      de: Die Bewegung beginnt oder endet im Schritt und ist daher erlaubt.
      fr: "Le mouvement commence ou finit au pas : il est donc permis."
  - quote: mb-cavalry-walk
    gaps: mb-gap-walk-start-or-end
    forbid:
      en: "Not allowed: the movement neither starts nor ends at a walk."
      ru: "Нельзя: шага нет ни в начале, ни в конце движения."
      de: "Nicht erlaubt: Die Bewegung beginnt weder im Schritt noch endet sie so."
      fr: "Interdit : le mouvement ne commence ni ne finit au pas."

- id: mb-horse-holders
  title: {en: Horse-holders, ru: Коноводы, de: Pferdehalter, fr: Gardes-chevaux}
  clause: mb-horse-holders
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        holders: {en: Horse-holders needed, ru: Сколько нужно коноводов, de: Nötige Pferdehalter, fr: Gardes-chevaux nécessaires}
        fighters:
          en: Men left to fight
          ru: Сколько солдат останется для боя
          de: Männer, die zum Kämpfen bleiben
          fr: Hommes restant pour combattre
        enough:
          en: Whether enough men stay with the horses
          ru: Достаточно ли солдат при лошадях
          de: Ob genug Männer bei den Pferden bleiben
          fr: S'il reste assez d'hommes avec les chevaux
      default: holders
      asked: true
    riders:
      label: {en: Riders who dismount, ru: Спешивающиеся всадники, de: Absitzende Reiter, fr: Cavaliers qui mettent pied à terre}
      whole: [1, 1000]
    staying:
      label:
        en: Men who stay with the horses
        ru: Остаются при лошадях
        de: Männer, die bei den Pferden bleiben
        fr: Hommes qui restent avec les chevaux
      whole: [0, 1000]
    leaving:
      label:
        en: Or men who leave the horses
        ru: Или уходят от лошадей
        de: Oder Männer, die die Pferde verlassen
        fr: Ou hommes qui quittent les chevaux
      whole: [0, 1000]
      optional: true
  let:
    men: staying + leaving if leaving != none and stated(staying) and not stated(riders) else riders
    kept: staying if leaving == none or stated(staying) else men - leaving
    share: men * number("horse-holders") / number("riders-per-holder")
    holders: ceil(share) if share % 1 and reading("mb-gap-holder-rounding") == "up" else floor(share)
    fighters: men - holders
  rules:
  - if: wanted == "enough"
    quote: mb-horse-holders
    rules:
    - if: kept < holders
      quote: []
      forbid:
        en: Too few men stay with the horses.
        ru: При лошадях остаётся слишком мало солдат.
        de: Es bleiben zu wenige Männer bei den Pferden.
        fr: Trop peu d'hommes restent avec les chevaux.
    - quote: []
      allow:
        en: Enough men stay with the horses.
        ru: При лошадях остаётся достаточно солдат.
        de: Es bleiben genug Männer bei den Pferden.
        fr: Assez d'hommes restent avec les chevaux.
  - quote: mb-horse-holders
    value: holders if wanted == "holders" else fighters
    say:
      en: "With the horses: {holders}. Left to fight: {fighters}."
      ru: "При лошадях: {holders}. Для боя остаётся: {fighters}."
      de: "Bei den Pferden: {holders}. Zum Kämpfen bleiben: {fighters}."
      fr: "Avec les chevaux : {holders}. Restent pour combattre : {fighters}."

- id: mb-limbering
  title: {en: Unlimbering and limbering, ru: Снятие с передков и взятие на передки, de: Abprotzen und Aufprotzen, fr: Dételer et atteler}
  clause: mb-limbering
  facts:
    distance:
      label:
        en: Inches away that the gun is placed
        ru: В скольких дюймах ставят орудие
        de: Abstand in Zoll, in dem das Geschütz aufgestellt wird
        fr: Distance en pouces où le canon est placé
      measure: [0, 500]
      optional: true
    other_action:
      label:
        en: Another action in the same activation
        ru: Другое действие в ту же активацию
        de: Eine weitere Aktion in derselben Aktivierung
        fr: Une autre action dans la même activation
      default: false
    fires_unloaded:
      label:
        en: The gun fires without being loaded
        ru: Орудие стреляет без заряжания
        de: Das Geschütz schießt, ohne geladen zu werden
        fr: Le canon tire sans être chargé
      default: false
  let:
    limit: number("unlimber-inches")
  rules:
  - if: other_action
    quote: mb-limbering
    forbid:
      en: It takes the whole activation, so no other action is allowed.
      ru: На это уходит вся активация, поэтому другие действия невозможны.
      de: Das dauert die ganze Aktivierung, also ist keine weitere Aktion erlaubt.
      fr: "Cela prend toute l'activation : aucune autre action n'est donc permise."
  - if: fires_unloaded
    quote: mb-limbering
    forbid:
      en: The gun must be loaded first.
      ru: Сначала орудие нужно зарядить.
      de: Das Geschütz muss erst geladen werden.
      fr: Le canon doit d'abord être chargé.
  - {if: distance != none, gaps: mb-gap-unlimber-origin}
  - if: distance != none and distance > limit
    quote: mb-limbering
    forbid:
      en: "Too far: the limit is {limit} {limit|inch|inches}."
      ru: "Слишком далеко: предел — {limit} {limit|дюйм|дюйма|дюймов}."
      de: "Zu weit: Die Grenze liegt bei {limit} Zoll."
      fr: "Trop loin : la limite est de {limit} {limit|pouce|pouces}."
  - quote: mb-limbering
    allow:
      en: Allowed. Limbering or unlimbering takes the whole activation.
      ru: Можно. На то, чтобы снять орудие с передков или взять на них, уходит вся активация.
      de: Erlaubt. Auf- oder Abprotzen dauert die ganze Aktivierung.
      fr: C'est permis. Atteler ou dételer prend toute l'activation.
