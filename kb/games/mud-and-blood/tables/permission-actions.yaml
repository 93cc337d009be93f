show: none
columns: {assumes: ids, assumes_not: ids}
rows:
- id: extra-move
  name:
    en: an extra move on the Dynamic General card
    ru: дополнительное движение по карте «Динамичный генерал»
    de: eine zusätzliche Bewegung mit der Karte „Dynamischer General“
    fr: un mouvement de plus avec la carte « Général dynamique »
- id: leader-spots
  name:
    en: a Leader spotting with Initiative
    ru: обнаружение за Инициативу Лидера
    de: Aufklären mit der Initiative des Anführers
    fr: repérer avec l’Initiative du chef
  assumes: [has-initiative]
- id: command-several
  name:
    en: commanding several Groups or Formations
    ru: командование несколькими Группами или Формациями
    de: mehrere Gruppen oder Formationen befehligen
    fr: commander plusieurs groupes ou formations
  assumes: [has-initiative]
- id: adjust-fire
  name:
    en: a Leader adjusting a firing Group’s dice
    ru: поправка Лидера к кубам стреляющей Группы
    de: als Anführer die Würfel einer feuernden Gruppe anpassen
    fr: pour un chef ajuster les dés d’un groupe qui tire
  assumes: [has-initiative]
- id: start-assault
  name:
    en: a Leader sending a Group into close combat
    ru: приказ Лидера Группе идти в ближний бой
    de: als Anführer eine Gruppe in den Nahkampf schicken
    fr: pour un chef lancer un groupe au corps à corps
  assumes: [has-initiative]
- id: add-melee-dice
  name:
    en: a Leader adding dice to a Group’s close combat
    ru: добавление Лидером кубов в ближнем бою
    de: als Anführer Würfel zum Nahkampf hinzugeben
    fr: pour un chef ajouter des dés au corps à corps
  assumes: [has-initiative]
- id: order-to-wait
  name:
    en: ordering a Group to wait and fire later in the turn
    ru: приказ «Ожидать» для огня позже в этом ходу
    de: eine Gruppe warten und später im Zug feuern lassen
    fr: faire attendre un groupe pour tirer plus tard dans le tour
  assumes: [has-initiative]
  assumes_not: [formation]
- id: fire-after-waiting
  name:
    en: opening fire at any time in the turn, which takes an order to wait
    ru: открыть огонь в любой момент хода, для чего нужен приказ «Ожидать»
    de: jederzeit im Zug das Feuer eröffnen, wozu es den Befehl zu warten braucht
    fr: ouvrir le feu à tout moment du tour, ce qui demande l’ordre d’attendre
  assumes_not: [later-turn]
- {id: command-a-regiment, name: {en: commanding a regiment, ru: командование полком, de: ein Regiment befehligen, fr: commander un régiment}}
- id: signal
  name:
    en: giving an order by whistle or bugle
    ru: приказ свистком или горном
    de: einen Befehl mit Pfeife oder Horn geben
    fr: donner un ordre au sifflet ou au clairon
  assumes: [has-initiative]
- id: repeat-action
  name:
    en: spending both Action Dice on the same action
    ru: потратить оба КД на одно и то же действие
    de: beide Aktionswürfel für dieselbe Aktion nutzen
    fr: dépenser les deux dés d’action pour la même action
- id: improve-with-second-die
  name:
    en: improving a roll with the second Action Die
    ru: улучшить бросок вторым КД
    de: einen Wurf mit dem zweiten Aktionswürfel verbessern
    fr: améliorer un jet avec le second dé d’action
- {id: act-as-rifleman, name: {en: acting as a Rifleman, ru: действовать как стрелок, de: als Schütze handeln, fr: agir en fusilier}}
- {id: throw-grenades, name: {en: throwing grenades, ru: метать гранаты, de: Handgranaten werfen, fr: lancer des grenades}}
- id: grenades-in-melee
  name:
    en: taking the grenade bonus in close combat
    ru: бонус за гранаты в рукопашной
    de: den Granatenbonus im Nahkampf nutzen
    fr: profiter des grenades au corps à corps
- id: fire-rifle-grenades
  name:
    en: firing grenades from a rifle
    ru: стрелять гранатами из винтовки
    de: Granaten mit dem Gewehr verschießen
    fr: tirer des grenades au fusil
- id: target-leader
  name:
    en: firing at a Leader in particular
    ru: стрелять именно в Лидера
    de: gezielt auf einen Anführer schießen
    fr: viser un chef en particulier
- id: sniper-moves-in-group
  name:
    en: a Sniper moving in a Group as a Rifleman
    ru: движение снайпера в Группе как стрелка
    de: als Scharfschütze wie ein Schütze in der Gruppe mitgehen
    fr: pour un tireur d’élite suivre un groupe comme fusilier
  assumes_not: [acts-as-sniper]
- {id: build, name: {en: building, ru: строить, de: bauen, fr: construire}}
- id: sentry-acts
  name:
    en: a Sentry spotting, firing, raising the alarm or going back
    ru: обнаружение, огонь, тревога или возврат часового
    de: als Wachposten aufklären, feuern, Alarm geben oder zurückkehren
    fr: pour une sentinelle repérer, tirer, donner l’alerte ou rentrer
  assumes_not: [left-post]
- id: sentry-strays
  name:
    en: a Sentry who has left his post doing anything but go back
    ru: любое действие покинувшего пост часового кроме возврата
    de: nach dem Verlassen des Postens etwas anderes tun als zurückzukehren
    fr: après avoir quitté son poste faire autre chose que rentrer
- {id: send-scout, name: {en: sending a Scout ahead, ru: выслать скаута вперёд, de: einen Späher vorausschicken, fr: envoyer un éclaireur en avant}}
- id: scout-goes-on
  name:
    en: a Scout going on beyond his Leader’s reach
    ru: движение скаута дальше за радиусом Лидера
    de: als Späher außerhalb der Reichweite des Anführers weitergehen
    fr: pour un éclaireur continuer hors de portée de son chef
- id: appoint-runner
  name:
    en: making any soldier of a Group a Runner
    ru: назначить вестовым любого солдата Группы
    de: einen beliebigen Soldaten der Gruppe zum Melder machen
    fr: faire d’un soldat du groupe une estafette
- id: runner-dawdles
  name:
    en: a Runner stopping, slowing or turning aside on his way
    ru: Вестовому остановиться, замедлиться или свернуть по пути
    de: einen Melder unterwegs anhalten, bremsen oder abbiegen lassen
    fr: laisser une Estafette s’arrêter, ralentir ou se détourner en chemin
- {id: target-runner, name: {en: firing at a Runner, ru: стрелять по вестовому, de: auf einen Melder schießen, fr: tirer sur une estafette}}
- {id: place-dummy, name: {en: placing a dummy Blind, ru: выставить пустую карту скрытых сил, de: eine Attrappe auslegen, fr: poser un leurre}, assumes: [could-hide]}
- id: move-dummy
  name:
    en: moving or keeping a dummy Blind
    ru: двигать или оставить пустышку
    de: eine Attrappe bewegen oder liegen lassen
    fr: déplacer ou garder un leurre
  assumes_not: [spotted]
- id: declare-dice-late
  name:
    en: deciding after a roll how many dice go into the move
    ru: решать после броска сколько КД идёт на движение
    de: erst nach dem Wurf die Zahl der Bewegungswürfel festlegen
    fr: décider après le jet du nombre de dés de mouvement
- id: stop-short
  name:
    en: stopping short of the distance rolled
    ru: остановиться не пройдя всю выпавшую дистанцию
    de: vor dem Ende der gewürfelten Strecke anhalten
    fr: s’arrêter avant la distance obtenue
- id: dismount-free
  name:
    en: dismounting without spending an Action Die
    ru: спешиться не тратя КД
    de: ohne Aktionswürfel absitzen
    fr: mettre pied à terre sans dépenser de dé
- id: mount-free
  name:
    en: mounting without spending an Action Die
    ru: сесть в седло не тратя КД
    de: ohne Aktionswürfel aufsitzen
    fr: monter en selle sans dépenser de dé
- id: leave-horses
  name:
    en: leaving nobody with the horses
    ru: никого не оставить с лошадьми
    de: niemanden bei den Pferden lassen
    fr: ne laisser personne avec les chevaux
- id: cross-free
  name:
    en: crossing an obstacle at no cost
    ru: пересечь препятствие без затрат
    de: ein Hindernis ohne Kosten überqueren
    fr: franchir un obstacle sans rien perdre
- id: cross-high-with-one-die
  name:
    en: crossing a high obstacle with one Action Die
    ru: пересечь высокое препятствие за один КД
    de: ein hohes Hindernis mit einem Aktionswürfel überqueren
    fr: franchir un obstacle haut avec un seul dé
- id: enter-trench-free
  name:
    en: jumping into a trench at no cost
    ru: спрыгнуть в траншею не тратя КД
    de: kostenlos in einen Graben springen
    fr: sauter dans une tranchée sans dépenser de dé
- id: leave-trench-free
  name:
    en: climbing out of a trench at no cost
    ru: вылезти из траншеи не тратя КД
    de: kostenlos aus einem Graben klettern
    fr: sortir d’une tranchée sans dépenser de dé
- {id: spot, name: {en: trying to spot the enemy, ru: пытаться обнаружить врага, de: den Feind zu entdecken versuchen, fr: tenter de repérer l’ennemi}}
- id: signal-other-order
  name:
    en: signalling anything but halt, advance, rally or retreat
    ru: подать сигналом иную команду, чем «стоять», «вперёд», «сбор» или «отступление»
    de: etwas anderes als Halt, Vorwärts, Sammeln oder Rückzug signalisieren
    fr: signaler autre chose que halte, en avant, rassemblement ou retraite
- id: formation-gallops
  name:
    en: a cavalry Formation going to the gallop, which then breaks it up
    ru: переход конной Формации на галоп, после чего она распадается
    de: als Kavallerieformation in den Galopp gehen, wonach sie zerfällt
    fr: passer au galop en formation, ce qui la disloque ensuite
- id: cross-low-with-one-die
  name:
    en: crossing a low obstacle with one Action Die
    ru: пересечь низкое препятствие за один КД
    de: ein niedriges Hindernis mit einem Aktionswürfel überqueren
    fr: franchir un obstacle bas avec un seul dé
- id: leave-out-disagreement
  name:
    en: playing without the Disagreement card
    ru: играть без карты разногласий
    de: ohne die Karte „Uneinigkeit“ spielen
    fr: jouer sans la carte de désaccord
- id: leader-improves-spotting
  name:
    en: improving a spotting test with Initiative
    ru: улучшить тест на обнаружение за Инициативу
    de: einen Aufklärungstest mit Initiative verbessern
    fr: améliorer un test de repérage avec de l’Initiative
  assumes: [has-initiative]
- id: blind-ignores-terrain
  name:
    en: moving a Blind without terrain penalties
    ru: двигать скрытые силы без штрафов за местность
    de: ein Blind ohne Geländeabzüge bewegen
    fr: déplacer un Blind sans malus de terrain
- id: roll-dice-separately
  name:
    en: rolling the dice one by one over mixed terrain
    ru: бросать кубы по отдельности на разной местности
    de: bei wechselndem Gelände die Würfel einzeln werfen
    fr: lancer les dés un par un en terrain mixte
- id: sentry-on-leader-card
  name:
    en: activating a Sentry on a Leader’s card, or any but the Sentries or End of Turn card
    ru: активировать Часового по карте Лидера или любой другой, кроме карт Часовых и Конца хода
    de: einen Wachposten auf eine Anführerkarte oder sonst eine außer der Posten- und der Zugende-Karte aktivieren
    fr: activer une Sentinelle sur la carte d’un Chef, ou toute autre que Sentinelles ou Fin de tour
- id: sentry-returns
  name:
    en: a Sentry who has left his post going back to his Group
    ru: Часовому, покинувшему пост, идти к своей Группе
    de: einen Wachposten, der seinen Posten verlassen hat, zu seiner Gruppe zurückgehen lassen
    fr: ramener vers son Groupe une Sentinelle qui a quitté son poste
  assumes: [on-end-of-turn]
- id: keep-ammo-secret
  name:
    en: keeping it secret that a Group is out of ammunition
    ru: скрывать нехватку боеприпасов у Группы
    de: den Munitionsmangel einer Gruppe geheim halten
    fr: taire qu’un groupe est à court de munitions
- id: fire-to-the-rear
  name:
    en: firing straight to the rear without turning
    ru: стрелять назад без разворота
    de: ohne Drehung nach hinten feuern
    fr: tirer vers l’arrière sans pivoter
- id: signal-for-free
  name:
    en: giving a signal without spending Initiative
    ru: подать сигнал без траты Инициативы
    de: ein Signal geben ohne Initiative auszugeben
    fr: donner un signal sans dépenser d’Initiative
- {id: third-action, name: {en: spending a third Action Die, ru: потратить третий КД, de: einen dritten Aktionswürfel ausgeben, fr: dépenser un troisième dé d’action}}
- id: blind-uses-three-dice
  name:
    en: a Blind spending its three Action Dice
    ru: потратить три КД скрытых сил
    de: mit einem Blind alle drei Aktionswürfel nutzen
    fr: dépenser les trois dés d’action d’un Blind
- id: leader-moves-with-group
  name:
    en: a Leader moving along with his Group
    ru: движение Лидера вместе со своей Группой
    de: als Anführer mit der eigenen Gruppe ziehen
    fr: pour un chef se déplacer avec son groupe
- id: ignore-shock
  name:
    en: moving the full roll in spite of Shock
    ru: пройти всю дистанцию несмотря на ОШ
    de: trotz Schock die volle Strecke ziehen
    fr: parcourir tout le jet malgré le Choc
- id: act-before-runner-arrives
  name:
    en: activating a Group by Runner before he reaches it
    ru: активировать Группу через Вестового до того, как он до неё дойдёт
    de: eine Gruppe per Melder aktivieren, bevor er sie erreicht
    fr: activer un Groupe par Estafette avant qu’elle ne l’atteigne
- id: act-when-runner-arrives
  name:
    en: activating a Group as soon as the Runner reaches it
    ru: активировать Группу, как только Вестовой до неё дойдёт
    de: eine Gruppe aktivieren, sobald der Melder sie erreicht
    fr: activer un Groupe dès que l’Estafette l’atteint
- id: runner-on-leader-card
  name:
    en: a Runner acting on his own Leader’s card
    ru: Вестовому действовать на карту своего Лидера
    de: ein Melder handelt auf die Karte seines Anführers
    fr: une Estafette qui agit sur la carte de son Chef
- id: runner-on-other-leader-card
  name:
    en: a Runner acting on any card but his own Leader’s
    ru: Вестовому действовать не по карте своего Лидера
    de: einen Melder auf eine andere Karte als die seines Anführers handeln lassen
    fr: faire agir une Estafette sur une autre carte que celle de son Chef
- id: sentry-on-own-card
  name:
    en: a Sentry at his post moving apart from his Group on the Sentries or End of Turn card
    ru: Часовому на посту двигаться отдельно от Группы на карту Часовых или Конца хода
    de: ein Wachposten bewegt sich auf die Wachposten- oder Zugende-Karte getrennt von seiner Gruppe
    fr: une Sentinelle à son poste qui bouge sans son Groupe sur la carte Sentinelles ou Fin de tour
- id: signal-all-in-range
  name:
    en: one signal ordering every unit in its range
    ru: одним сигналом отдать приказ всем подразделениям в радиусе действия
    de: mit einem Signal allen Einheiten in Reichweite befehlen
    fr: commander d’un seul signal toutes les unités à portée
- id: signal-only-some
  name:
    en: leaving units in range out of a signal’s order
    ru: исключить из приказа по сигналу часть подразделений в радиусе действия
    de: Einheiten in Reichweite vom Befehl eines Signals ausnehmen
    fr: soustraire à un signal des unités qui sont à portée
- id: activate-at-end-of-turn
  name:
    en: activating on the End of Turn card a Group that has not been activated
    ru: активировать на карту Конец хода ещё не активированную Группу
    de: auf die Zugende-Karte eine noch nicht aktivierte Gruppe aktivieren
    fr: activer sur la carte Fin de tour un Groupe pas encore activé
- id: blind-moves-hidden
  name:
    en: moving a Blind without revealing it
    ru: двигать скрытые силы, не раскрывая их
    de: einen Blind bewegen, ohne ihn aufzudecken
    fr: déplacer un Blind sans le révéler
- id: declare-dice-first
  name:
    en: declaring before the roll how many dice go into the move
    ru: объявить до броска, сколько кубов идёт на движение
    de: vor dem Wurf ansagen, wie viele Würfel in die Bewegung gehen
    fr: annoncer avant le jet combien de dés vont au mouvement
- id: dynamic-general-other
  name:
    en: using the Dynamic General card for anything but one Leader’s move
    ru: использовать карту «Динамичный генерал» не для движения одного Лидера
    de: die Karte „Dynamischer General“ für etwas anderes als die Bewegung eines einzigen Anführers nutzen
    fr: utiliser la carte Général dynamique pour autre chose que le mouvement d’un seul Chef
- id: mad-minute-other
  name:
    en: spending the Mad Minute’s dice on anything but fire
    ru: потратить кубы «Минутки безумия» не на огонь
    de: die Würfel der Verrückten Minute für etwas anderes als Feuer ausgeben
    fr: dépenser les dés de la Minute de folie pour autre chose que le tir
- id: call-air-support
  name:
    en: calling in air support on the Air Support card
    ru: вызвать авиацию по карте «Авиаподдержка»
    de: mit der Karte „Luftunterstützung“ Flieger rufen
    fr: appeler l’aviation sur la carte Appui aérien
- id: move-after-waiting
  name:
    en: using an order to wait for anything but fire
    ru: использовать приказ «Ожидать» не для огня
    de: den Befehl zu warten für etwas anderes als Feuer nutzen
    fr: utiliser l’ordre d’attendre pour autre chose que le tir
- id: scout-waits
  name:
    en: a Scout beyond his Leader’s reach waiting in cover for his Group
    ru: Скауту за радиусом Лидера ждать Группу в укрытии
    de: einen Späher außer Reichweite seines Anführers in Deckung auf die Gruppe warten lassen
    fr: laisser un Éclaireur hors de portée de son Chef attendre son Groupe à couvert
- id: runner-runs
  name:
    en: a Runner going at full speed to the Group that he was sent to
    ru: Вестовому на полной скорости бежать к Группе, к которой он послан
    de: einen Melder mit vollem Tempo zu seiner Zielgruppe laufen lassen
    fr: faire courir une Estafette à pleine vitesse vers le Groupe destinataire
- id: sentry-other-task
  name:
    en: a Sentry spending dice on anything but spotting, fire, the alarm or going back
    ru: Часовому тратить кубы на что-либо, кроме наблюдения, огня, тревоги и возвращения
    de: die Würfel eines Wachpostens für etwas anderes als Aufklären, Feuer, Alarm oder Rückkehr ausgeben
    fr: dépenser les dés d’une Sentinelle pour autre chose que repérer, tirer, alerter ou rentrer
- id: leader-outruns-group
  name:
    en: a Leader moving further than his Group while he stays part of it
    ru: Лидеру пройти дальше своей Группы, оставаясь в ней
    de: einen Anführer weiter als seine Gruppe ziehen, obwohl er Teil von ihr bleibt
    fr: faire avancer un Chef plus loin que son Groupe tout en y restant
- id: spot-with-more-dice
  name:
    en: rolling more than 2D6 for one spotting test
    ru: бросить больше 2Д6 в одном тесте на обнаружение
    de: mehr als 2W6 für einen Aufklärungstest werfen
    fr: lancer plus de 2D6 pour un seul test de repérage
- id: improve-by-more
  name:
    en: adding more than +1 to a roll for one Action Die
    ru: прибавить к броску больше +1 за один КД
    de: für einen Aktionswürfel mehr als +1 auf einen Wurf rechnen
    fr: ajouter plus de +1 à un jet pour un seul dé d’action
- id: move-full-distance
  name:
    en: moving the whole distance rolled
    ru: пройти всё выпавшее расстояние
    de: die ganze gewürfelte Strecke ziehen
    fr: parcourir toute la distance obtenue
- id: keep-higher-die
  name:
    en: keeping the higher die for a manhandled gun
    ru: оставить больший куб при ручной тяге орудия
    de: beim Schieben eines Geschützes den höheren Würfel behalten
    fr: garder le meilleur dé pour une pièce poussée à bras
- id: keep-other-dice
  name:
    en: adding both dice, or keeping the lower, for a manhandled gun
    ru: сложить оба куба или оставить меньший при ручной тяге орудия
    de: beim Schieben eines Geschützes beide Würfel addieren oder den niedrigeren behalten
    fr: additionner les deux dés, ou garder le plus faible, pour une pièce poussée à bras
- id: skip-terrain-penalty
  name:
    en: leaving out the penalty for a die begun in light or difficult terrain
    ru: не вычитать штраф с куба, начатого в лёгкой или сложной местности
    de: den Abzug für einen Würfel weglassen, der in leichtem oder schwierigem Gelände beginnt
    fr: omettre le malus d’un dé commencé en terrain léger ou difficile
- id: skip-load-penalty
  name:
    en: leaving out the penalty for a heavy load, or taking only one of load and terrain
    ru: не вычитать штраф за тяжёлый груз или учесть лишь один из штрафов за груз и местность
    de: den Abzug für schwere Last weglassen oder von Last und Gelände nur eines anrechnen
    fr: omettre le malus de charge lourde, ou ne compter que la charge ou que le terrain
- id: fire-in-arc
  name:
    en: firing at a target inside the arc without turning
    ru: стрелять без поворота по цели в секторе огня
    de: ohne Drehung auf ein Ziel im Feuerbereich schießen
    fr: tirer sans pivoter sur une cible dans l’arc de tir
- id: fire-outside-arc
  name:
    en: firing at a target outside the arc without turning
    ru: стрелять без поворота по цели вне сектора огня
    de: ohne Drehung auf ein Ziel außerhalb des Feuerbereichs schießen
    fr: tirer sans pivoter sur une cible hors de l’arc de tir
- id: aggressive-in-melee
  name:
    en: taking the Aggressive bonus in close combat
    ru: получить бонус за агрессивность в рукопашной
    de: im Nahkampf den Bonus für Aggressivität nehmen
    fr: prendre le bonus d’agressivité au corps à corps
  assumes: [aggressive]
- id: aggressive-elsewhere
  name:
    en: taking the Aggressive bonus outside close combat
    ru: получить бонус за агрессивность вне рукопашной
    de: den Bonus für Aggressivität außerhalb des Nahkampfs nehmen
    fr: prendre le bonus d’agressivité hors du corps à corps
