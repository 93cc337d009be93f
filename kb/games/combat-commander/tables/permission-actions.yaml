show: none
columns: {assumes: ids, assumes_not: ids}
rows:
- id: reshuffle
  name:
    en: shuffling the discards into the draw pile
    ru: замешать сброс в колоду
    de: die Ablage in den Nachziehstapel mischen
    fr: mélanger la défausse à la pioche
- id: skip-reshuffle
  name:
    en: leaving cards out of the reshuffle
    ru: не замешивать сброс и колоду
    de: Ablage und Stapel nicht zusammenmischen
    fr: ne pas remélanger la défausse et la pioche
- id: keep-played-card
  name:
    en: keeping a played card in hand
    ru: оставить сыгранную карту в руке
    de: eine gespielte Karte auf der Hand behalten
    fr: garder en main une carte jouée
- id: use-two-cards
  name:
    en: playing one card for its Order and another for its Action
    ru: сыграть одну карту как приказ а другую как действие
    de: eine Karte als Befehl und eine andere als Aktion spielen
    fr: jouer une carte pour son Ordre et une autre pour son Action
- id: stay-activated
  name:
    en: keeping units activated for the whole Move Order
    ru: держать отряды активированными весь приказ на движение
    de: Einheiten den ganzen Bewegungsbefehl über aktiviert lassen
    fr: garder des unités activées pendant tout l’ordre de Déplacement
- id: fire-without-weapon
  name:
    en: a unit firing by itself while its weapon is broken
    ru: огонь самого отряда при сломанном оружии
    de: mit der Einheit selbst feuern während ihre Waffe kaputt ist
    fr: faire tirer l’unité elle-même quand son arme est désorganisée
  assumes_not: [unit-broken]
- id: remove-twice-broken
  name:
    en: removing a broken unit that has broken again
    ru: убрать повторно дезорганизованный отряд
    de: eine erneut gebrochene Einheit entfernen
    fr: retirer une unité désorganisée une seconde fois
- {id: add-hindrances, name: {en: adding hindrances together, ru: складывать помехи, de: Behinderungen addieren, fr: cumuler les obstacles}}
- id: ignore-smoke
  name:
    en: ignoring Smoke when firing
    ru: не учитывать дым при стрельбе
    de: Rauch beim Schießen ignorieren
    fr: ignorer la Fumée en tirant
  assumes_not: [smoke-off-line]
- id: smoke-in-next-hex
  name:
    en: having Smoke in each of two neighbouring hexes
    ru: дым в каждом из двух соседних гексов
    de: Rauch in jedem von zwei benachbarten Hexfeldern
    fr: une Fumée dans chacun de deux hexagones voisins
- id: fire-in-later-order
  name:
    en: firing in a later Move Order without a new Fire Action
    ru: стрелять в следующем приказе на движение без нового действия «Огонь»
    de: in einem späteren Bewegungsbefehl ohne neue Feueraktion schießen
    fr: tirer pendant un autre ordre de Déplacement sans nouvelle action Tir
- id: count-largest-hindrance
  name:
    en: counting only the largest hindrance
    ru: учитывать только наибольшую помеху
    de: nur die größte Behinderung zählen
    fr: ne compter que le plus grand obstacle
- id: count-smaller-hindrance
  name:
    en: counting a smaller hindrance in place of the largest
    ru: учитывать меньшую помеху вместо наибольшей
    de: eine kleinere Behinderung statt der größten zählen
    fr: compter un obstacle plus petit au lieu du plus grand
- id: discard-played-card
  name:
    en: discarding a played card at once
    ru: сразу сбросить сыгранную карту
    de: eine gespielte Karte sofort ablegen
    fr: défausser aussitôt une carte jouée
- id: choose-card-use
  name:
    en: choosing either the Order or the Action of a card
    ru: выбрать у карты либо Приказ, либо Действие
    de: bei einer Karte entweder den Befehl oder die Aktion wählen
    fr: choisir soit l’Ordre, soit l’Action d’une carte
- id: use-discarded-card
  name:
    en: using a played card before it is drawn again
    ru: использовать сыгранную карту, не вытянув её снова
    de: eine gespielte Karte nutzen, bevor sie neu gezogen ist
    fr: utiliser une carte jouée avant de l’avoir repiochée
- id: use-redrawn-card
  name:
    en: using a played card once it is drawn again
    ru: использовать сыгранную карту, вытянув её снова
    de: eine gespielte Karte nutzen, nachdem sie neu gezogen ist
    fr: utiliser une carte jouée après l’avoir repiochée
- id: check-by-random-hex
  name:
    en: letting Random Hex results decide whether a broken weapon is repaired or eliminated
    ru: решать по результатам «Случайного гекса», починено сломанное оружие или уничтожено
    de: Zufallshex-Ergebnisse entscheiden lassen, ob eine defekte Waffe repariert oder eliminiert wird
    fr: décider par les résultats Hexagone aléatoire si une arme désorganisée est réparée ou éliminée
- id: remove-once-broken
  name:
    en: eliminating a unit on its first break
    ru: уничтожить отряд, сломленный впервые
    de: eine Einheit schon beim ersten Bruch eliminieren
    fr: éliminer une unité dès sa première désorganisation
- id: flip-broken-unit
  name:
    en: flipping a unit that breaks to its broken side
    ru: перевернуть сломленный отряд сломленной стороной вверх
    de: eine brechende Einheit auf ihre gebrochene Seite drehen
    fr: retourner une unité désorganisée sur son côté désorganisé
- id: draw-past-hand-size
  name:
    en: refilling beyond the hand size
    ru: добирать карты сверх размера руки
    de: über die Handgröße hinaus nachziehen
    fr: piocher au-delà de sa taille de main
- id: apply-smoke
  name:
    en: counting Smoke as a hindrance to a shot
    ru: учитывать дым как помеху выстрелу
    de: Rauch als Behinderung eines Schusses anrechnen
    fr: compter la Fumée comme obstacle à un tir
  assumes_not: [smoke-off-line]
- id: shuffle-in-hand
  name:
    en: shuffling the hand into the new draw pile
    ru: замешать руку в новую колоду
    de: die Handkarten in den neuen Nachziehstapel mischen
    fr: mélanger sa main à la nouvelle pioche
  assumes: [time-advance]
- id: keep-hand
  name:
    en: keeping the hand out of the reshuffle
    ru: оставить руку при замешивании колоды
    de: die Handkarten beim Neumischen behalten
    fr: garder sa main lors du remélange
  assumes: [time-advance]
- id: repair-at-will
  name:
    en: repairing a broken weapon without a Random Hex result
    ru: починить сломанное оружие без результата «Случайного гекса»
    de: eine defekte Waffe ohne Zufallshex-Ergebnis reparieren
    fr: réparer une arme désorganisée sans résultat Hexagone aléatoire
- id: break-unit-with-weapon
  name:
    en: breaking a unit because its weapon breaks
    ru: считать отряд сломленным из-за поломки его оружия
    de: eine Einheit brechen lassen, weil ihre Waffe defekt wird
    fr: désorganiser une unité parce que son arme se désorganise
- id: spare-unit-with-weapon
  name:
    en: leaving a unit as it is when only its weapon breaks
    ru: оставить отряд как есть, когда ломается только его оружие
    de: eine Einheit unverändert lassen, wenn nur ihre Waffe defekt wird
    fr: laisser une unité telle quelle quand seule son arme se désorganise
- id: leave-unit-unflipped
  name:
    en: leaving a unit that breaks on its unbroken side
    ru: оставить сломленный отряд целой стороной вверх
    de: eine brechende Einheit auf ihrer ungebrochenen Seite lassen
    fr: laisser sur sa face intacte une unité qui se désorganise
- id: hold-fire
  name:
    en: passing up a chance of opportunity fire
    ru: отказаться от огня по возможности
    de: auf ein Gelegenheitsfeuer verzichten
    fr: renoncer à un tir d’opportunité
